package chess

import (
	"math"
	"sync"

	"github.com/boardbench/boardbench/game/chess"
)

// What the sliders do along a rank, file or diagonal depends on that line alone. So a line is read
// as a number in base 5, with a digit for each cell, and that counter indexes a table of the answers:
//
//	digit    0      1      2      3      4
//	cell     empty  White  Black  White  Black
//	                a mere block  a slider that moves along this line
//
// Each length of line has its own range of counters, the shortest first.
const (
	digits        = 5
	blockDigit    = 1       // White's; Black's is one more
	sliderDigit   = 3       // likewise
	counterRoom   = 1 << 19 // a power of two above 5 + 5² + ... + 5⁸, so that a mask spares a bounds check
	straightLines = 16      // the ranks and files, which come before the diagonals
	allLines      = straightLines + 30
)

// A cell lies on four lines. These are the steps onward and back along each.
var lineSteps = [8]cell{east, west, north, south, 17, 256 - 17, 256 - 15, 15}

// share is what a piece on a square adds to the running totals.
type share struct {
	counters       [4]uint32
	worth, pawnKey chess.Totals
}

// facts are what the sliders do along one line.
type facts struct {
	moves int8  // White's, less Black's
	prey  uint8 // whether White's can capture onward (bit 0) and back (bit 1); Black's are bits 4 and 5
}

// The tables are empty until prepareCounters is called.
var (
	crossings     [256][4]uint8 // the lines through a cell
	shares        [16][64]share // by piece and square
	emptyCounters counters
	lineFacts     [counterRoom]facts
)

func factsOf(counter uint32) *facts { return &lineFacts[counter%counterRoom] }

func shareOf(m content, square chess.Square) *share { return &shares[pieceOf[m]&15][square&63] }

var prepareCounters = sync.OnceFunc(func() {
	var starts [9]uint32 // of each length's counters
	var counter uint32
	for length := 1; length <= 8; length++ {
		starts[length] = counter
		line := make([]uint8, length)
		for range power(uint8(length)) {
			lineFacts[counter] = solve(line)
			countUp(line)
			counter++
		}
	}
	for square := range chess.Square(64) {
		rank, file := uint8(square/8), uint8(square%8)
		lines := [4]uint8{rank, 8 + file, straightLines + 7 + rank - file, straightLines + 15 + rank + file}
		behind := [4]uint8{file, rank, min(rank, file), min(7-rank, file)} // cells, on each line
		ahead := [4]uint8{7 - file, 7 - rank, 7 - max(rank, file), min(rank, 7-file)}
		crossings[cellOf[square]] = lines
		for i, line := range lines {
			emptyCounters[line] = starts[behind[i]+1+ahead[i]]
		}
		for piece := chess.Pawn; piece <= chess.King.Of(chess.Black); piece++ {
			shares[piece][square] = newShare(piece, square, behind)
		}
	}
})

func newShare(piece chess.Piece, square chess.Square, places [4]uint8) (s share) {
	kind, side := piece.Split()
	if s.worth = chess.Worth(kind, side, square); kind == chess.Pawn {
		s.pawnKey = s.worth // which is random
	}
	for i, place := range places {
		digit := blockDigit + uint32(side)
		if contentOf[piece]&reach[lineSteps[2*i]] != 0 {
			digit = sliderDigit + uint32(side)
		}
		s.counters[i] = digit * power(place)
	}
	return s
}

func power(place uint8) uint32 { return uint32(math.Round(math.Pow(digits, float64(place)))) }

// countUp adds 1 to a number in base 5, whose lowest digit comes first.
func countUp(line []uint8) {
	for place := range line {
		if line[place]++; line[place] < digits {
			return
		}
		line[place] = 0
	}
}

// solve goes from piece to piece. A slider moves through the gap on each side, and onto an enemy beyond it.
func solve(line []uint8) (found facts) {
	signs := [digits]int8{sliderDigit: +1, sliderDigit + 1: -1}
	onwardFlags := [digits]uint8{sliderDigit: 1, sliderDigit + 1: 1 << 4}
	var last uint8 // the digit of the piece before, or 0 for the edge
	var gap int8
	for _, digit := range line {
		if digit == 0 {
			gap++
			continue
		}
		if enemies := last != 0 && last%2 != digit%2; enemies {
			gap++
			found.prey |= onwardFlags[last] | onwardFlags[digit]<<1
		}
		found.moves += gap * (signs[last] + signs[digit])
		last, gap = digit, 0
	}
	found.moves += gap * signs[last]
	return found
}

package chess

import (
	"math"
	"sync"

	"github.com/boardbench/boardbench/game/chess"
)

// What the sliders do along a rank, file or diagonal depends on that line alone. So a line is read
// as a number, with a digit for each cell, and that counter indexes a table of the answers:
//
//	cell     empty  White  Black  White  Black
//	                a mere block  a slider that moves along this line
//	base 5   0      1      2      3      4      for mobility
//	base 3   0      1      2      1      2      for captures, whose table is thus far smaller
//
// In base 5, each length of line has its own range of counters, the shortest first.
const (
	blockDigit    = 1  // White's; Black's is one more
	sliderDigit   = 3  // likewise
	base5Bits     = 19 // room for 5 + 5² + ... + 5⁸
	base3Bits     = 13 // room for 3⁸
	straightLines = 16 // the ranks and files, which come before the diagonals
	allLines      = straightLines + 30
)

// A cell lies on four lines. These are the steps onward and back along each.
var lineSteps = [8]cell{east, west, north, south, 17, 256 - 17, 256 - 15, 15}

// counter has a line's number in base 3 above its number in base 5, so that one addition keeps both.
type counter uint32

// moves counts the sliders' moves along a line: White's, less Black's.
func (c counter) moves() int { return int(lineMoves[c%(1<<base5Bits)]) }

// prey counts the steps from the piece at a place to an enemy that it could slide to: onward in
// the low 4 bits, and back in the high. Each is 0 if there is none.
func (c counter) prey(place uint8) uint8 { return linePrey[c>>base5Bits][place&7] }

// crossing is the four lines through a cell, and its place on each.
type crossing struct{ lines, places [4]uint8 }

// share is what a piece on a square adds to the running totals.
type share struct {
	counters       [4]counter
	worth, pawnKey chess.Totals
}

// The tables are empty until prepareCounters is called.
var (
	crossings     [256]crossing
	shares        [16][64]share // by piece and square
	emptyCounters counters
	lineMoves     [1 << base5Bits]int8
	linePrey      [1 << base3Bits][8]uint8
)

func shareOf(m content, square chess.Square) *share { return &shares[pieceOf[m]&15][square&63] }

var prepareCounters = sync.OnceFunc(func() {
	var starts [9]counter // of each length's counters in base 5
	var start counter
	for length := uint8(1); length <= 8; length++ {
		starts[length] = start
		eachLine(5, length, func(number counter, line []uint8) { lineMoves[start+number] = movesAlong(line) })
		start += power(5, length)
	}
	eachLine(3, 8, func(number counter, line []uint8) { linePrey[number] = preyAlong(line) })
	for square := range chess.Square(64) {
		rank, file := uint8(square/8), uint8(square%8)
		lines := [4]uint8{rank, 8 + file, straightLines + 7 + rank - file, straightLines + 15 + rank + file}
		behind := [4]uint8{file, rank, min(rank, file), min(7-rank, file)} // cells, on each line
		ahead := [4]uint8{7 - file, 7 - rank, 7 - max(rank, file), min(rank, 7-file)}
		crossings[cellOf[square]] = crossing{lines: lines, places: behind}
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
		inBase3, inBase5 := blockDigit+counter(side), blockDigit+counter(side)
		if contentOf[piece]&reach[lineSteps[2*i]] != 0 {
			inBase5 = sliderDigit + counter(side)
		}
		s.counters[i] = inBase3*power(3, place)<<base5Bits + inBase5*power(5, place)
	}
	return s
}

func power(base, place uint8) counter {
	return counter(math.Round(math.Pow(float64(base), float64(place))))
}

// eachLine visits every number of some length, with its digits, the lowest first.
func eachLine(base, length uint8, visit func(number counter, line []uint8)) {
	line := make([]uint8, length)
	for number := range power(base, length) {
		visit(number, line)
		for place := range line {
			if line[place]++; line[place] < base {
				break
			}
			line[place] = 0
		}
	}
}

// movesAlong goes from piece to piece. A slider moves through the gap on each side, and onto an enemy beyond it.
func movesAlong(line []uint8) (moves int8) {
	signs := [5]int8{sliderDigit: +1, sliderDigit + 1: -1}
	var last uint8 // the digit of the piece before, or 0 for the edge
	var gap int8
	for _, digit := range line {
		if digit == 0 {
			gap++
			continue
		}
		if enemies := last != 0 && last%2 != digit%2; enemies {
			gap++
		}
		moves += gap * (signs[last] + signs[digit])
		last, gap = digit, 0
	}
	return moves + gap*signs[last]
}

// preyAlong goes from piece to piece too. Enemies with nothing between them are each other's prey.
func preyAlong(line []uint8) (prey [8]uint8) {
	last := -1 // the place of the piece before
	for place, digit := range line {
		if digit == 0 {
			continue
		}
		if last >= 0 && line[last] != digit {
			steps := uint8(place - last)
			prey[last] |= steps
			prey[place] |= steps << 4
		}
		last = place
	}
	return prey
}

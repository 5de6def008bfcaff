package games_test

import (
	"fmt"
	"math/bits"

	array "github.com/boardbench/boardbench/array/chess"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/bitboard/chess/experiment"
	"github.com/boardbench/boardbench/game/chess"
)

const d1, d4, g4, d8 = 3, 27, 30, 59

func pinnedRook() chess.Position {
	position, _, err := chess.ParseFEN("3rk3/8/8/1p6/3R2n1/8/P4P1P/3K4 w - - 0 1")
	if err != nil {
		panic(err)
	}
	return position
}

// setOf returns the squares that hold a piece from a white pawn up to last.
func setOf(position chess.Position, last chess.Piece) (set uint64) {
	for at, piece := range position.Squares {
		if piece != chess.Empty && piece <= last {
			set |= 1 << at
		}
	}
	return set
}

// diagram draws some ranks of a set, with rank 1 at the bottom.
func diagram(title string, ranks int, set uint64) []string {
	return panel(title, 8, ranks, func(x, y int) string { return mark(has(set, 8*(ranks-1-y)+x)) })
}

// walk follows a rook's four rays, each as far as its first occupied square.
func walk(from int, occupied uint64) (attacks uint64) {
	for _, step := range [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for x, y := from%8+step[0], from/8+step[1]; uint(x|y) < 8; x, y = x+step[0], y+step[1] {
			if attacks |= 1 << (8*y + x); has(occupied, 8*y+x) {
				break
			}
		}
	}
	return attacks
}

func Example_chessRay() {
	occupied := setOf(pinnedRook(), chess.King.Of(chess.Black))
	var east [64]uint64
	for from := range east {
		east[from] = 0xfe << (from % 8) & 0xff << (from &^ 7)
	}

	var plain uint64
	for to := d4 + 1; to%8 != 0; to++ {
		if plain |= 1 << to; has(occupied, to) {
			break
		}
	}

	blocker := bits.TrailingZeros64(east[d4] & occupied)
	attacks := east[d4] &^ east[blocker]

	var board bitboard.Plain
	board.Load(pinnedRook())
	agree(plain, attacks, board.Attacks(chess.White)&east[d4])
	showRow("file, on rank 4", 8, func(i int) any { return string("abcdefgh"[i]) })
	row := func(name string, set uint64) { showRow(name, 8, func(i int) any { return mark(has(set, 24+i)) }) }
	row("occupied", occupied)
	row("east[d4]", east[d4])
	row("east[blocker]", east[blocker])
	row("attacks", attacks)
	// Output:
	// file, on rank 4    a   b   c   d   e   f   g   h
	// occupied           .   .   .   1   .   .   1   .
	// east[d4]           .   .   .   .   1   1   1   1
	// east[blocker]      .   .   .   .   .   .   .   1
	// attacks            .   .   .   .   1   1   1   .
}

func Example_chessCounters() {
	power := [8]int{1, 5, 25, 125, 625, 3125, 15625, 78125}
	movesAlong := map[int]int{} // of the rook on d4, with any of Black's blocks on its rank
	for blocks := range uint64(256) {
		if counter := 3 * power[3]; !has(blocks, 3) {
			for file := range 8 {
				counter += 2 * power[file] * int(blocks>>file&1)
			}
			movesAlong[counter] = bits.OnesCount64(walk(d4, blocks<<24) >> 24 & 0xff)
		}
	}

	const whiteSlider, blackBlock = 3, 2 // an empty cell is 0, White's block 1 and Black's slider 4
	counter := whiteSlider*power[3] + blackBlock*power[6]
	before := movesAlong[counter] // a4 to c4, and e4 to g4: 6

	counter -= blackBlock * power[6] // the knight leaves g4
	after := movesAlong[counter]     // and h4 too: 7

	fmt.Println(before, after)
	// Output: 6 7
}

func Example_chessMasks() {
	wordsOf := map[chess.Piece]struct{ knights, straight uint64 }{chess.Rook: {straight: ^uint64(0)}}
	var knights, straight uint64 = 1 << g4, 1<<d4 | 1<<d8

	const both, kept = 1<<d4 | 1<<g4, ^uint64(1 << g4) // the rook takes the knight
	in := wordsOf[chess.Rook]
	knights = knights&kept ^ both&in.knights
	straight = straight&kept ^ both&in.straight

	fmt.Println(knights == 0, straight == 1<<g4|1<<d8)
	// Output: true true
}

func Example_chessPawns() {
	const fileA, fileH = eachByte, eachByte << 7
	pawns := setOf(pinnedRook(), chess.Pawn)

	var plain uint64
	for at := range 64 {
		if pawns>>at&1 == 1 && at%8 != 0 {
			plain |= 1 << (at + 7)
		}
		if pawns>>at&1 == 1 && at%8 != 7 {
			plain |= 1 << (at + 9)
		}
	}

	beside := pawns&^fileH<<1 | pawns&^fileA>>1
	attacks := beside << 8

	var layers experiment.Layers
	layers.Load(pinnedRook())
	agree(plain, attacks, layers.Pawns())

	rank := eight([]byte{1, 0, 0, 0, 0, 1, 0, 1}, 0)
	rankAhead := rank<<8 | rank>>8
	for x, cell := range bytesOf(rankAhead) {
		agree(has(attacks, 16+x), cell == 1)
	}
	show(diagram("pawns", 3, pawns), diagram("beside", 3, beside), diagram("attacks", 3, attacks))
	// Output:
	// pawns              beside             attacks
	// . . . . . . . .    . . . . . . . .    . 1 . . 1 . 1 .
	// 1 . . . . 1 . 1    . 1 . . 1 . 1 .    . . . . . . . .
	// . . . . . . . .    . . . . . . . .    . . . . . . . .
}

func Example_chessMagic() {
	position := pinnedRook()
	occupied := setOf(position, chess.King.Of(chess.Black))
	const blockers, magic = 0x0008080876080800, 0x8000442408080020 // of d4
	var table [1 << 12]uint64
	for subset, more := uint64(0), true; more; more = subset != 0 {
		table[subset*magic>>52] = walk(d4, subset)
		subset = (subset - blockers) & blockers
	}

	plain := walk(d4, occupied) // square by square, in four directions

	inTheWay := occupied & blockers
	attacks := table[inTheWay*magic>>52]

	var layers experiment.Layers
	layers.Load(position)
	agree(plain, attacks, layers.Sliders())

	const blocks, prey = 1, 4                                         // flags of a cell; the edge blocks
	ray := eight([]byte{0, 0, prey, 0, blocks, blocks, blocks, 0}, 0) // e4, f4, g4, h4, ... as a uint64
	passed := ray ^ (ray - 1)                                         // every bit up to the first flag
	moves := passed >> 1 & eachByte * eachByte >> 56                  // adds up bit 1 of each byte: 3
	agree(3, moves, bits.OnesCount64(attacks&(0xf<<(d4+1))))

	pieces := panel("position", 8, 8, func(x, y int) string { return string(".PNBRQKpnbrqk"[position.Squares[8*(7-y)+x]]) })
	show(pieces, diagram("blockers", 8, blockers), diagram("inTheWay", 8, inTheWay), diagram("attacks", 8, attacks))
	// Output:
	// position           blockers           inTheWay           attacks
	// . . . r k . . .    . . . . . . . .    . . . . . . . .    . . . 1 . . . .
	// . . . . . . . .    . . . 1 . . . .    . . . . . . . .    . . . 1 . . . .
	// . . . . . . . .    . . . 1 . . . .    . . . . . . . .    . . . 1 . . . .
	// . p . . . . . .    . . . 1 . . . .    . . . . . . . .    . . . 1 . . . .
	// . . . R . . n .    . 1 1 . 1 1 1 .    . . . . . . 1 .    1 1 1 . 1 1 1 .
	// . . . . . . . .    . . . 1 . . . .    . . . . . . . .    . . . 1 . . . .
	// P . . . . P . P    . . . 1 . . . .    . . . . . . . .    . . . 1 . . . .
	// . . . K . . . .    . . . . . . . .    . . . . . . . .    . . . 1 . . . .
}

func Example_chessPins() {
	position := pinnedRook()
	us, occupied := setOf(position, chess.King), setOf(position, chess.King.Of(chess.Black))
	attacks := walk(d4, occupied)
	between, line := walk(d1, 1<<d8)&walk(d8, 1<<d1), uint64(eachByte<<3)

	var plain uint64
	for to := range 64 {
		after := occupied&^(1<<d4) | 1<<to
		if has(attacks&^us, to) && (to == d8 || !has(walk(d8, after), d1)) {
			plain |= 1 << to
		}
	}

	legal := attacks &^ us
	if shields := between & occupied; shields&(shields-1) == 0 && has(shields, d4) { // it alone is between
		legal &= line
	}

	agree(plain, legal)
	for _, board := range []chess.Board{new(array.Board), new(array.Tuned), new(bitboard.Plain), new(bitboard.Board)} {
		board.Load(position)
		var targets uint64
		for _, move := range board.Moves(nil) {
			if move.From() == d4 {
				targets |= 1 << move.To()
			}
		}
		agree(legal, targets)
	}
	showRow("rank, on file d", 8, func(i int) any { return i + 1 })
	for _, set := range []struct {
		name    string
		squares uint64
	}{{"occupied", occupied}, {"between", between}, {"legal", legal}} {
		showRow(set.name, 8, func(i int) any { return mark(has(set.squares, 8*i+3)) })
	}
	// Output:
	// rank, on file d    1   2   3   4   5   6   7   8
	// occupied           1   .   .   1   .   .   .   1
	// between            .   1   1   1   1   1   1   .
	// legal              .   1   1   .   1   1   1   1
}

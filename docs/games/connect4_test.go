package games_test

import (
	"fmt"
	"math/bits"

	array "github.com/boardbench/boardbench/array/connect4"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
)

const (
	bottomRow = (1<<49 - 1) / (1<<7 - 1)
	allCells  = bottomRow * 0b111111
)

// drop plays some columns, and returns the first player's discs, all the discs, and the
// array's cells, which start after a margin of eight.
func drop(columns ...int) (first, filled uint64, cells []byte) {
	cells = make([]byte, 64)
	var heights [7]int
	for ply, column := range columns {
		bit := 7*column + heights[column]
		heights[column]++
		first, filled, cells[8+bit] = first|uint64(1-ply%2)<<bit, filled|1<<bit, byte(1+ply%2)
	}
	return first, filled, cells
}

// outcomes plays some columns on the real boards.
func outcomes(columns ...int) (all []any) {
	for _, board := range []connect4.Board{new(array.Board), new(array.Tuned), new(bitboard.Plain), new(bitboard.Board)} {
		for _, column := range columns {
			board.Drop(column)
		}
		all = append(all, board.Outcome())
	}
	return all
}

func upright(title string, height int, set uint64) []string {
	return panel(title, 7, height, func(x, y int) string { return mark(has(set, 7*x+height-1-y)) })
}

func Example_connect4Plain() {
	var discs [2]uint64
	var heights [7]int
	var board bitboard.Plain
	for ply, column := range []int{3, 3, 2} {
		discs[ply%2] |= 1 << (7*column + heights[column])
		heights[column]++
		board.Drop(column)
	}
	agree(discs[0]+(discs[0]|discs[1])+bottomRow, uint64(board.Key()))
	fmt.Printf("%#x %#x\n", discs[0], discs[1])
	// Output: 0x204000 0x400000
}

func Example_connect4Playable() {
	_, filled, cells := drop(3, 3, 3, 3, 3, 3, 2, 2, 4, 0)

	var lowest uint64
	for column := range 7 {
		cell := uint64(1) << (7 * column)
		for filled&cell != 0 {
			cell <<= 1
		}
		lowest |= cell & allCells // allCells leaves out the spare bits
	}

	playable := (filled + bottomRow) & allCells

	var ofCells uint64
	for bit := range 49 {
		if bit%7 < 6 && cells[8+bit] == 0 && (bit%7 == 0 || cells[7+bit] != 0) {
			ofCells |= 1 << bit
		}
	}
	agree(lowest, playable, ofCells)
	numbers := panel("bits (top row spare)", 7, 7, func(x, y int) string { return fmt.Sprintf("%2d", 7*x+6-y) })
	show(numbers, upright("filled", 7, filled), upright("+ bottomRow", 7, filled+bottomRow), upright("playable", 7, playable))
	// Output:
	// bits (top row spare)    filled           + bottomRow      playable
	//  6 13 20 27 34 41 48    . . . . . . .    . . . 1 . . .    . . . . . . .
	//  5 12 19 26 33 40 47    . . . 1 . . .    . . . . . . .    . . . . . . .
	//  4 11 18 25 32 39 46    . . . 1 . . .    . . . . . . .    . . . . . . .
	//  3 10 17 24 31 38 45    . . . 1 . . .    . . . . . . .    . . . . . . .
	//  2  9 16 23 30 37 44    . . . 1 . . .    . . 1 . . . .    . . 1 . . . .
	//  1  8 15 22 29 36 43    . . 1 1 . . .    1 . . . 1 . .    1 . . . 1 . .
	//  0  7 14 21 28 35 42    1 . 1 1 1 . .    . 1 . . . 1 1    . 1 . . . 1 1
}

func Example_connect4Fours() {
	game := []int{0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3}
	discs, _, cells := drop(game...)
	const step = 8

	plain := discs & (discs >> step) & (discs >> (2 * step)) & (discs >> (3 * step))

	pairs := discs & (discs >> step)
	fours := pairs & (pairs >> (2 * step))

	const middle = 8 + 3*7
	at := func(steps int) uint64 { return eight(cells, middle+steps*step) } // eight cells as a uint64
	crossing := at(0) & (at(-1)&at(-2)&(at(-3)|at(1)) | at(1)&at(2)&(at(3)|at(-1)))

	agree(plain, fours)
	agree(true, fours != 0, crossing != 0)
	agree(connect4.FirstWins, outcomes(game...)...)
	show(upright("discs", 4, discs), upright("pairs", 4, pairs), upright("fours", 4, fours))
	// Output:
	// discs            pairs            fours
	// . . . 1 . . .    . . . . . . .    . . . . . . .
	// . . 1 1 . . .    . . 1 . . . .    . . . . . . .
	// . 1 1 . . . .    . 1 1 . . . .    . . . . . . .
	// 1 . . . . . .    1 . . . . . .    1 . . . . . .
}

func Example_connect4Threats() {
	game := []int{1, 1, 2, 2, 4, 4}
	discs, _, _ := drop(game...)
	const step = 7

	b1, b2, b3 := discs<<step, discs<<(2*step), discs<<(3*step) // a disc 1, 2 or 3 steps before
	a1, a2, a3 := discs>>step, discs>>(2*step), discs>>(3*step) // or after
	plain := b3&b2&b1 | b2&b1&a1 | b1&a1&a2 | a1&a2&a3

	threats := b1&b2&(b3|a1) | a1&a2&(a3|b1)
	agree(plain, threats)

	// The bottom row's list. Column x is at x+1, between two cells that are off the board.
	var before, after [9]int
	for at := range 9 {
		before[at], after[at] = at-1, at+1
	}
	take := func(at int) { after[before[at]], before[after[at]] = after[at], before[at] }
	isThreat := func(at int) bool { return after[at]-before[at] >= 5 }
	for ply := 0; ply < len(game); ply += 2 {
		take(game[ply] + 1)
	}
	for x := range 7 {
		if !has(discs, 7*x) {
			agree(has(threats, 7*x), isThreat(x+1), outcomes(append(game, x)...)[0] == connect4.FirstWins)
		}
	}
	show(upright("discs", 1, discs), upright("b1&b2", 1, b1&b2), upright("a1", 1, a1), upright("threats", 1, threats))
	// Output:
	// discs            b1&b2            a1               threats
	// . 1 1 . 1 . .    . . . 1 . . .    1 1 . 1 . . .    . . . 1 . . .
}

func Example_connect4Near() {
	discs, _, _ := drop(1, 1, 2, 2, 4, 4)
	const move, step = 3 * 7, 7
	var collected, cells, gather uint64

	near := bits.RotateLeft64(discs, 24-move)
	for bit, steps := range []int{-3, -2, -1, 1, 2, 3} {
		cell := 24 + steps*step
		collected |= near >> cell & 1 << bit
		cells |= 1 << cell
		gather |= 1 << (58 + bit - cell) // the shift that takes the cell to the top six bits
	}

	index := (near & cells) * gather >> 58

	agree(collected, index)
	fmt.Printf("%06b\n", index)
	// Output: 001110
}

package games_test

import (
	"fmt"

	array "github.com/boardbench/boardbench/array/tomek"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
)

func Example_lesson() {
	const board = "XO.O" + "XXO." + "T.O." + "XO.X"

	lines := [10][4]int{
		{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15},
		{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
		{0, 5, 10, 15}, {3, 6, 9, 12},
	}
	var forX [16]bool
	for cell, letter := range board {
		forX[cell] = letter == 'X' || letter == 'T'
	}
	wonOnArray := false
	for _, line := range lines {
		if forX[line[0]] && forX[line[1]] && forX[line[2]] && forX[line[3]] {
			wonOnArray = true
		}
	}

	var x uint16
	for cell := range 16 {
		if forX[cell] {
			x |= 1 << cell
		}
	}

	var masks [10]uint16
	for i, line := range lines {
		masks[i] = 1<<line[0] | 1<<line[1] | 1<<line[2] | 1<<line[3]
	}
	hasLine := func(x uint16) bool {
		for _, mask := range masks {
			if x&mask == mask {
				return true
			}
		}
		return false
	}

	var table [1 << 16]bool
	for every := range table {
		table[every] = hasLine(uint16(every))
	}
	fmt.Println("won:", wonOnArray, hasLine(x), table[x])

	letters := tomek.Cells([]byte(board))
	for _, measured := range []tomek.Board{
		new(array.Board), new(array.Tuned), new(bitboard.Plain), new(bitboard.Masks), new(bitboard.Board[uint16]),
	} {
		measured.Load(&letters)
		agree(wonOnArray, measured.Judge() == tomek.XWon)
	}
	show(panel("cells", 4, 4, func(x, y int) string { return fmt.Sprintf("%2d", 4*y+x) }),
		panel("board", 4, 4, func(x, y int) string { return string(letters[4*y+x]) }))
	fmt.Printf("x = %016b\n", x)
	column, diagonal := uint64(masks[4]), uint64(masks[8])
	show(square("x", 4, uint64(x)), square("column", 4, column), square("x&column", 4, uint64(x)&column),
		square("diagonal", 4, diagonal), square("x&diagonal", 4, uint64(x)&diagonal))
	// Output:
	// won: true true true
	// cells          board
	//  0  1  2  3    X O . O
	//  4  5  6  7    X X O .
	//  8  9 10 11    T . O .
	// 12 13 14 15    X O . X
	// x = 1001000100110001
	// x          column     x&column    diagonal    x&diagonal
	// 1 . . .    1 . . .    1 . . .     1 . . .     1 . . .
	// 1 1 . .    1 . . .    1 . . .     . 1 . .     . 1 . .
	// 1 . . .    1 . . .    1 . . .     . . 1 .     . . . .
	// 1 . . 1    1 . . .    1 . . .     . . . 1     . . . 1
}

package tomek_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
)

func Example() {
	cells := tomek.Cells([]byte("" +
		"X..O" +
		".XO." +
		".TX." +
		"O..."))
	var board bitboard.Board[uint16]
	board.Load(&cells)
	fmt.Println(board.Judge())
	// Output: O won
}

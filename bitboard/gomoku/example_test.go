package gomoku_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
)

func Example() {
	board, first := bitboard.New(gomoku.StandardSize), gomoku.Point{X: 7, Y: 7}
	for i := range 4 {
		board.Place(first.Step(gomoku.DownLeft, i), gomoku.Black)
	}
	fmt.Printf("%+v\n", board.Count(gomoku.Black))
	// Output: {Threes:2 Fours:1 Fives:0}
}

package connect4_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
)

func Example() {
	var board bitboard.Board
	columns, err := connect4.PlayMoves(&board, "4455")
	if err != nil {
		panic(err)
	}
	fmt.Print(board.Key())
	fmt.Println("score", bitboard.NewTunedSolver(16).Solve(columns))
	// Output:
	// .......
	// .......
	// .......
	// .......
	// ...OO..
	// ...XX..
	// score 18
}

package chess_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/game/chess"
)

func Example() {
	position, _, err := chess.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
	if err != nil {
		panic(err)
	}
	var board bitboard.Board
	board.Load(position)
	for _, move := range board.Moves(nil) {
		after := board // a board is copied, never undone
		if after.Play(move); chess.StatusOf(&after) == chess.Checkmate {
			fmt.Println(move, "mates")
		}
	}
	// Output: a1a8 mates
}

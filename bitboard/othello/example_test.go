package othello_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
)

func Example() {
	var board bitboard.Board
	board.Load(othello.Start())
	moves := board.Moves(nil)
	fmt.Printf("%v %v %d\n", moves, board.Flips(moves[0], nil), board.Perft(6))
	// Output: [d3 c4 f5 e6] [d4] 8200
}

package cube_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
)

func Example() {
	var board bitboard.Board
	board.Play(13) // the centre
	plies, _ := board.Solve()
	fmt.Println("the", cube.WinnerAt(plies), "player wins at ply", plies)
	// Output: the first player wins at ply 7
}

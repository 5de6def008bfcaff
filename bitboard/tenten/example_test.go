package tenten_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
)

func Example() {
	const fiveAcross, largeSquare = tenten.Tile(13), tenten.Tile(18)
	var board bitboard.Board
	fmt.Println(len(board.Placements(largeSquare, nil)), "placements")
	fmt.Println(board.Place(fiveAcross, 0), "points")
	fmt.Println(board.Place(fiveAcross, 5), "points, with the row cleared")
	// Output:
	// 64 placements
	// 5 points
	// 15 points, with the row cleared
}

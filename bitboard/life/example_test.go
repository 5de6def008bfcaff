package life_test

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/life"
	"github.com/boardbench/boardbench/game/life"
)

func Example() {
	blinker := life.NewBitmap(5, 3)
	blinker.SetWord(1, 1, 0b111)
	grid := bitboard.New(life.Bounds{Width: 5, Height: 3}, life.Conway())
	grid.Load(blinker)
	grid.Step(1, 1)
	fmt.Print(grid.Bitmap())
	// Output:
	// ..O..
	// ..O..
	// ..O..
}

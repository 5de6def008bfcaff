package life

import (
	"fmt"

	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	bounds := life.Bounds{Width: randomSide(source), Height: randomSide(source), Torus: source.IntN(2) == 1}
	rule := life.Conway()
	if source.IntN(2) == 1 {
		rule = life.Rule{Birth: uint16(source.IntN(512)), Survival: uint16(source.IntN(512))}
	}
	cells := life.Soup(bounds.Width, bounds.Height, source.IntN(101), uint64(source.IntN(1<<30)))
	p := suite.NewPanel(impls, func(k Kit) life.Grid {
		grid := k.New(bounds, rule)
		grid.Load(cells)
		return grid
	})
	for range 1 + source.IntN(3) {
		generations, threads := source.IntN(4), 1+source.IntN(3)
		after := suite.Agree(p, fmt.Sprintf("%d generations of %v:%v on %d threads", generations, rule, bounds, threads), func(g life.Grid) *life.Bitmap {
			if inBands, ok := g.(banded); ok && generations == 1 {
				inBands.StepInBands(threads, nil)
			} else {
				g.Step(generations, threads)
			}
			return g.Bitmap()
		})
		if p.Agrees() {
			cells = after
		}
	}
	return p.Failure(cells)
}

// randomSide aims at the edges of bytes, words and vectors.
func randomSide(source suite.Source) int {
	if source.IntN(2) == 0 {
		return 1 + source.IntN(200)
	}
	return suite.Pick(source, []int{1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257})
}

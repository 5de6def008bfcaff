package compare

import (
	"fmt"

	array "github.com/boardbench/boardbench/array/life"
	bitboard "github.com/boardbench/boardbench/bitboard/life"
	"github.com/boardbench/boardbench/game/life"
)

// Life returns the implementations of Life that run on this CPU.
func Life() []Impl[life.NewGrid] {
	impls := []Impl[life.NewGrid]{
		{"array", asGrid(array.New)},
		{"array-tuned", asGrid(array.NewTuned)},
	}
	if array.HasAVX2() {
		impls = append(impls, Impl[life.NewGrid]{"array-avx2", asGrid(array.NewAVX2)})
	}
	impls = append(impls, Impl[life.NewGrid]{"bitboard-layers", asGrid(bitboard.NewLayers)}, Impl[life.NewGrid]{"bitboard", asGrid(bitboard.New)})
	if bitboard.HasAVX2() {
		impls = append(impls, Impl[life.NewGrid]{"bitboard-avx2", asGrid(bitboard.NewAVX2)})
	}
	return impls
}

func asGrid[G life.Grid](construct func(life.Bounds, life.Rule) G) life.NewGrid {
	return func(bounds life.Bounds, rule life.Rule) life.Grid { return construct(bounds, rule) }
}

func checkLife(source Source, impls []Impl[life.NewGrid]) error {
	bounds := life.Bounds{Width: randomSide(source), Height: randomSide(source), Torus: source.IntN(2) == 1}
	rule := life.Conway()
	if source.IntN(2) == 1 {
		rule = life.Rule{Birth: uint16(source.IntN(256)) << 1, Survival: uint16(source.IntN(512))}
	}
	cells := life.Soup(bounds.Width, bounds.Height, source.IntN(101), uint64(source.IntN(1<<30)))
	p := newPanel(impls, func(newGrid life.NewGrid) life.Grid {
		grid := newGrid(bounds, rule)
		grid.Load(cells)
		return grid
	})
	for range 1 + source.IntN(3) {
		generations, threads := source.IntN(4), 1+source.IntN(3)
		after := agree(p, fmt.Sprintf("%d generations of %v:%v on %d threads", generations, rule, bounds, threads), func(g life.Grid) *life.Bitmap {
			g.Step(generations, threads)
			return g.Bitmap()
		})
		if p.err == nil {
			cells = after
		}
	}
	return p.failure(cells)
}

// randomSide aims at the edges of bytes, words and vectors.
func randomSide(source Source) int {
	if source.IntN(2) == 0 {
		return 1 + source.IntN(200)
	}
	return pick(source, []int{1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257})
}

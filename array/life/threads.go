package life

import "github.com/boardbench/boardbench/game/life"

// stepTogether gives each thread some rows. In place, one would overwrite a row that
// the next still needs, so the generations take turns in two grids.
func (g *interleaved) stepTogether(generations, parts int) {
	if g.second == nil {
		g.second = make([]uint64, len(g.words)-g.stride)
	}
	life.Together(parts, func(part int, wait func()) {
		top, bottom := part*g.bands.length/parts, (part+1)*g.bands.length/parts
		cells, next := g.cells(), g.second
		for range generations {
			if part == 0 {
				g.fillEnds(cells)
			}
			wait()
			for y := top; y < bottom; y += g.batch {
				rows := min(g.batch, bottom-y)
				g.step(next, cells, g.word(-1, y), g.stride, g.lanes.length, rows, &g.rule)
				g.fillSides(next, y, rows)
			}
			wait()
			cells, next = next, cells
		}
	})
	if generations%2 == 1 {
		copy(g.cells(), g.second)
	}
}

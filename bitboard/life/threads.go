package life

import "github.com/boardbench/boardbench/game/life"

// overlap is the number of its neighbours' rows that a slab holds on each side.
// The error from its false edge travels a row a generation, so the threads need
// meet only that often.
const overlap = 16

// slab is one thread's share of the rows, in a grid of its own.
type slab struct {
	*Grid
	above, rows int // borrowed from the slab before, and its own
}

func (g *Grid) stepInSlabs(generations, parts int) {
	slabs := make([]slab, parts)
	life.Together(parts, func(part int, wait func()) {
		top, bottom := part*g.Height/parts, (part+1)*g.Height/parts
		above, below := overlap, overlap
		if !g.Torus {
			above, below = min(above, top), min(below, g.Height-bottom)
		}
		rows := bottom - top
		own := *g
		own.layout = newLayout(life.Bounds{Width: g.Width, Height: above + rows + below, Torus: g.Torus}, g.bands)
		own.words = make([]uint64, (own.columns+3)*own.slotWords)
		own.copyRows(above, g, top, rows)
		slabs[part] = slab{&own, above, rows}

		for left := generations; left > 0; left -= overlap {
			wait()
			before, after := slabs[(part+parts-1)%parts], slabs[(part+1)%parts]
			own.copyRows(0, before.Grid, before.above+before.rows-above, above)
			own.copyRows(above+rows, after.Grid, after.above, below)
			wait()
			for i := range own.columns {
				own.fillHaloRows(own.column(i))
			}
			own.Step(min(left, overlap), 1)
		}
		g.copyRows(top, &own, above, rows)
	})
	for i := range g.columns {
		g.fillHaloRows(g.column(i))
	}
}

// copyRows copies rows from a grid of the same width, to every band that holds them.
func (g *Grid) copyRows(y int, from *Grid, fromY, rows int) {
	type wordCopy struct{ to, from int }
	var copies []wordCopy
	for row := range rows {
		for band := range g.bandCount {
			if within := y + row - g.bandStart(band); 0 <= within && within < g.bandRows {
				copies = append(copies, wordCopy{(within+1)*g.bandCount + band, from.wordOfRow(fromY + row)})
			}
		}
	}
	for i := range g.columns {
		to, source := g.column(i), from.column(i)
		for _, c := range copies {
			to[c.to] = source[c.from]
		}
	}
}

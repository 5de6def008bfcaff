package life

import (
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

// Plain is the plain bitboard: two generations of cells in reading order, 64 to a word.
type Plain struct {
	life.Bounds
	stride      int
	cells, next []uint64
	rule        rowRule
}

// rowRule computes one row from three, whose cell x is bit x%64 of word 1+x/64.
type rowRule interface {
	stepRow(next, above, row, below []uint64)
}

// NewPlain returns the plain bitboard, which adds up the eight neighbours of 64 cells at once.
func NewPlain(bounds life.Bounds, rule life.Rule) *Plain {
	checkBounds("NewPlain", bounds)
	return newPlain(bounds, newTable(rule))
}

func newPlain(bounds life.Bounds, rule rowRule) *Plain {
	// A row is a word of halo, the cells in whole words, and another word of halo.
	stride := (bounds.Width+63)/64 + 2
	size := stride * (bounds.Height + 2)
	return &Plain{Bounds: bounds, stride: stride, cells: make([]uint64, size), next: make([]uint64, size), rule: rule}
}

// row returns row y, from -1 to Height, with its halo.
func (g *Plain) row(words []uint64, y int) []uint64 { return words[(y+1)*g.stride:][:g.stride] }

// Load replaces the cells.
func (g *Plain) Load(from *life.Bitmap) {
	checkLoad(g.Bounds, from)
	for y := range g.Height {
		for x, row := 0, g.row(g.cells, y); x < g.Width; x += 64 {
			row[1+x/64] = from.Word(x, y)
		}
	}
}

// Bitmap returns the cells.
func (g *Plain) Bitmap() *life.Bitmap {
	to := life.NewBitmap(g.Width, g.Height)
	for y := range g.Height {
		for x, row := 0, g.row(g.cells, y); x < g.Width; x += 64 {
			to.SetWord(x, y, row[1+x/64])
		}
	}
	return to
}

// Snapshot returns a function that puts the cells back as they are now.
func (g *Plain) Snapshot() func() {
	saved := slices.Clone(g.cells)
	return func() { life.Restore(g.cells, saved) }
}

// Bytes is the memory that both generations take.
func (g *Plain) Bytes() int { return 16 * len(g.cells) }

// Step advances some generations.
func (g *Plain) Step(generations, threads int) {
	if parts := life.Parts(threads, g.Height/16); parts > 1 {
		life.Together(parts, func(part int, wait func()) {
			g.stepRows(generations, part*g.Height/parts, (part+1)*g.Height/parts, wait)
		})
	} else {
		g.stepRows(generations, 0, g.Height, func() {})
	}
	if generations%2 == 1 {
		g.cells, g.next = g.next, g.cells
	}
}

// StepInBands advances one generation, and calls begin, unless nil, before each of some
// bands of rows, so that a long generation can be timed in parts.
func (g *Plain) StepInBands(bands int, begin func(band int)) {
	bands = max(bands, 1)
	for band := range bands {
		if begin != nil {
			begin(band)
		}
		if band == 0 {
			g.fillHalo(g.cells, 0, g.Height)
		}
		g.computeRows(g.next, g.cells, band*g.Height/bands, (band+1)*g.Height/bands)
	}
	g.cells, g.next = g.next, g.cells
}

func (g *Plain) computeRows(next, cells []uint64, from, to int) {
	for y := from; y < to; y++ {
		g.rule.stepRow(g.row(next, y), g.row(cells, y-1), g.row(cells, y), g.row(cells, y+1))
	}
}

func (g *Plain) stepRows(generations, from, to int, wait func()) {
	cells, next := g.cells, g.next
	for range generations {
		g.fillHalo(cells, from, to)
		wait()
		g.computeRows(next, cells, from, to)
		cells, next = next, cells
	}
}

// fillHalo sets the cells just beyond each edge. The one to the east may share the last cell's word.
func (g *Plain) fillHalo(cells []uint64, from, to int) {
	for y := from; y < to; y++ {
		row := g.row(cells, y)
		beyond, shift := &row[1+g.Width/64], uint(g.Width)%64
		*beyond &= 1<<shift - 1
		if g.Torus {
			*beyond |= row[1] & 1 << shift
			row[0] = row[1+(g.Width-1)/64] << (63 - uint(g.Width-1)%64)
		}
	}
	if g.Torus && from == 0 {
		copy(g.row(cells, g.Height), g.row(cells, 0))
	}
	if g.Torus && to == g.Height {
		copy(g.row(cells, -1), g.row(cells, g.Height-1))
	}
}

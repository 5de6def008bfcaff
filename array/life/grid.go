// Package life plays Life on arrays, with a byte for a cell.
//
// A border of one cell surrounds the grid. On a torus it is copied from the far
// side before each generation, so the inner loop has no test and no modulo.
package life

import (
	"encoding/binary"
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

const eachByte = 0x0101010101010101

// Grid is a grid of bytes.
type Grid struct {
	life.Bounds
	stride      int
	cells, next []byte
	rule        rule
	stepRow     rowStepper
}

// rowStepper computes one row from three, whose cell x is at 8+x. It may write to the end of its last word.
type rowStepper func(r *rule, next, above, row, below []byte)

// New returns the plain array, which adds up each cell's eight neighbours.
func New(bounds life.Bounds, rule life.Rule) *Grid { return newGrid(bounds, rule, addEight, 8) }

// NewTuned returns the fastest portable array, which adds its bytes eight at a time.
func NewTuned(bounds life.Bounds, rule life.Rule) *Grid {
	if rule == life.Conway() {
		return newGrid(bounds, rule, addWordsConway, 8)
	}
	return newGrid(bounds, rule, addWords, 8)
}

func newGrid(bounds life.Bounds, rule life.Rule, stepRow rowStepper, wordBytes int) *Grid {
	// A row is 8 bytes of border, the cells in whole words, and at least a word of border.
	stride := (bounds.Width+wordBytes-1)&-wordBytes + 2*wordBytes
	skip := wordBytes - 8 // so that each row's cells start a word
	size := skip + stride*(bounds.Height+2)
	return &Grid{bounds, stride, make([]byte, size)[skip:], make([]byte, size)[skip:], newRule(rule), stepRow}
}

// row returns row y, from -1 to Height, with its borders. Cell x is at 8+x.
func (g *Grid) row(cells []byte, y int) []byte { return cells[(y+1)*g.stride:][:g.stride] }

// Load replaces the cells.
func (g *Grid) Load(from *life.Bitmap) {
	for y := range g.Height {
		row := g.row(g.cells, y)[8:]
		for x := 0; x < g.Width; x += 8 {
			picked := from.Word(x, y) & 0xff * eachByte & 0x8040201008040201
			binary.LittleEndian.PutUint64(row[x:], (picked+0x7f*eachByte)>>7&eachByte)
		}
	}
}

// Bitmap returns the cells.
func (g *Grid) Bitmap() *life.Bitmap {
	to := life.NewBitmap(g.Width, g.Height)
	for y := range g.Height {
		row := g.row(g.cells, y)[8:]
		for x := 0; x < g.Width; x += 8 {
			to.SetWord(x, y, binary.LittleEndian.Uint64(row[x:])*0x0102040810204080>>56)
		}
	}
	return to
}

// Snapshot returns a function that puts the cells back as they are now.
func (g *Grid) Snapshot() func() {
	saved := slices.Clone(g.cells)
	return func() { copy(g.cells, saved) }
}

// Bytes is the memory that both generations take.
func (g *Grid) Bytes() int { return 2 * len(g.cells) }

// Step advances some generations.
func (g *Grid) Step(generations, threads int) {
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
func (g *Grid) StepInBands(bands int, begin func(band int)) {
	bands = max(bands, 1)
	for band := range bands {
		if begin != nil {
			begin(band)
		}
		if band == 0 {
			g.fillBorder(g.cells, 0, g.Height)
		}
		g.computeRows(g.next, g.cells, band*g.Height/bands, (band+1)*g.Height/bands)
	}
	g.cells, g.next = g.next, g.cells
}

func (g *Grid) computeRows(next, cells []byte, from, to int) {
	for y := from; y < to; y++ {
		g.stepRow(&g.rule, g.row(next, y)[8:8+g.Width], g.row(cells, y-1), g.row(cells, y), g.row(cells, y+1))
	}
}

func (g *Grid) stepRows(generations, from, to int, wait func()) {
	cells, next := g.cells, g.next
	for range generations {
		g.fillBorder(cells, from, to)
		wait()
		g.computeRows(next, cells, from, to)
		cells, next = next, cells
	}
}

func (g *Grid) fillBorder(cells []byte, from, to int) {
	for y := from; y < to; y++ {
		row := g.row(cells, y)
		row[8+g.Width] = 0 // a whole word was written there
		if g.Torus {
			row[7], row[8+g.Width] = row[7+g.Width], row[8]
		}
	}
	if g.Torus && from == 0 {
		copy(g.row(cells, g.Height), g.row(cells, 0))
	}
	if g.Torus && to == g.Height {
		copy(g.row(cells, -1), g.row(cells, g.Height-1))
	}
}

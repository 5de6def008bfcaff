// Package life plays Life on arrays, with a byte for a cell.
//
// The plain array keeps its cells in reading order. The tuned ones add 8, 32 or 64 bytes
// at once, and so cut each row into 8 lanes. A word holds one cell of every lane. On
// a grid 32 cells wide:
//
//	          byte 0  byte 1  byte 2  ...  byte 7
//	column 0:    0       4       8           28
//	column 1:    1       5       9           29
//	column 2:    2       6      10           30
//	column 3:    3       7      11           31
//
// The neighbours of a word's cells are then the whole words on either side, with no
// shift. For AVX2 the rows are cut into four bands in the same way, and a vector
// holds one word of each: 32 small grids, which are stepped as one. AVX-512 has eight bands.
//
// Sparse does other work than these: it skips the cells that cannot change.
//
// A halo of one cell surrounds every grid. It is filled for each generation, so the
// inner loops have no test and no modulo.
//
// The mask &63 on a shift count changes nothing. It spares the compiler's test for a shift
// past the end of the word.
package life

import "github.com/boardbench/boardbench/game/life"

// Grid is a grid of bytes.
type Grid struct {
	_ [0]func() // not comparable
	life.Bounds
	board board
}

// board is plain or interleaved.
type board interface {
	life.Grid
	StepInBands(bands int, begin func(band int))
}

// New returns the plain array, which adds up each cell's eight neighbours.
func New(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("New", bounds)
	return &Grid{Bounds: bounds, board: newPlain(bounds, rule)}
}

// NewTuned returns the fastest portable array, which adds its bytes eight at a time.
func NewTuned(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("NewTuned", bounds)
	return newTuned(bounds, rule, portable(rule))
}

func newTuned(bounds life.Bounds, rule life.Rule, k kernels) *Grid {
	if bounds.Width == 0 || bounds.Height == 0 { // nothing to cut into lanes
		return New(bounds, rule)
	}
	return &Grid{Bounds: bounds, board: newInterleaved(bounds, rule, k)}
}

// Load replaces the cells.
func (g *Grid) Load(from *life.Bitmap) {
	checkLoad(g.Bounds, from)
	g.board.Load(from)
}

// Bitmap returns the cells.
func (g *Grid) Bitmap() *life.Bitmap { return g.board.Bitmap() }

// Snapshot returns a function that puts the cells back as they are now.
func (g *Grid) Snapshot() func() { return g.board.Snapshot() }

// Bytes is the memory that the cells and working space take.
func (g *Grid) Bytes() int { return g.board.Bytes() }

// Step advances some generations.
func (g *Grid) Step(generations, threads int) { g.board.Step(generations, threads) }

// StepInBands advances one generation, and calls begin, unless nil, before each of some
// bands of rows, so that a long generation can be timed in parts.
func (g *Grid) StepInBands(bands int, begin func(band int)) {
	if begin == nil {
		begin = func(int) {}
	}
	g.board.StepInBands(max(bands, 1), begin)
}

// Package life plays Life on bitboards.
//
// Grid does not give a word 64 adjacent cells. It cuts each row into 64 lanes,
// and a word holds one cell of every lane. On a grid 256 cells wide:
//
//	           bit 0  bit 1  bit 2  ...  bit 63
//	column 0:    0      4      8          252
//	column 1:    1      5      9          253
//	column 2:    2      6     10          254
//	column 3:    3      7     11          255
//
// The neighbours of a word's cells are then the whole words in the columns to
// either side, with no shift. Only the two halo columns, before the first and
// after the last, are made by shifting. For vectors the rows are cut into four
// or eight bands in the same way, and a vector holds one word of each.
//
// Plain is the one to read first: its words hold adjacent cells. Layers is the technique
// of Glen Pepicelli's article, on the same words.
//
// A mask such as &3 or &63 on an index or a shift count that is already in range changes
// nothing. It shows the compiler the range, which spares a bounds check, or the test for a
// shift past the end of the word.
package life

import (
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

// Grid is the interleaved bitboard.
type Grid struct {
	layout
	kernels
	rule     coefficients
	isConway bool

	// words has a slot for each column and three to spare. A generation writes
	// each column over a neighbour that is no longer needed, so the columns slide
	// by one slot, and back the next time. That halves the memory, and each sweep
	// starts with what the last one left in the cache.
	words []uint64
	first int // the slot of column 0: 1 or 2
}

// New returns the portable bitboard.
func New(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("New", bounds)
	return newGrid(bounds, rule, portable)
}

func newGrid(bounds life.Bounds, rule life.Rule, k kernels) *Grid {
	l := newLayout(bounds, k.bands)
	return &Grid{l, k, newCoefficients(rule), rule == life.Conway(), make([]uint64, (l.columns+3)*l.slotWords), 1}
}

// Snapshot returns a function that puts the cells back as they are now.
func (g *Grid) Snapshot() func() {
	saved, first := slices.Clone(g.words), g.first
	return func() {
		life.Restore(g.words, saved)
		g.first = first
	}
}

// Bytes is the memory that the columns take.
func (g *Grid) Bytes() int { return 8 * len(g.words) }

// Step advances some generations.
func (g *Grid) Step(generations, threads int) {
	if parts := life.Parts(threads, min(g.Height/(4*overlap), len(g.words)/2048)); parts > 1 {
		g.stepInSlabs(generations, parts)
		return
	}
	for range generations {
		g.fillHaloColumns()
		g.sweep()
	}
}

// column returns column i, which may be a halo just beyond either edge.
func (g *Grid) column(i int) []uint64 { return g.words[(g.first+i)*g.slotWords:][:g.columnWords] }

// fillHaloColumns puts beyond each edge the far edge's column, moved by one lane.
func (g *Grid) fillHaloColumns() {
	last := g.columns - 1
	if g.Width%64 == 0 {
		g.rotate(g.column(-1), g.column(last), g.column(last+1), g.column(0), g.westShift.outer, g.eastShift.outer)
		return
	}
	g.shift(g.column(-1), g.column(last), g.column(max(last-1, 0)), &g.westShift)
	g.shift(g.column(last+1), g.column(0), g.column(min(1, last)), &g.eastShift)
}

// sweep computes a generation, and slides the columns by one slot.
func (g *Grid) sweep() {
	at, step := 0, 1
	if g.first == 1 {
		at, step = g.columns-1, -1
	}
	for range g.columns {
		behind, column, ahead := g.column(at-step), g.column(at), g.column(at+step)
		if g.isConway {
			g.conway(behind, column, ahead, &g.ends)
		} else {
			g.anyRule(behind, column, ahead, &g.ends, &g.rule)
		}
		at += step
	}
	g.first -= step
}

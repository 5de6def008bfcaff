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
// after the last, are made by shifting. For AVX2 the rows are cut into four
// bands in the same way, and a vector holds one word of each.
//
// Layers is the technique of Glen Pepicelli's article, on adjacent cells.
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
func New(bounds life.Bounds, rule life.Rule) *Grid { return newGrid(bounds, rule, portable) }

func newGrid(bounds life.Bounds, rule life.Rule, k kernels) *Grid {
	l := newLayout(bounds, k.bands)
	return &Grid{l, k, newCoefficients(rule), rule == life.Conway(), make([]uint64, (l.columns+3)*l.slotWords), 1}
}

func (g *Grid) slot(words []uint64, i int) []uint64 { return words[i*g.slotWords:][:g.columnWords] }

// Snapshot returns a function that puts the cells back as they are now.
func (g *Grid) Snapshot() func() {
	saved, first := slices.Clone(g.words), g.first
	return func() {
		copy(g.words, saved)
		g.first = first
	}
}

// Bytes is the memory that the columns take.
func (g *Grid) Bytes() int { return 8 * len(g.words) }

// Step advances some generations.
func (g *Grid) Step(generations, threads int) {
	// Sharing pays once a thread has some microseconds of work in a generation.
	if parts := life.Parts(threads, min(g.columns/2, len(g.words)/4096)); parts > 1 {
		g.stepInStrips(generations, parts)
		return
	}
	whole := strip{g.words, g.columns}
	for range generations {
		g.fillHalos(whole, whole, whole, g.first, true, true)
		g.sweep(whole, g.first)
		g.first = 3 - g.first
	}
}

// strip is some adjacent columns, with three slots to spare.
type strip struct {
	words   []uint64
	columns int
}

// fillHalos gives a strip the columns on either side of it. At the grid's edge
// those are the far edge's, moved by one lane.
func (g *Grid) fillHalos(s, west, east strip, first int, westEdge, eastEdge bool) {
	last := first + west.columns - 1
	if halo := g.slot(s.words, first-1); westEdge {
		g.shift(halo, g.slot(west.words, last), g.slot(west.words, max(last-1, first)), &g.westShift)
	} else {
		copy(halo, g.slot(west.words, last))
	}
	if halo := g.slot(s.words, first+s.columns); eastEdge {
		g.shift(halo, g.slot(east.words, first), g.slot(east.words, first+min(1, east.columns-1)), &g.eastShift)
	} else {
		copy(halo, g.slot(east.words, first))
	}
}

// sweep computes a generation, sliding the columns toward the spare slot's other side.
func (g *Grid) sweep(s strip, first int) {
	at, step := first, 1
	if first == 1 {
		at, step = s.columns, -1
	}
	for range s.columns {
		behind, column, ahead := g.slot(s.words, at-step), g.slot(s.words, at), g.slot(s.words, at+step)
		if g.isConway {
			g.conway(behind, column, ahead)
		} else {
			g.anyRule(behind, column, ahead, &g.rule)
		}
		g.fillHaloRows(behind)
		at += step
	}
}

// stepInStrips gives each thread a strip of its own, which stays in that core's cache.
func (g *Grid) stepInStrips(generations, parts int) {
	strips, start := make([]strip, parts), g.first
	life.Together(parts, func(part int, wait func()) {
		from, to := part*g.columns/parts, (part+1)*g.columns/parts
		s, first := strip{make([]uint64, (to-from+3)*g.slotWords), to - from}, start
		columns := g.words[(start+from)*g.slotWords : (start+to)*g.slotWords]
		copy(s.words[first*g.slotWords:], columns)
		strips[part] = s
		for range generations {
			wait()
			g.fillHalos(s, strips[(part+parts-1)%parts], strips[(part+1)%parts], first, part == 0, part == parts-1)
			wait()
			g.sweep(s, first)
			first = 3 - first
		}
		copy(columns, s.words[first*g.slotWords:])
	})
}

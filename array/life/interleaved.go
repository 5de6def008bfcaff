package life

import (
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

// kernels are the loops that a CPU or a rule may have its own version of.
type kernels struct {
	bandCount int
	alive     uint64 // the byte of a live cell, which is odd
	step      stepKernel
	fillHalos haloKernel
}

// stepKernel computes some rows, stride words apart, the first of which has its halo at
// word first. The stride may be negative, and next may be cells less one stride.
type stepKernel func(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

type haloKernel func(words []uint64, step, places int, halos *[2]halo)

// interleaved is the board of the tuned arrays. Between generations the halos at its
// sides are full.
type interleaved struct {
	layout
	kernels
	rule lookups

	// words has one row to spare. A generation writes each row over a neighbour that
	// is no longer needed, so the rows slide up by one, and down the next time. That
	// halves the memory, and each sweep starts with what the last one left in the cache.
	words []uint64
	slid  int // where the rows start: 0 or stride

	batch  int      // the rows that are stepped before their halos are filled, while still in the cache
	second []uint64 // another generation, once threads have needed it
}

func newInterleaved(bounds life.Bounds, rule life.Rule, k kernels) *interleaved {
	const batchWords, passRows = 16384, 4
	l := newLayout(bounds, k.bandCount)
	return &interleaved{
		layout: l, kernels: k, rule: newLookups(rule),
		words: make([]uint64, (l.bands.length+3)*l.stride), batch: passRows * max(1, batchWords/l.stride/passRows),
	}
}

func (g *interleaved) cells() []uint64 { return g.words[g.slid:] }

func (g *interleaved) Snapshot() func() {
	saved, slid := slices.Clone(g.words), g.slid
	return func() {
		life.Restore(g.words, saved)
		g.slid = slid
	}
}

func (g *interleaved) Bytes() int { return 8 * (len(g.words) + len(g.second)) }

func (g *interleaved) Step(generations, threads int) {
	if parts := life.Parts(threads, g.Height/16); parts > 1 {
		g.stepTogether(generations, parts)
		return
	}
	for range generations {
		g.fillEnds(g.cells())
		g.sweep(0, g.bands.length)
		g.slid = g.stride - g.slid
	}
}

func (g *interleaved) StepInBands(bands int, begin func(band int)) {
	for band := range bands {
		if begin(band); band == 0 {
			g.fillEnds(g.cells())
		}
		g.sweep(band*g.bands.length/bands, (band+1)*g.bands.length/bands)
	}
	g.slid = g.stride - g.slid
}

// sweep computes some rows in place. They count from the end that has the spare row.
func (g *interleaved) sweep(from, to int) {
	next, cells := g.words[g.stride-g.slid:], g.cells()
	for ; from < to; from += g.batch {
		rows := min(g.batch, to-from)
		top, first, stride := from, from, g.stride
		if g.slid == 0 {
			top, first, stride = g.bands.length-from-rows, g.bands.length-from-1, -g.stride
		}
		g.step(next, cells, g.word(-1, first), stride, g.lanes.length, rows, &g.rule)
		g.fillSides(next, top, rows)
	}
}

func (g *interleaved) fillSides(cells []uint64, top, rows int) {
	g.fillHalos(cells[g.word(-1, top):], g.stride, rows, &g.sides)
}

// fillEnds takes in the halos at the sides, and so fills the corners too.
func (g *interleaved) fillEnds(cells []uint64) {
	g.fillHalos(cells, g.columnWords, g.lanes.length+2, &g.ends)
}

package life

import (
	"encoding/binary"
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

const eachByte = 0x0101010101010101

// plain is two generations of cells in reading order.
type plain struct {
	life.Bounds
	stride      int
	cells, next []byte
	rule        *table
}

func newPlain(bounds life.Bounds, rule life.Rule) *plain {
	// A row is a word of halo, the cells in whole words, and another word of halo.
	stride := (bounds.Width+7)&^7 + 16
	size := stride * (bounds.Height + 2)
	return &plain{bounds, stride, make([]byte, size), make([]byte, size), newTable(rule)}
}

// row returns row y, from -1 to Height, with its halo. Cell x is at 8+x.
func (g *plain) row(cells []byte, y int) []byte { return cells[(y+1)*g.stride:][:g.stride] }

func (g *plain) Load(from *life.Bitmap) {
	for y := range g.Height {
		row := g.row(g.cells, y)[8:]
		for x := 0; x < g.Width; x += 8 {
			// Plainly, byte i is bit i. The product copies the eight bits to every byte, the
			// mask keeps bit i in byte i, and adding 127 carries that to the byte's top.
			picked := from.Word(x, y) & 0xff * eachByte & 0x8040201008040201
			binary.LittleEndian.PutUint64(row[x:], (picked+0x7f*eachByte)>>7&eachByte)
		}
	}
}

func (g *plain) Bitmap() *life.Bitmap {
	to := life.NewBitmap(g.Width, g.Height)
	for y := range g.Height {
		row := g.row(g.cells, y)[8:]
		for x := 0; x < g.Width; x += 8 {
			to.SetWord(x, y, binary.LittleEndian.Uint64(row[x:])*0x0102040810204080>>56)
		}
	}
	return to
}

func (g *plain) Snapshot() func() {
	saved := slices.Clone(g.cells)
	return func() { life.Restore(g.cells, saved) }
}

func (g *plain) Bytes() int { return 2 * len(g.cells) }

func (g *plain) Step(generations, threads int) {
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

func (g *plain) StepInBands(bands int, begin func(band int)) {
	for band := range bands {
		begin(band)
		if band == 0 {
			g.fillHalo(g.cells, 0, g.Height)
		}
		g.computeRows(g.next, g.cells, band*g.Height/bands, (band+1)*g.Height/bands)
	}
	g.cells, g.next = g.next, g.cells
}

func (g *plain) computeRows(next, cells []byte, from, to int) {
	for y := from; y < to; y++ {
		addEight(g.rule, g.row(next, y)[8:8+g.Width], g.row(cells, y-1), g.row(cells, y), g.row(cells, y+1))
	}
}

func (g *plain) stepRows(generations, from, to int, wait func()) {
	cells, next := g.cells, g.next
	for range generations {
		g.fillHalo(cells, from, to)
		wait()
		g.computeRows(next, cells, from, to)
		cells, next = next, cells
	}
}

func (g *plain) fillHalo(cells []byte, from, to int) {
	if !g.Torus {
		return
	}
	for y := from; y < to; y++ {
		row := g.row(cells, y)
		row[7], row[8+g.Width] = row[7+g.Width], row[8]
	}
	if from == 0 {
		copy(g.row(cells, g.Height), g.row(cells, 0))
	}
	if to == g.Height {
		copy(g.row(cells, -1), g.row(cells, g.Height-1))
	}
}

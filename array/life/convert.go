package life

import "github.com/boardbench/boardbench/game/life"

// Both conversions go through a square of 8 by 8 cells: byte i has eight adjacent
// cells of lane i, so bit j of every byte belongs to column j.

func (g *interleaved) Load(from *life.Bitmap) {
	g.eachSquare(func(x, y int, words []uint64, columns int) {
		var square uint64
		for lane := range g.lanes.count {
			square |= from.Word(g.lanes.start(lane)+x, y) & 0xff << (8 * lane)
		}
		for i := range columns {
			words[i*g.columnWords] = square >> i & eachByte * g.alive
		}
	})
	g.fillSides(g.cells(), 0, g.bands.length)
}

func (g *interleaved) Bitmap() *life.Bitmap {
	to := life.NewBitmap(g.Width, g.Height)
	g.eachSquare(func(x, y int, words []uint64, columns int) {
		var square uint64
		for i := range columns {
			square |= words[i*g.columnWords] & eachByte << i
		}
		for lane := 0; lane < g.lanes.count && square != 0; lane, square = lane+1, square>>8 {
			to.SetWord(g.lanes.start(lane)+x, y, square&0xff)
		}
	})
	return to
}

// eachSquare visits each row of up to 8 columns from column x. words starts at the
// first column's word for that row.
func (g *interleaved) eachSquare(visit func(x, y int, words []uint64, columns int)) {
	for row := range g.bands.length {
		for band := range g.bands.count {
			for x := 0; x < g.lanes.length; x += 8 {
				visit(x, g.bands.start(band)+row, g.cells()[g.word(x, row)+band:], min(8, g.lanes.length-x))
			}
		}
	}
}

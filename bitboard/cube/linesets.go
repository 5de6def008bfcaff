package cube

import "math/bits"

// linesThroughFirst returns the lines through the lowest of some cells.
func linesThroughFirst(cells uint32) uint64 { return linesThrough[bits.TrailingZeros32(cells)] }

// touchedBy returns the lines that hold any of some marks.
func touchedBy(marks uint32) (touched uint64) {
	for ; marks != 0; marks &= marks - 1 {
		touched |= linesThroughFirst(marks)
	}
	return touched
}

// cellsOf takes a set of one line, or of none, which has 64 trailing zeros and no cells.
func cellsOf(line uint64) uint32 { return cellsOfLine[bits.TrailingZeros64(line)] }

var cellsOfLine = func() (cells [65]uint32) {
	copy(cells[:], lines[:])
	return cells
}()

// cover has the cells that lie on at least one of some lines, and those on at least two.
type cover struct{ once, twice uint32 }

func (c cover) with(d cover) cover { return cover{c.once | d.once, c.twice | d.twice | c.once&d.once} }

// crossings returns the cells where two of some lines meet. The plain form is:
//
//	for ; set != 0; set &= set - 1 { c = c.with(cover{once: cellsOf(set & -set)}) }
//
// Here the lines are looked up ten at a time.
func crossings(set uint64) uint32 {
	c := covers[0][set&1023]
	c = c.with(covers[1][set>>10&1023])
	c = c.with(covers[2][set>>20&1023])
	c = c.with(covers[3][set>>30&1023])
	c = c.with(covers[4][set>>40&1023])
	return c.twice
}

var covers = func() (covers [5][1024]cover) {
	for ten := range covers {
		for value := range uint64(1024) {
			c := &covers[ten][value]
			for set := value << (10 * ten); set != 0; set &= set - 1 {
				*c = c.with(cover{once: cellsOf(set & -set)})
			}
		}
	}
	return covers
}()

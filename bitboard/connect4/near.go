package connect4

import "math/bits"

// A move can make threats only on its own lines, within three steps. Rotating the board to put
// the move at bit middle gives those cells the same places for every move. What comes round from
// the other end is never in a four with it, since the unused bits 49 to 63 lie between.
const middle = 3 * (stride + 1)

// threatsNear marks the cells, empty or not, on the board or off it, that a new disc leaves
// threatened along its row and diagonals. It replaces gaps(discs|1<<cell, step) for those steps.
func threatsNear(discs uint64, cell int) uint64 {
	near := bits.RotateLeft64(discs, middle-cell)
	made := risingLine.of(near) | acrossLine.of(near) | fallingLine.of(near)
	return bits.RotateLeft64(made, cell-middle)
}

// lineTable looks up the threats on one line through the middle, by the three cells on each side.
//
// A multiplication adds up shifted copies of a word. Each bit of gather is the shift that takes one
// of the six cells to the top six bits. No two copies have a bit in one place, so nothing carries.
type lineTable struct {
	cells, gather uint64
	threats       [64]uint64
}

func (t *lineTable) of(near uint64) uint64 { return t.threats[(near&t.cells)*t.gather>>58] }

var (
	risingLine  = newLineTable(stride + 1)
	acrossLine  = newLineTable(stride)
	fallingLine = newLineTable(stride - 1)
)

func newLineTable(step int) (t lineTable) {
	var spread [64]uint64 // the discs that each index stands for
	for bit, steps := range [...]int{-3, -2, -1, 1, 2, 3} {
		cell := middle + steps*step
		t.cells |= 1 << cell
		t.gather |= 1 << (58 + bit - cell)
		for index := range spread {
			spread[index] |= uint64(index>>bit&1) << cell
		}
	}
	for index, discs := range spread {
		t.threats[index] = gaps(discs|1<<middle, uint(step))
	}
	return t
}

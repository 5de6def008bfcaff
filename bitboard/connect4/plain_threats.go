package connect4

import "math/bits"

// top is a column's lowest empty cell, or its spare one if it is full.
func (b *Plain) top(column int) uint64 { return bitAt(column, int(b.heights[column])) }

// threats marks the empty cells that would complete a four of some discs.
func (b *Plain) threats(discs uint64) uint64 {
	cells := (discs << 1) & (discs << 2) & (discs << 3) // upright, the discs can only be below
	for _, step := range [...]uint{stride, stride + 1, stride - 1} {
		b1, b2, b3 := discs<<(step&63), discs<<(2*step&63), discs<<(3*step&63) // a disc 1, 2 or 3 steps before
		a1, a2, a3 := discs>>(step&63), discs>>(2*step&63), discs>>(3*step&63) // or after
		cells |= b3&b2&b1 | b2&b1&a1 | b1&a1&a2 | a1&a2&a3                     // XXX. XX.X X.XX .XXX
	}
	return cells & allCells &^ b.filled()
}

// threatsAfter counts the mover's threats after a move that does not win,
// without making it.
func (b *Plain) threatsAfter(column int) int {
	return bits.OnesCount64(b.threats(b.discs[b.plies&1] | b.top(column)))
}

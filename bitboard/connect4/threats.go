package connect4

// threats marks the cells, empty or not, that would complete a four of some discs. Upright,
// the three discs can only be below the cell, so that direction needs no gaps.
func threats(discs uint64) uint64 {
	return (discs<<1&(discs<<2)&(discs<<3) | gaps(discs, stride) | gaps(discs, stride+1) | gaps(discs, stride-1)) & allCells
}

// gaps marks the cells with three discs in line. Let bN be discs<<(N*step), the cells with a
// disc N steps before them, and aN be discs>>(N*step). The plain form has a term for each
// place of the gap:
//
//	XXX.       XX.X       X.XX       .XXX
//	b3&b2&b1 | b2&b1&a1 | b1&a1&a2 | a1&a2&a3
//
// The first two terms share b1&b2, and the last two a1&a2.
func gaps(discs uint64, step uint) uint64 {
	before, after := discs<<step, discs>>step
	return before&(before<<step)&(before<<(2*step)|after) | after&(after>>step)&(after>>(2*step)|before)
}

// safeMoves marks the moves that do not let the opponent win at once, given the
// empty cells that the opponent threatens. The plain form is in plain_solver.go. Here its
// branches, which are hard to predict, are masks: a signed shift by 63 gives all the bits
// for a negative number, and none for any other.
func (b Board) safeMoves(theirThreats uint64) uint64 {
	moves := b.playable()
	// A threat that can be played must be blocked, and two cannot both be.
	forced := moves & theirThreats
	ifNone := uint64(int64(forced-1) >> 63)
	ifTwo := uint64(-int64(forced&(forced-1)) >> 63)
	moves = (forced | moves&ifNone) &^ ifTwo
	// A disc just under a threat would let the opponent play there.
	return moves &^ (theirThreats >> 1)
}

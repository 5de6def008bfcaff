package cube

import "math/bits"

// Solve returns the length of the game under perfect play.
func (b *Board) Solve() (plies int, nodes uint64) {
	mover, other := b.sides()
	forced := threatsOf(other) &^ (mover | other)
	switch {
	case threatsOf(mover)&^(mover|other) != 0:
		return b.plies() + 1, 0
	case several(forced):
		return b.plies() + 2, 0
	}
	for left := 3; ; left++ {
		if decides(mover, other, forced, left, &nodes) {
			return b.plies() + left, nodes
		}
	}
}

// decides reports whether whoever makes the last of some plies can force a win
// within them. The mover has no win in one, and must block at forced, unless that is empty.
func decides(mover, other, forced uint32, left int, nodes *uint64) bool {
	*nodes++
	empty := allCells &^ (mover | other)
	for forced != 0 { // a run of forced moves needs no call, as nothing has to be undone
		threats := threatsWith(bits.TrailingZeros32(forced), mover) & empty
		if left == 3 {
			return several(threats)
		}
		if several(threats) {
			return left&1 == 1
		}
		mover, other, empty, forced = other, mover|forced, empty^forced, threats
		left--
		*nodes++
	}
	switch left {
	case 3:
		return canFork(mover, empty)
	case 4:
		return losesToFork(mover, other, empty, nodes)
	}
	attacking := left&1 == 1
	for moves := empty; moves != 0; moves &= moves - 1 {
		threats := threatsWith(bits.TrailingZeros32(moves), mover) & empty
		if several(threats) || decides(other, mover|moves&-moves, threats, left-1, nodes) == attacking {
			return attacking
		}
	}
	return !attacking
}

// losesToFork is decides with four plies left and no forced move. It judges the
// positions after each move in place, as they have no need of the mover's new mark.
func losesToFork(mover, other, empty uint32, nodes *uint64) bool {
	for moves := empty; moves != 0; moves &= moves - 1 {
		threats := threatsWith(bits.TrailingZeros32(moves), mover) & empty
		if several(threats) {
			return false
		}
		*nodes++
		var forked bool
		if threats != 0 {
			forked = several(threatsWith(bits.TrailingZeros32(threats), other) & empty)
		} else {
			forked = canFork(other, empty^moves&-moves)
		}
		if !forked {
			return false
		}
	}
	return true
}

// several clears the lowest cell, and looks for another.
func several(cells uint32) bool { return cells&(cells-1) != 0 }

// canFork reports whether some move makes two threats: whether it is in line with
// an empty cell and a mark, for two of the marks.
func canFork(marks, empty uint32) bool {
	var once, twice uint32
	for ; marks != 0; marks &= marks - 1 {
		threatening := threatsWith(bits.TrailingZeros32(marks), empty)
		once, twice = once|threatening, twice|once&threatening
	}
	return twice&empty != 0
}

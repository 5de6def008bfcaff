package cube

import "math/bits"

// Solve returns the length of the game under perfect play.
func (b *Board) Solve() (plies int, nodes uint64) {
	mover, other := b.sides()
	forced := threatsOf(other) &^ (mover | other)
	switch {
	case threatsOf(mover)&^(mover|other) != 0:
		return b.plies() + 1, 0
	case forced&(forced-1) != 0:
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
	attacking, empty := left%2 == 1, allCells&^(mover|other)
	moves := forced
	if forced == 0 {
		moves = empty
	}
	for ; moves != 0; moves &= moves - 1 {
		threats := threatsWith(bits.TrailingZeros32(moves), mover) & empty
		double := threats&(threats-1) != 0
		wins := double && attacking // from the attacker's side
		if !double && left > 3 {
			wins = decides(other, mover|moves&-moves, threats, left-1, nodes)
		}
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

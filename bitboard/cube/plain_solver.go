package cube

import "math/bits"

type plainSolver struct {
	Plain
	nodes uint64
}

// Solve returns the length of the game under perfect play.
func (b *Plain) Solve() (plies int, nodes uint64) {
	s := plainSolver{Plain: *b}
	forced := b.threats(b.other)
	switch {
	case b.threats(b.mover) != 0:
		return int(b.plies) + 1, 0
	case several(forced):
		return int(b.plies) + 2, 0
	}
	for left := 3; ; left++ {
		if s.decides(left, forced) {
			return int(b.plies) + left, s.nodes
		}
	}
}

// threats returns the empty cells where some marks would win.
func (b *Plain) threats(marks uint32) (threats uint32) {
	for cells := b.empty(); cells != 0; cells &= cells - 1 {
		if completes(marks, bits.TrailingZeros32(cells)) {
			threats |= cells & -cells
		}
	}
	return threats
}

// threatsAfter returns where the mover could win next after playing a cell.
func (b *Plain) threatsAfter(cell int) (threats uint32) {
	mover := b.mover
	for _, others := range pairsWith[cell&31] {
		if others&mover != 0 {
			threats |= others
		}
	}
	return threats & b.empty()
}

// decides reports whether whoever makes the last of some plies can force a win
// within them. The mover has no win in one, and must block at forced, unless that is empty.
func (s *plainSolver) decides(left int, forced uint32) bool {
	s.nodes++
	attacking := left%2 == 1
	moves := s.empty()
	if forced != 0 {
		moves = forced
	}
	for ; moves != 0; moves &= moves - 1 {
		cell := bits.TrailingZeros32(moves)
		threats := s.threatsAfter(cell)
		double := several(threats)
		wins := double && attacking // from the attacker's side
		if !double && left > 3 {
			s.Play(cell)
			wins = s.decides(left-1, threats)
			s.undo(cell)
		}
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

package cube

import "github.com/boardbench/boardbench/game/cube"

const noCell = -1

type solver struct {
	Board
	nodes uint64
}

// Solve returns the length of the game under perfect play.
func (b *Board) Solve() (plies int, nodes uint64) {
	s := solver{Board: *b}
	threats := [2]int{noCell, noCell} // the mover's and the other's
	var double bool
	for cell := range cube.Cells {
		for i := range threats {
			if s.cells[cell] == 0 && s.completes(cell) {
				double = double || i == 1 && threats[i] != noCell
				if threats[i] == noCell {
					threats[i] = cell
				}
			}
			s.plies ^= 1
		}
	}
	switch {
	case threats[0] != noCell:
		return int(b.plies) + 1, 0
	case double:
		return int(b.plies) + 2, 0
	}
	for left := 3; ; left++ {
		if s.decides(left, threats[1]) {
			return int(b.plies) + left, s.nodes
		}
	}
}

// threatsAfter finds where the mover could win next after playing a cell, and
// whether there is a second such place.
func (s *solver) threatsAfter(cell int) (threat int, double bool) {
	threat = noCell
	mover := s.mover()
	for _, others := range pairsWith[cell&31] {
		a, b := s.cells[others[0]&31], s.cells[others[1]&31]
		if a|b != mover || a == b {
			continue
		}
		if threat != noCell {
			return threat, true
		}
		if threat = int(others[0]); a != 0 {
			threat = int(others[1])
		}
	}
	return threat, false
}

// decides reports whether whoever makes the last of some plies can force a win
// within them. The mover has no win in one, and must block at forced, if that is a cell.
func (s *solver) decides(left, forced int) bool {
	s.nodes++
	attacking := left%2 == 1
	first, last := 0, cube.Cells-1
	if forced != noCell {
		first, last = forced, forced
	}
	for cell := first; cell <= last; cell++ {
		if s.cells[cell&31] != 0 {
			continue
		}
		threat, double := s.threatsAfter(cell)
		wins := double && attacking // from the attacker's side
		if !double && left > 3 {
			s.Play(cell)
			wins = s.decides(left-1, threat)
			s.undo(cell)
		}
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

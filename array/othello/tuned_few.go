package othello

import "github.com/boardbench/boardbench/internal/othello/endgame"

// searchFew tries the odd quarters and then the even ones. The last move is no node.
func (s *tunedSolver) searchFew(gaps []gap, odd uint8, lead, goal int, passed bool) int {
	if len(gaps) == 1 {
		return lastOne(gaps[0], lead)
	}
	// The legal moves are sorted with no branch: a byte each, the first to try lowest.
	var order, later, shift uint64
	for i := len(gaps) - 1; i >= 0; i-- {
		legal := uint64(isMove(gaps[i].view))
		early := legal & ((uint64(endgame.Quarter(gaps[i].square)&odd) + 15) >> 4)
		late := legal - early
		order, later, shift = order+early*(order*255+uint64(i+1)), later+late*(later*255+uint64(i+1)), shift+8*early
	}
	if order |= later << (shift & 63); order == 0 {
		if passed || !passAll(gaps) {
			return finalScore(lead, len(gaps))
		}
		return -s.searchFew(gaps, odd, -lead, 1-goal, true)
	}
	best, next := endgame.Lowest, s.plies[len(gaps)-1].gaps[:len(gaps)-1]
	for ; order != 0 && best < goal; order >>= 8 {
		played := int(uint8(order)) - 1
		move := gaps[played]
		t := move.turn()
		t.fill(next, gaps, played)
		s.nodes++
		if len(next) == 2 {
			best = max(best, -s.lastTwo(next[0], next[1], t.lead(move, lead), 1-goal))
		} else {
			best = max(best, -s.searchFew(next, odd^endgame.Quarter(move.square), t.lead(move, lead), 1-goal, false))
		}
	}
	return best
}

// lastTwo needs no quarters: two squares are both in odd ones or both in an even one.
func (s *tunedSolver) lastTwo(a, b gap, lead, goal int) int {
	for sign := 1; sign >= -1; sign -= 2 {
		best := endgame.Lowest
		if flips := a.view.flips(); flips > 0 {
			s.nodes++
			if best = -lastOne(a.turn().after(b), -lead-2*flips-1); best >= goal {
				return sign * best
			}
		}
		if flips := b.view.flips(); flips > 0 {
			s.nodes++
			best = max(best, -lastOne(b.turn().after(a), -lead-2*flips-1))
		}
		if best > endgame.Lowest {
			return sign * best
		}
		a, b, lead, goal = a.passed(), b.passed(), -lead, 1-goal
	}
	return finalScore(lead, 2)
}

// lastOne counts the flips of the last move without making it.
func lastOne(g gap, lead int) int {
	if flips := g.view.flips(); flips > 0 {
		return lead + 2*flips + 1
	}
	if flips := g.passed().view.flips(); flips > 0 {
		return lead - 2*flips - 1
	}
	return finalScore(lead, 1)
}

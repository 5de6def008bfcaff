package connect4

import "github.com/boardbench/boardbench/game/connect4"

// OutcomeTuned is Outcome with no branch on a cell. That is quicker on unrelated
// boards, where the walks of Outcome cannot be predicted.
func (b *Board) OutcomeTuned() connect4.Outcome {
	g, at := &b.cells, b.last
	won := g[(at-1)&63]&g[(at-2)&63]&g[(at-3)&63] | g.completes(at, stride) | g.completes(at, stride+1) | g.completes(at, stride-1)
	return connect4.OutcomeAfter(int(b.plies), won&g[at&63] != 0)
}

// completes returns the players, who are 1 and 2, with three discs in line with a
// cell. An index that wraps does no harm: an empty cell comes before it.
func (g *grid) completes(at, step uint8) uint8 {
	a1, a2, b1, b2 := g[(at+step)&63], g[(at+2*step)&63], g[(at-step)&63], g[(at-2*step)&63]
	return a1&a2&(g[(at+3*step)&63]|b1) | b1&b2&(g[(at-3*step)&63]|a1)
}

package connect4

import "github.com/boardbench/boardbench/game/connect4"

// Tuned is a Board with the fastest Outcome and Perft. Its zero value is empty.
type Tuned struct{ Board }

// Outcome has no branch on a cell. That is quicker on unrelated boards, where
// walks cannot be predicted.
func (b *Tuned) Outcome() connect4.Outcome {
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

// Perft keeps the threats, so that it never tests a move, and a count of the
// columns with room, which is the last ply's answer.
func (b *Tuned) Perft(depth int) uint64 {
	if depth <= 1 {
		return b.Board.Perft(depth)
	}
	var w watcher
	w.reset()
	for column, discs := range b.heights {
		for row := range int(discs) {
			w.plies = b.cells[cellAt(column, row)] - 1 // the disc's owner is to move
			w.drop(column)
		}
	}
	w.plies = b.plies
	return w.perft(depth, b.Board.Perft(1))
}

func (w *watcher) perft(depth int, open uint64) (nodes uint64) {
	threats := &w.threats[w.plies&1]
	for column, row := range &w.heights {
		if row == height || threats[cellAt(column, int(row))&63] > 0 {
			continue
		}
		left := open
		if row == height-1 {
			left--
		}
		if depth == 2 {
			nodes += left
			continue
		}
		w.drop(column)
		nodes += w.perft(depth-1, left)
		w.undo(column)
	}
	return nodes
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// knightsView returns the cells from 33 before one to 33 after, so that a leap is a constant in a load.
func knightsView(cells *[256]uint8, at cell) *[67]uint8 { return (*[67]uint8)(cells[at-33:]) }

// openLeaps counts the moves that a side's knight has from a cell: eight, less the flags that block it.
func (b *Board) openLeaps(at cell, side chess.Color) int {
	around, flag := knightsView(&b.cells, at), blocks<<(side&1)
	pair := func(step int) content { return around[33-step]&flag + around[33+step]&flag }
	return 8 - int(pair(14)+pair(18)+pair(31)+pair(33))>>(side&1)
}

// knightMobility adds up every knight's moves, for White.
func (t *Tuned) knightMobility() (score int) {
	for side := range chess.Black + 1 {
		for _, at := range t.list(side, knightList) {
			score += forSide(side, chess.KnightMove*t.board.openLeaps(at, side))
		}
	}
	return score
}

// leaps says, by side and cell, how many of the side's knights attack the cell.
type leaps [2][256]uint8

func (l *leaps) load(b *Board) {
	*l = leaps{}
	for _, at := range &cellOf {
		l.count(b.cells[at], at, +1)
	}
}

// count adds a piece's leaps if it is a knight, or with a sign of -1 takes them away.
func (l *leaps) count(m content, at cell, sign int) {
	if m&knight == 0 {
		return
	}
	around := knightsView(&l[sideOf(m)], at)
	pair := func(step int) {
		around[33-step] += uint8(sign)
		around[33+step] += uint8(sign)
	}
	pair(14)
	pair(18)
	pair(31)
	pair(33)
}

// follow counts a move that has just been made on a board, or with a sign of -1 one that is about to be unmade.
func (l *leaps) follow(b *Board, made *madeMove, sign int) {
	from, to := cellsOf(made.move)
	if arrived := b.cells[to]; (arrived|made.captured)&knight != 0 {
		l.count(made.moved, from, -sign)
		l.count(made.captured, to, -sign)
		l.count(arrived, to, sign)
	}
}

// gain returns what an ordinary move that is yet to be made adds to the knights' mobility, for White.
func (l *leaps) gain(b *Board, from, to cell) int {
	us, them := b.toMove&1, ^b.toMove&1
	moved, victim := b.cells[from], b.cells[to]
	// Our knights gain the cell that is left and lose the one that is reached. Theirs gain a victim's.
	moves := int(l[us][from]) - int(l[us][to]) - int(l[them][to]*is(victim != empty))
	if moved&knight != 0 {
		// The knight is twice counted as in its own way: among the leaps to its target, and on its old cell.
		moves += b.openLeaps(to, us) - b.openLeaps(from, us) + 2
	}
	if victim&knight != 0 {
		moves += b.openLeaps(to, them)
	}
	return forSide(us, chess.KnightMove*moves)
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// count returns the number of legal moves without listing them.
func (t *Tuned) count() int {
	b := &t.board
	var found threats
	if t.findThreats(&found); found.checks != 0 {
		return t.countByListing()
	}
	side := b.toMove & 1
	ours := &t.lists[side]
	n := b.countPawns(ours[pawnList].cells()) + b.countKnights(ours[knightList].cells()) + b.countSliders(ours[sliderList].cells())
	for i := range found.pins {
		n -= b.forbiddenByPin(found.pinned[i&7])
	}
	if b.passed != 0 && b.pawnAttacks(b.passed, side) {
		var storage [2]chess.Move
		n += len(b.enPassant(storage[:0]))
	}

	king, blocked, c := b.kings[side], blocks<<side, &b.cells
	if c[king+1]&c[king-1]&c[king+15]&c[king+16]&c[king+17]&c[king-15]&c[king-16]&c[king-17]&blocked != 0 {
		return n
	}
	short, long := b.canCastle()
	for _, step := range &kingSteps {
		if c[king+step]&blocked != 0 || t.isAttacked(king+step, side^1) {
			continue
		}
		if n++; (short && step == east || long && step == west) && !t.isAttacked(king+2*step, side^1) {
			n++
		}
	}
	return n
}

func (t *Tuned) countByListing() int {
	var storage [256]chess.Move
	return len(t.Moves(storage[:0]))
}

func (b *Board) countPawns(pawns []cell) (n int) {
	side := b.toMove & 1
	step, theirs, ranks := forward(side), own(side^1), &pawnRanks[side]
	for _, from := range pawns {
		ahead, moves := from+step, 0
		if b.cells[ahead] == empty {
			if moves = 1; b.cells[ahead+step] == empty {
				moves += int(ranks[from] & 1)
			}
		}
		if (b.cells[ahead+west]|b.cells[ahead+east])&theirs != 0 {
			moves += int((b.cells[ahead+west]&theirs + b.cells[ahead+east]&theirs) >> (2 + side))
		}
		if ranks[from] == 16 {
			moves *= 4
		}
		n += moves
	}
	return n
}

func (b *Board) countKnights(knights []cell) int {
	side := b.toMove & 1
	blocked, c := blocks<<side, &b.cells
	n := 8 * len(knights)
	for _, at := range knights {
		n -= int((c[at+14]&blocked + c[at+18]&blocked + c[at+31]&blocked + c[at+33]&blocked +
			c[at-14]&blocked + c[at-18]&blocked + c[at-31]&blocked + c[at-33]&blocked) >> side)
	}
	return n
}

func (b *Board) countSliders(sliders []cell) (n int) {
	theirs := own(b.toMove ^ 1)
	for _, from := range sliders {
		m := b.cells[from]
		if m&straight != 0 {
			n += b.ray(from, east, theirs) + b.ray(from, west, theirs) + b.ray(from, north, theirs) + b.ray(from, south, theirs)
		}
		if m&diagonal != 0 {
			n += b.ray(from, 15, theirs) + b.ray(from, 17, theirs) + b.ray(from, 256-15, theirs) + b.ray(from, 256-17, theirs)
		}
	}
	return n
}

// ray counts a slider's moves in one direction.
func (b *Board) ray(at, step cell, theirs man) (n int) {
	m := b.cells[at+step]
	for ; m == empty; m = b.cells[at+step] {
		at += step
		n++
	}
	return n + int((uint(m&theirs)+255)>>8)
}

// forbiddenByPin counts a pinned man's moves that leave the line of its king.
func (b *Board) forbiddenByPin(from cell) (n int) {
	var storage [32]chess.Move
	king := b.kings[b.toMove&1]
	for _, move := range b.movesOf(storage[:0], from) {
		if stepFor[cellOf[move.To()]-king] != stepFor[from-king] {
			n++
		}
	}
	return n
}

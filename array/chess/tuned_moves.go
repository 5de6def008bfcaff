package chess

import "github.com/boardbench/boardbench/game/chess"

// threats is what their men do to our king.
type threats struct {
	pinned       [8]cell
	pins, checks uint8
	checker      cell
}

func (t *Tuned) findThreats(found *threats) {
	b := &t.board
	side := b.toMove & 1
	king := b.kings[side]
	for _, from := range t.list(side^1, sliderList) {
		if reach[from-king]&b.cells[from] == 0 {
			continue
		}
		step := stepFor[from-king]
		if shield := b.firstMan(king, step); shield == from {
			found.checker, found.checks = from, found.checks+1
		} else if b.cells[shield]&own(side) != 0 && b.firstMan(shield, step) == from {
			found.pinned[found.pins&7] = shield
			found.pins++
		}
	}
	for _, from := range t.list(side^1, knightList) {
		if reach[from-king] == knight {
			found.checker, found.checks = from, found.checks+1
		}
	}
	ahead, theirPawn := king+forward(side), pawn|own(side^1)
	if b.cells[ahead+west]&theirPawn == theirPawn {
		found.checker, found.checks = ahead+west, found.checks+1
	}
	if b.cells[ahead+east]&theirPawn == theirPawn {
		found.checker, found.checks = ahead+east, found.checks+1
	}
}

// Moves appends the legal moves.
func (t *Tuned) Moves(dst []chess.Move) []chess.Move {
	b := &t.board
	var found threats
	t.findThreats(&found)
	side, start := b.toMove&1, len(dst)
	king := b.kings[side]
	for _, from := range t.list(side, pawnList) {
		dst = b.pawnMoves(dst, from)
	}
	for _, from := range t.list(side, knightList) {
		dst = b.leaps(dst, from, &knightSteps, blocks<<side)
	}
	for _, from := range t.list(side, sliderList) {
		dst = b.movesOf(dst, from)
	}
	if found.pins|found.checks != 0 {
		dst = found.keepLegal(dst, start, king)
	}
	if b.passed != 0 {
		dst = b.enPassant(dst)
	}
	if found.checks == 0 {
		dst = b.castles(dst, t.isAttacked)
	}

	// The king is lifted off, since it cannot hide behind itself.
	lifted := b.cells[king]
	b.cells[king] = empty
	for _, step := range &kingSteps {
		if to := king + step; b.cells[to]&(blocks<<side) == 0 && !t.isAttacked(to, side^1) {
			dst = append(dst, newMove(king, to, chess.Ordinary))
		}
	}
	b.cells[king] = lifted
	return dst
}

// keepLegal drops those moves from start on that leave a pin or ignore a check.
func (found *threats) keepLegal(moves []chess.Move, start int, king cell) []chess.Move {
	kept := moves[:start]
	if found.checks > 1 {
		return kept
	}
	checkStep := stepFor[found.checker-king]
	for _, move := range moves[start:] {
		from, to := cellsOf(move)
		step := stepFor[to-king]
		legal := found.checks == 0 || to == found.checker || step != 0 && step == checkStep && stepFor[found.checker-to] == step
		for _, pinned := range found.pinned[:found.pins] {
			legal = legal && (from != pinned || step == stepFor[from-king])
		}
		if legal {
			kept = append(kept, move)
		}
	}
	return kept
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// LinkedLine is the tuned mailbox for a search. Load it before use.
type LinkedLine struct {
	linked Linked
	made   history
	list   moveList
	// stale says that the board lags one move behind. Many a move is taken back
	// before anything but its gain is wanted.
	stale bool
	// lifted holds, for each move of the line, the links of its source and of any other
	// cell that it emptied.
	lifted [len(history{}.moves)][2]links

	// Few moves change the pawns, so their scores are cached under a running key.
	pawnKeys   [len(history{}.moves)]chess.Totals
	structures [512]struct {
		key   chess.Totals
		score int
	}
}

// Load starts afresh from a position.
func (l *LinkedLine) Load(from chess.Position) {
	l.linked.Load(from)
	clear(l.structures[:])
	l.made.ply, l.stale, l.pawnKeys[0] = 0, false, 1 // any key that an empty entry does not have
}

// Moves appends the legal moves.
func (l *LinkedLine) Moves(dst []chess.Move) []chess.Move {
	l.freshen()
	return append(dst, l.linked.tuned.moves(&l.list)...)
}

// Captures appends the legal captures and promotions.
func (l *LinkedLine) Captures(dst []chess.Capture) []chess.Capture {
	l.freshen()
	return l.linked.Captures(dst)
}

// InCheck reports whether the side to move is in check.
func (l *LinkedLine) InCheck() bool {
	l.freshen()
	return l.linked.tuned.InCheck()
}

// Activity scores mobility and pawn structure.
func (l *LinkedLine) Activity() int {
	l.freshen()
	key := l.pawnKeys[l.made.top()]
	cached := &l.structures[key>>32%chess.Totals(len(l.structures))]
	if cached.key != key {
		cached.key, cached.score = key, l.linked.structure()
	}
	return l.linked.forMover(l.linked.mobility() + cached.score)
}

// Make plays a legal move, and returns what it adds to the mover's totals.
func (l *LinkedLine) Make(move chess.Move) chess.Totals {
	l.freshen()
	b := &l.linked.tuned.board
	from, to := cellsOf(move)
	l.made.push().move, l.stale = move, true
	return chess.Gain(move, b.toMove, kindOf[b.cells[from]], kindOf[b.cells[to]])
}

// Unmake takes the last move back.
func (l *LinkedLine) Unmake() {
	if !l.stale {
		l.undo()
	}
	l.made.pop()
	l.stale = false
}

func (l *LinkedLine) freshen() {
	if l.stale {
		l.play()
	}
}

// play brings the board, the links and the pawns' key up to the last move.
func (l *LinkedLine) play() {
	ply := l.made.top()
	linked, cells, made, lifted := &l.linked, &l.linked.tuned.board.cells, &l.made.moves[ply], &l.lifted[ply]
	from, to := cellsOf(made.move)
	made.before, made.moved = linked.tuned.board.state, cells[from]
	made.taken = linked.tuned.play(made.move)
	key := l.pawnKeys[(ply-1)%uint(len(l.pawnKeys))] ^ pawnKey(made.moved, from) ^ pawnKey(made.captured, to) ^ pawnKey(cells[to], to)
	lifted[0] = linked.links[from]
	linked.lift(from)
	if other := otherEmptied(made.move); other != 0 {
		lifted[1] = linked.links[other]
		linked.lift(other)
		if made.move.Kind() == chess.Castle { // the rook must not meet the king before that is linked
			cells[to] = empty
			linked.settle(from/2 + to/2)
			cells[to] = made.moved
		} else {
			key ^= pawnKey(manOf[chess.Pawn.Of(sideOf(made.moved)^1)], other)
		}
	}
	if made.captured == empty {
		linked.settle(to)
	}
	l.pawnKeys[ply], l.stale = key, false
}

// undo takes back what play did, in the reverse order.
func (l *LinkedLine) undo() {
	linked, made, lifted := &l.linked, &l.made.moves[l.made.top()], &l.lifted[l.made.top()]
	from, to := cellsOf(made.move)
	if made.captured == empty {
		linked.lift(to)
	}
	if other := otherEmptied(made.move); other != 0 {
		if made.move.Kind() == chess.Castle {
			linked.lift(from/2 + to/2)
		}
		linked.links[other] = lifted[1]
		linked.insert(other)
	}
	linked.links[from] = lifted[0]
	linked.insert(from)
	linked.tuned.undo(made.move, made.before, made.taken)
}

// pawnKey is random for a pawn of each side on each cell, and 0 for anything else.
func pawnKey(m man, at cell) chess.Totals {
	return chess.Worth(chess.Piece(m/pawn), sideOf(m), squareOf[at])
}

// otherEmptied returns the cell of a castling rook or of a pawn taken en passant, or 0.
func otherEmptied(move chess.Move) cell {
	switch move.Kind() {
	case chess.Castle:
		from, _ := rookOf(cellsOf(move))
		return from
	case chess.EnPassant:
		return cellOf[move.From()&56|move.To()&7]
	}
	return 0
}

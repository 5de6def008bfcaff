package chess

import "github.com/boardbench/boardbench/game/chess"

// LinkedLine is the tuned mailbox for a search. Load it before use.
type LinkedLine struct {
	linked Linked
	made   history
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
	l.made.ply, l.pawnKeys[0] = 0, 1 // any key that an empty entry does not have
}

// Moves appends the legal moves.
func (l *LinkedLine) Moves(dst []chess.Move) []chess.Move { return l.linked.tuned.Moves(dst) }

// Captures appends the legal captures and promotions.
func (l *LinkedLine) Captures(dst []chess.Capture) []chess.Capture { return l.linked.Captures(dst) }

// InCheck reports whether the side to move is in check.
func (l *LinkedLine) InCheck() bool { return l.linked.tuned.InCheck() }

// Activity scores mobility and pawn structure.
func (l *LinkedLine) Activity() int {
	key := l.pawnKeys[l.made.top()]
	cached := &l.structures[key>>32%chess.Totals(len(l.structures))]
	if cached.key != key {
		cached.key, cached.score = key, l.linked.structure()
	}
	return l.linked.forMover(l.linked.mobility() + cached.score)
}

// Make plays a legal move, and returns what it adds to the mover's totals.
func (l *LinkedLine) Make(move chess.Move) chess.Totals {
	linked, b := &l.linked, &l.linked.tuned.board
	from, to := cellsOf(move)
	side, moved, victim := b.toMove, b.cells[from], b.cells[to]
	gain := chess.Gain(move, side, kindOf[moved], kindOf[victim])
	key, made := l.pawnKeys[l.made.top()], l.made.push()
	lifted := &l.lifted[l.made.top()]
	made.move, made.before, lifted[0] = move, b.state, linked.links[from]
	linked.lift(from)
	made.captured, made.slot = linked.tuned.play(move)
	key ^= pawnKey(moved, from) ^ pawnKey(victim, to) ^ pawnKey(b.cells[to], to)
	if other := otherEmptied(move); other != 0 {
		lifted[1] = linked.links[other]
		linked.lift(other)
		if move.Kind() == chess.Castle { // the rook must not meet the king before that is linked
			b.cells[to] = empty
			linked.settle(from/2 + to/2)
			b.cells[to] = moved
		} else {
			key ^= pawnKey(pawn|blocks<<(side^1), other)
		}
	}
	if victim == empty {
		linked.settle(to)
	}
	l.pawnKeys[l.made.top()] = key
	return gain
}

// pawnKey is random for a pawn of each side on each cell, and 0 for anything else.
func pawnKey(m man, at cell) chess.Totals {
	return chess.Worth(chess.Piece(m/pawn), sideOf(m), squareOf[at])
}

// Unmake takes the last move back, in the reverse order.
func (l *LinkedLine) Unmake() {
	linked, lifted, made := &l.linked, &l.lifted[l.made.top()], l.made.pop()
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
	linked.tuned.undo(made.move, made.before, made.captured, made.slot)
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

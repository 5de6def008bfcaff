package chess

import "github.com/boardbench/boardbench/game/chess"

// PlainLine is the plain bitboard for a search. Load it before use.
type PlainLine struct {
	board Plain
	made  history
}

// history is the moves of a line, each with what it takes to undo it.
type history struct {
	moves [chess.MaxPlies]madeMove
	ply   uint
}

type madeMove struct {
	move            chess.Move
	before          state
	moved, captured chess.Piece
}

func (h *history) push() *madeMove {
	if h.ply >= chess.MaxPlies {
		panic(chess.ErrLineFull)
	}
	made := &h.moves[h.ply]
	h.ply++
	return made
}

func (h *history) pop() *madeMove {
	if h.ply == 0 {
		panic(chess.ErrLineEmpty)
	}
	h.ply--
	return &h.moves[h.ply]
}

// Load starts afresh from a position.
func (l *PlainLine) Load(from chess.Position) {
	l.board.Load(from)
	l.made.ply = 0
}

// Moves appends the legal moves.
func (l *PlainLine) Moves(dst []chess.Move) []chess.Move { return l.board.Moves(dst) }

// Captures appends the legal captures and promotions.
func (l *PlainLine) Captures(dst []chess.Capture) []chess.Capture { return l.board.Captures(dst) }

// InCheck reports whether the side to move is in check.
func (l *PlainLine) InCheck() bool { return l.board.InCheck() }

// Activity scores mobility and pawn structure.
func (l *PlainLine) Activity() int { return l.board.Activity() }

// HasFreePawn looks for a pawn that can step ahead, and that no pin could stop.
func (l *PlainLine) HasFreePawn() bool {
	b := &l.board
	free := b.pieces(chess.Pawn, b.toMove) &^ couldBePinned(b.king(b.toMove))
	return forward(free, b.toMove)&^b.occupied() != 0
}

// couldBePinned returns a king's rank and diagonals. On the file, a pawn's step keeps to the line.
func couldBePinned(king chess.Square) uint64 {
	return rays[east][king] | rays[northEast][king] | rays[northWest][king] |
		rays[west][king] | rays[southWest][king] | rays[southEast][king]
}

// Make plays a legal move, and returns what it adds to the mover's totals.
func (l *PlainLine) Make(move chess.Move) chess.Totals {
	b, made, side := &l.board, l.made.push(), l.board.toMove
	made.move, made.before = move, b.state
	made.moved, made.captured = b.play(move)
	return chess.Gain(move, side, made.moved, made.captured)
}

// Unmake takes the last move back.
func (l *PlainLine) Unmake() {
	made := l.made.pop()
	l.board.undo(made.move, made.before, made.moved, made.captured)
}

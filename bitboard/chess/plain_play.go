package chess

import "github.com/boardbench/boardbench/game/chess"

// Play makes a legal move.
func (b *Plain) Play(move chess.Move) {
	side := b.toMove
	moved, captured := b.play(move)
	b.clock.Tick(side, moved == chess.Pawn || captured != chess.Empty)
}

// rookOf returns the rook's part in castling.
func rookOf(kingFrom, kingTo chess.Square) (from, to chess.Square) {
	if kingTo > kingFrom {
		return kingFrom + 3, kingFrom + 1
	}
	return kingFrom - 4, kingFrom - 1
}

// promotionOf returns the kind of piece that a pawn becomes.
func promotionOf(move chess.Move) chess.Piece {
	return chess.Knight + chess.Piece(move.Kind()-chess.ToKnight)
}

// carry moves the pieces for the side to move. It only toggles bits, so a second call takes them back.
func (b *Plain) carry(move chess.Move, moved, captured chess.Piece) {
	side, from, to := b.toMove, bit(move.From()), bit(move.To())
	b.toggle(moved, side, from|to)
	if captured != chess.Empty {
		b.toggle(captured, side^1, to)
	}
	switch move.Kind() {
	case chess.Ordinary, chess.DoublePush:
	case chess.EnPassant:
		b.toggle(chess.Pawn, side^1, forward(to, side^1))
	case chess.Castle:
		rookFrom, rookTo := rookOf(move.From(), move.To())
		b.toggle(chess.Rook, side, bit(rookFrom)|bit(rookTo))
	default:
		b.toggle(chess.Pawn, side, to)
		b.toggle(promotionOf(move), side, to)
	}
}

// play makes a move in place and returns what stood on its two squares.
func (b *Plain) play(move chess.Move) (moved, captured chess.Piece) {
	from, to := move.From(), move.To()
	moved, captured = b.kindAt(from), b.kindAt(to)
	b.carry(move, moved, captured)
	b.castling &= keptRights[from] & keptRights[to]
	b.passed = 0
	if move.Kind() == chess.DoublePush {
		b.passed = (from + to) / 2
	}
	b.toMove ^= 1
	return moved, captured
}

func (b *Plain) undo(move chess.Move, before state, moved, captured chess.Piece) {
	b.state = before
	b.toMove ^= 1
	b.carry(move, moved, captured)
}

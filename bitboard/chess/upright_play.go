package chess

import "github.com/boardbench/boardbench/game/chess"

const everySquare = ^uint64(0)

// wordsOf has, for each kind of piece, all ones in the words that hold it.
var wordsOf = [8]struct{ pawns, knights, diagonal, straight uint64 }{
	chess.Pawn:   {pawns: everySquare},
	chess.Knight: {knights: everySquare},
	chess.Bishop: {diagonal: everySquare},
	chess.Rook:   {straight: everySquare},
	chess.Queen:  {diagonal: everySquare, straight: everySquare},
}

// play writes the position after a move to next, and returns what the move adds to the mover's totals.
//
// Plainly, a switch on the piece picks the word to change, and is often mispredicted. Here every
// word loses the target, and is then XORed with the two squares or with nothing, as a mask says.
func (u *Upright) play(move chess.Move, next *Upright) chess.Totals {
	side, from, to := u.toMove, move.From(), move.To()
	moved, victim := u.kinds[from], u.kinds[to]
	next.kinds = u.kinds
	next.kinds[from], next.kinds[to] = chess.Empty, moved

	both, kept, in := bit(from)|bit(to), ^bit(to), &wordsOf[moved&7]
	next.us, next.them, next.toMove = u.them&kept, u.us^both, side^1
	next.pawns = u.pawns&kept ^ both&in.pawns
	next.knights = u.knights&kept ^ both&in.knights
	next.diagonal = u.diagonal&kept ^ both&in.diagonal
	next.straight = u.straight&kept ^ both&in.straight
	next.rights = u.rights &^ (both | passable)
	if move.Kind() > chess.DoublePush {
		return u.finish(move, next)
	}
	next.rights |= uint64(move.Kind()) << ((from + to) / 2 & 63) // the kind is 1 for a double push, and else 0
	return chess.Worth(moved, side, to) - chess.Worth(moved, side, from) + chess.Worth(victim, side^1, to)
}

// finish does the rest of play for castling, a capture en passant or a promotion.
func (u *Upright) finish(move chess.Move, next *Upright) chess.Totals {
	from, to := move.From(), move.To()
	switch move.Kind() {
	case chess.EnPassant:
		victim := from&56 | to&7 // on the rank that the pawn left, and the file that it reached
		next.us ^= bit(victim)
		next.replace(victim, chess.Empty)
	case chess.Castle:
		rookFrom, rookTo := rookOf(from, to)
		next.them ^= bit(rookFrom) | bit(rookTo)
		next.replace(rookFrom, chess.Empty)
		next.replace(rookTo, chess.Rook)
	default:
		next.replace(to, promotionOf(move))
	}
	return chess.Gain(move, u.toMove, u.kinds[from], u.kinds[to])
}

// replace changes the kind of piece on a square.
func (u *Upright) replace(square chess.Square, kind chess.Piece) {
	was, is := &wordsOf[u.kinds[square]], &wordsOf[kind]
	u.pawns ^= bit(square) & (was.pawns ^ is.pawns)
	u.knights ^= bit(square) & (was.knights ^ is.knights)
	u.diagonal ^= bit(square) & (was.diagonal ^ is.diagonal)
	u.straight ^= bit(square) & (was.straight ^ is.straight)
	u.kinds[square] = kind
}

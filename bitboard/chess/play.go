package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Play makes a legal move.
func (b *Board) Play(move chess.Move) {
	move ^= b.view()
	b.clock.Tick(b.toMove, b.pawns&bit(move.From())|b.them&bit(move.To()) != 0)
	turned := b.turned()
	turned.play(move^turnedView, &b.position)
	b.toMove ^= 1
}

// turnedView is what to XOR with a move to pass between the mover's view and the other side's.
const turnedView = 56 | 56<<6

// turned returns the position as the other side will see it, so that a move has
// only its own squares left to change. The mover is now "them", playing down the board.
func (p *position) turned() position {
	return position{
		us: flip(p.them), them: flip(p.us),
		pawns: flip(p.pawns), knights: flip(p.knights), diagonal: flip(p.diagonal), straight: flip(p.straight),
		rights: flip(p.rights &^ geometry.Rank6), ourKing: p.theirKing ^ 56, theirKing: p.ourKing ^ 56,
	}
}

// play writes a turned position to next, with their move made. Nothing is undone.
func (p *position) play(move chess.Move, next *position) {
	from, to := bit(move.From()), bit(move.To())
	both := from | to
	*next = *p
	next.them, next.rights = p.them^both, p.rights&^both
	if p.us&to != 0 {
		next.remove(to)
	}
	switch {
	case p.pawns&from != 0:
		next.pawns ^= both
	case p.knights&from != 0:
		next.knights ^= both
	case p.theirKing == uint8(move.From()):
		next.theirKing = uint8(move.To())
	default:
		if p.diagonal&from != 0 {
			next.diagonal ^= both
		}
		if p.straight&from != 0 {
			next.straight ^= both
		}
	}
	if move.Kind() == chess.Ordinary {
		return
	}

	switch move.Kind() {
	case chess.DoublePush:
		next.rights |= to << 8
	case chess.EnPassant:
		next.us ^= to << 8
		next.pawns ^= to << 8
	case chess.Castle:
		rook := flip(h1 | f1)
		if to == flip(c1) {
			rook = flip(a1 | d1)
		}
		next.them ^= rook
		next.straight ^= rook
	default:
		next.pawns ^= to
		next.put(promotionOf(move), move.To(), false)
	}
}

// remove takes one of our pieces off the board.
func (p *position) remove(piece uint64) {
	p.us &^= piece
	p.pawns &^= piece
	p.knights &^= piece
	p.diagonal &^= piece
	p.straight &^= piece
}

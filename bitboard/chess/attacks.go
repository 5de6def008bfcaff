package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// InCheck reports whether the side to move is in check.
func (b *Board) InCheck() bool { return b.checkers(b.us|b.them) != 0 }

// Attacks returns the squares that a side attacks, as a set in which a1 is bit 0.
func (b *Board) Attacks(by chess.Color) uint64 {
	pieces, king, attacks := b.us, b.ourKing, geometry.Beside(b.pawns&b.us)<<8
	if by != b.toMove {
		pieces, king, attacks = b.them, b.theirKing, geometry.Beside(b.pawns&b.them)>>8
	}
	attacks |= attack.From[king&63].King | geometry.Knights(b.knights&pieces) | geometry.Slides(b.diagonal&pieces, b.straight&pieces, b.us|b.them)
	if b.toMove == chess.Black {
		return flip(attacks)
	}
	return attacks
}

// Attacked is Attacks, square by square.
func (b *Board) Attacked(by chess.Color) [64]bool { return squaresOf(b.Attacks(by)) }

func squaresOf(set uint64) (squares [64]bool) {
	for ; set != 0; set &= set - 1 {
		squares[first(set)] = true
	}
	return squares
}

// checkers returns those of their pieces in occupied that attack our king.
func (p *position) checkers(occupied uint64) uint64 { return p.attackers(int(p.ourKing), occupied) }

// attackers returns those of their pieces in occupied, but for the king, that attack a
// square. Plainly each piece would be asked. But attacks are mutual: a knight attacks the
// square just if a knight on the square would attack it, and so for every kind.
func (p *position) attackers(square int, occupied uint64) uint64 {
	from := &attack.From[square&63]
	return p.them & occupied & (from.Knight&p.knights | from.Pawn[0]&p.pawns |
		attack.Bishop(square, occupied)&p.diagonal | attack.Rook(square, occupied)&p.straight)
}

// The squares that castling concerns, in the mover's view.
const (
	a1, b1, c1, d1, e1, f1, g1, h1 = 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7
)

// limits works out all that the king's safety demands. Other pieces may move only
// to targets, pinned pieces only along their pin, and the king to kingMoves, which
// includes castling.
func (p *position) limits() (targets, pinned, kingMoves uint64) {
	king := int(p.ourKing & 63)
	from, them, occupied := &attack.From[king], p.them, p.us|p.them
	checkers := (from.Knight&p.knights | from.Pawn[0]&p.pawns) & them
	targets = ^p.us
	// A slider in line with the king checks if nothing is between, and pins if one piece is.
	// That piece may be theirs, which does no harm: only ours are tested against pinned.
	for snipers := (from.BishopRays&p.diagonal | from.RookRays&p.straight) & them; snipers != 0; snipers &= snipers - 1 {
		if between := attack.Between[king][first(snipers)] & occupied; between&(between-1) == 0 {
			if pinned |= between; between == 0 {
				checkers |= snipers & -snipers
			}
		}
	}

	kingMoves = from.King & targets
	if checkers != 0 {
		// A check is met by taking the checker or blocking it. Two are met by the king
		// alone.
		if targets = checkers | attack.Between[king][first(checkers)]; checkers&(checkers-1) != 0 {
			targets = 0
		}
	} else {
		// Castling needs unmoved pieces and a clear way. The plain form has two tests:
		//
		//	p.rights&(e1|h1) == e1|h1 && occupied&(f1|g1) == 0
		//
		// Here the missing rights and the pieces in the way are ORed, and tested once.
		if ^p.rights&(e1|h1)|occupied&(f1|g1) == 0 {
			kingMoves |= g1
		}
		if ^p.rights&(e1|a1)|occupied&(b1|c1|d1) == 0 {
			kingMoves |= c1
		}
	}
	if kingMoves == 0 {
		return targets, pinned, 0
	}

	// Only pieces that could reach the king's surroundings are looked up. The king
	// is lifted off, since it cannot hide behind itself.
	danger := geometry.Beside(p.pawns&them)>>8 | attack.From[p.theirKing&63].King
	for knights := p.knights & them & from.KnightZone; knights != 0; knights &= knights - 1 {
		danger |= attack.From[first(knights)].Knight
	}
	occupied &^= 1 << king
	for sliders := p.diagonal & them & from.DiagonalZone; sliders != 0; sliders &= sliders - 1 {
		danger |= attack.Bishop(first(sliders), occupied)
	}
	for sliders := p.straight & them & from.StraightZone; sliders != 0; sliders &= sliders - 1 {
		danger |= attack.Rook(first(sliders), occupied)
	}
	// The king may not castle across an attacked square: danger on f1 bars g1, and on d1
	// bars c1. That does not hold where g1 or c1 is an ordinary step away.
	crossed := (danger&f1<<1 | danger&d1>>1) &^ from.King
	return targets, pinned, kingMoves &^ (danger | crossed)
}

// enPassant returns our pawns that may capture en passant. Two pieces leave a rank
// at once, which no pin foresees, so each capture is simply tried.
func (p *position) enPassant() (pawns uint64) {
	passed := p.rights & geometry.Rank6
	for tries := p.enPassantTries(); tries != 0; tries &= tries - 1 {
		// The XORs lift our pawn, put it on the passed square, and lift theirs from below
		// that.
		if pawn := tries & -tries; p.checkers((p.us|p.them)^pawn^passed^passed>>8) == 0 {
			pawns |= pawn
		}
	}
	return pawns
}

func (p *position) enPassantTries() uint64 {
	return geometry.Beside(p.rights&geometry.Rank6) >> 8 & p.pawns & p.us
}

package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Captures appends the legal captures and promotions.
func (u *Upright) Captures(dst []chess.Capture) []chess.Capture {
	reach := geometry.Knights(u.knights&u.us) | geometry.Slides(u.diagonal&u.us, u.straight&u.us, u.us|u.them)
	return u.captures(dst, reach)
}

// captures starts from the victims, and looks outward from each for its attackers. Few pieces are
// attacked, so that is less work than asking every piece. reach is that of our knights and sliders.
func (u *Upright) captures(dst []chess.Capture, reach uint64) []chess.Capture {
	start, side, occupied := len(dst), u.toMove&1, u.us|u.them
	stepped := ahead(u.pawns&u.us, side)
	if stepped&lastRanks|geometry.Beside(stepped)&u.rights&passable != 0 {
		return u.capturesAmongMoves(dst)
	}
	for victims := (reach | geometry.Beside(stepped)) & u.them; victims != 0; victims &= victims - 1 {
		to := first(victims)
		for from := u.attackers(to, side, u.us, occupied); from != 0; from &= from - 1 {
			dst = append(dst, u.newCapture(first(from), to))
		}
	}
	king := first(u.us&u.kings()) & 63
	if len(dst) > start {
		dst = u.keepLegal(dst, start, king)
	}
	// The king is lifted off, since it cannot hide behind itself.
	for victims := attack.From[king].King & u.them; victims != 0; victims &= victims - 1 {
		to := first(victims) & 63
		if u.attackers(to, side^1, u.them, occupied&^(1<<king))|attack.From[to].King&u.them&u.kings() == 0 {
			dst = append(dst, u.newCapture(king, to))
		}
	}
	return dst
}

func (u *Upright) newCapture(from, to int) chess.Capture {
	move := chess.NewMove(chess.Square(from), chess.Square(to), chess.Ordinary)
	return chess.NewCapture(move, u.kinds[from&63], u.kinds[to&63])
}

// capturesAmongMoves serves the rare positions in which a pawn might promote or capture en passant.
func (u *Upright) capturesAmongMoves(dst []chess.Capture) []chess.Capture {
	var storage [256]chess.Move
	for _, move := range u.moves(storage[:0]) {
		victim := u.kinds[move.To()]
		if move.Kind() == chess.EnPassant {
			victim = chess.Pawn
		}
		if victim != chess.Empty || move.Kind() >= chess.ToKnight {
			dst = append(dst, chess.NewCapture(move, u.kinds[move.From()], victim))
		}
	}
	return dst
}

// keepLegal drops those captures from start on that leave a pin or ignore a check.
func (w *words) keepLegal(captures []chess.Capture, start, king int) []chess.Capture {
	from, occupied := &attack.From[king&63], w.us|w.them
	targets, pinned := everySquare, uint64(0)
	leapers := from.Knight&w.knights | from.Pawn[w.toMove&1]&w.pawns
	for checkers := leapers & w.them; checkers != 0; checkers &= checkers - 1 {
		targets &= checkers & -checkers
	}
	sliders := from.BishopRays&w.diagonal | from.RookRays&w.straight
	for snipers := sliders & w.them; snipers != 0; snipers &= snipers - 1 {
		if shields := attack.Between[king&63][first(snipers)] & occupied; shields == 0 {
			targets &= snipers & -snipers
		} else if shields&(shields-1) == 0 {
			pinned |= shields & w.us
		}
	}
	if pinned|^targets == 0 {
		return captures
	}
	kept := captures[:start]
	for _, capture := range captures[start:] {
		if move := capture.Move(); bit(move.To())&targets&allowed(king, bit(move.From()), pinned) != 0 {
			kept = append(kept, capture)
		}
	}
	return kept
}

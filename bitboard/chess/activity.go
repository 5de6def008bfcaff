package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Activity scores mobility and pawn structure, for the side to move.
func (u *Upright) Activity() int {
	ours, _ := u.mobility(u.us)
	theirs, _ := u.mobility(u.them)
	return ours - theirs + u.forMover(structure(u.pawnsByColor()))
}

func (w *words) forMover(forWhite int) int { return forWhite * (1 - 2*int(w.toMove)) }

// mobility counts each piece's moves as the size of a set. reach is the union of those sets.
func (w *words) mobility(own uint64) (score int, reach uint64) {
	occupied, open := w.us|w.them, ^own
	add := func(moves uint64, worth int) {
		score += worth * bits.OnesCount64(moves)
		reach |= moves
	}
	for movers := w.knights & own; movers != 0; movers &= movers - 1 {
		add(attack.From[first(movers)&63].Knight&open, chess.KnightMove)
	}
	for movers := w.diagonal & own; movers != 0; movers &= movers - 1 {
		add(attack.Bishop(first(movers), occupied)&open, chess.DiagonalMove)
	}
	for movers := w.straight & own; movers != 0; movers &= movers - 1 {
		add(attack.Rook(first(movers), occupied)&open, chess.StraightMove)
	}
	return score, reach
}

func (w *words) pawnsByColor() (white, black uint64) {
	white, black = w.pawns&w.us, w.pawns&w.them
	if w.toMove == chess.Black {
		return black, white
	}
	return white, black
}

// structure scores the pawns for White.
func structure(white, black uint64) int {
	return structureOf(white, black) - structureOf(flip(black), flip(white))
}

// structureOf scores all the pawns that move up the board at once. A pawn is doubled if it
// is behind another of ours, isolated if no file beside it has one of ours, and passed if
// none of theirs is ahead of it on its file or the two beside.
func structureOf(ours, theirs uint64) int {
	behind := downward(ours) >> 8
	files := (behind & geometry.Rank1) * geometry.FileA // every file that has a pawn, whole
	score := chess.DoubledPawn*bits.OnesCount64(ours&behind) + chess.IsolatedPawn*bits.OnesCount64(ours&^geometry.Beside(files))
	guarded := downward(theirs) >> 8
	for passed := ours &^ (guarded | geometry.Beside(guarded)); passed != 0; passed &= passed - 1 {
		score += chess.PassedPawn(first(passed) / 8)
	}
	return score
}

// downward smears a set down to rank 1. The plain form is set |= set>>8, seven
// times; each step here doubles the distance that is covered.
func downward(set uint64) uint64 {
	set |= set >> 8
	set |= set >> 16
	return set | set>>32
}

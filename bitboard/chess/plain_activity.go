package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Activity scores mobility and pawn structure, for the side to move.
func (b *Plain) Activity() int {
	us, them := b.toMove&1, ^b.toMove&1
	return b.mobility(us) - b.mobility(them) + b.structure(us) - b.structure(them)
}

// mobility counts each piece's moves as the size of a set.
func (b *Plain) mobility(side chess.Color) (score int) {
	ours := b.sides[side]
	for set := b.kinds[chess.Knight] & ours; set != 0; set &= set - 1 {
		score += chess.KnightMove * bits.OnesCount64(knightTargets[lowest(set)]&^ours)
	}
	for set := b.diagonal() & ours; set != 0; set &= set - 1 {
		score += chess.DiagonalMove * bits.OnesCount64(b.slides(lowest(set), northEast)&^ours)
	}
	for set := b.straight() & ours; set != 0; set &= set - 1 {
		score += chess.StraightMove * bits.OnesCount64(b.slides(lowest(set), east)&^ours)
	}
	return score
}

// structure tests each pawn against masks of its file and those beside it.
func (b *Plain) structure(side chess.Color) (score int) {
	ours, theirs := b.pieces(chess.Pawn, side), b.pieces(chess.Pawn, side^1)
	for set := ours; set != 0; set &= set - 1 {
		at := lowest(set)
		file, ahead, rank := uint64(geometry.FileA)<<(at%8), rays[north][at], int(at/8)
		if side == chess.Black {
			ahead, rank = rays[south][at], 7-rank
		}
		if ours&ahead != 0 {
			score += chess.DoubledPawn
		}
		if ours&geometry.Beside(file) == 0 {
			score += chess.IsolatedPawn
		}
		if theirs&(ahead|geometry.Beside(ahead)) == 0 {
			score += chess.PassedPawn(rank)
		}
	}
	return score
}

package othello

import (
	"slices"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// HasAVX512 reports whether this CPU and this build can run the assembly for the AVX-512 of
// Ice Lake, Zen 4 or later. It is false under the purego build tag.
func HasAVX512() bool { return hasAVX512 }

// AVX512Board is a Board that uses AVX-512, or is an AVX2Board if that cannot run here.
type AVX512Board struct{ AVX2Board }

// NewAVX512Solver is NewSolver with the widest assembly that can run here.
func NewAVX512Solver(tableBits int) othello.Solver {
	return &solver{tree: tree{avx2: hasAVX2, avx512: hasAVX512}, table: endgame.NewTable(tableBits)}
}

// Moves appends the legal moves, in ascending order. It may write to dst's spare capacity.
func (b *AVX512Board) Moves(dst []othello.Square) []othello.Square {
	if !hasAVX512 {
		return b.AVX2Board.Moves(dst)
	}
	dst = slices.Grow(dst, 64)
	return dst[:len(dst)+listMovesAVX512(b.ours, b.theirs, dst[len(dst):])]
}

// Flips appends the discs that a move would turn. It may write to dst's spare capacity.
func (b *AVX512Board) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	if !hasAVX512 {
		return b.AVX2Board.Flips(move, dst)
	}
	dst = slices.Grow(dst, 64)
	return dst[:len(dst)+listFlipsAVX512(b.ours, b.theirs, uint64(move&63), dst[len(dst):])]
}

// Perft counts the sequences of depth plies, without playing the last.
func (b *AVX512Board) Perft(depth int) uint64 { return b.perftInBatches(depth, hasAVX512) }

// Playout returns the score of random play to the end.
func (b *AVX512Board) Playout(dice othello.Dice) int { return b.playout(dice, hasAVX512) }

package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

//go:generate go run -C internal/asm . -out ../../kernels_amd64.s

// HasAVX2 reports whether this CPU and this build can run the assembly, which needs AVX2,
// BMI1 and BMI2. It is false under the purego build tag.
func HasAVX2() bool { return hasAVX2 }

// AVX2Board is a Board that uses assembly, or the portable code if that cannot run here.
type AVX2Board struct{ Board }

// NewAVX2Solver is NewSolver with assembly, if that can run here.
func NewAVX2Solver(tableBits int) othello.Solver {
	return &solver{tree: tree{avx2: hasAVX2}, table: endgame.NewTable(tableBits)}
}

// MoveSet returns the legal moves as a set in which a1 is bit 0.
func (b *AVX2Board) MoveSet() uint64 {
	if !hasAVX2 {
		return b.Board.MoveSet()
	}
	return movesAVX2(b.ours, b.theirs)
}

// FlipSet returns the discs that a move would turn, as such a set.
func (b *AVX2Board) FlipSet(move othello.Square) uint64 {
	if !hasAVX2 {
		return b.Board.FlipSet(move)
	}
	return flipsAVX2(b.ours, b.theirs, uint64(move&63))
}

// Moves appends the legal moves, in ascending order.
func (b *AVX2Board) Moves(dst []othello.Square) []othello.Square {
	return appendSquares(dst, b.MoveSet())
}

// Flips appends the discs that a move would turn.
func (b *AVX2Board) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	return appendSquares(dst, b.FlipSet(move))
}

// Perft counts the sequences of depth plies, without playing the last.
func (b *AVX2Board) Perft(depth int) uint64 { return b.perftInBatches(depth, false) }

func (b *AVX2Board) perftInBatches(depth int, avx512 bool) uint64 {
	if !hasAVX2 || depth < 2 {
		return b.Board.Perft(depth)
	}
	root := batch{size: 1, avx512: avx512}
	root.ours[0], root.theirs[0], root.moves[0] = b.ours, b.theirs, b.MoveSet()
	return root.perft(depth)
}

// Playout returns the score of random play to the end.
func (b *AVX2Board) Playout(dice othello.Dice) int { return b.playout(dice, false) }

func (b *AVX2Board) playout(dice othello.Dice, avx512 bool) int {
	if !hasAVX2 {
		return b.Board.Playout(dice)
	}
	ours, theirs, set := b.ours, b.theirs, b.MoveSet()
	for sign := 1; ; sign = -sign {
		if set != 0 && avx512 {
			ours, theirs, set = playNthAVX512(ours, theirs, set, dice.Roll(bits.OnesCount64(set)))
		} else if set != 0 {
			ours, theirs, set = playNthAVX2(ours, theirs, set, dice.Roll(bits.OnesCount64(set)))
		} else if set = movesAVX2(theirs, ours); set != 0 {
			ours, theirs = theirs, ours
		} else {
			return sign * score(ours, theirs)
		}
	}
}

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
func (b *AVX2Board) Perft(depth int) uint64 {
	if !hasAVX2 || depth < 2 {
		return b.Board.Perft(depth)
	}
	root := batch{size: 1}
	root.ours[0], root.theirs[0], root.moves[0] = b.ours, b.theirs, b.MoveSet()
	return root.perft(depth)
}

const batchSize = 256

// batch holds positions of one ply, so that four at a time fill a vector, whether or not
// they are siblings. The assembly knows its layout.
type batch struct {
	ours, theirs, moves [batchSize]uint64
	size                int
}

// perft takes positions with their legal moves, and a depth of at least 2.
func (b *batch) perft(depth int) (nodes uint64) {
	var next batch
	size := 0
	for i := range b.size {
		ours, theirs, set := b.ours[i], b.theirs[i], b.moves[i]
		if set == 0 && moves(theirs, ours) == 0 {
			continue
		}
		if size > batchSize-64 {
			nodes += next.play(size, depth-1)
			size = 0
		}
		for more := true; more; more = set != 0 { // an empty set gives one empty move, a pass
			at := uint(size) % batchSize
			next.ours[at], next.theirs[at], next.moves[at] = ours, theirs, set&-set
			set &= set - 1
			size++
		}
	}
	return nodes + next.play(size, depth-1)
}

// play takes positions with one move each, and counts the sequences that follow those moves.
func (b *batch) play(size, depth int) uint64 {
	if size == 0 {
		return 0
	}
	b.size = size
	for i := size; i%4 != 0; i++ {
		b.ours[i], b.theirs[i], b.moves[i] = 0, 0, 0
	}
	nodes, stuck := playBatchAVX2(b, size)
	if depth > 1 {
		return b.perft(depth)
	}
	if padding := -size & 3; stuck > padding {
		for i, set := range b.moves[:size] {
			if set == 0 && moves(b.theirs[i], b.ours[i]) != 0 {
				nodes++
			}
		}
	}
	return nodes
}

// Playout returns the score of random play to the end.
func (b *AVX2Board) Playout(dice othello.Dice) int {
	if !hasAVX2 {
		return b.Board.Playout(dice)
	}
	ours, theirs, set := b.ours, b.theirs, b.MoveSet()
	for sign := 1; ; sign = -sign {
		if set != 0 {
			ours, theirs, set = playNthAVX2(ours, theirs, set, dice.Roll(bits.OnesCount64(set)))
		} else if set = movesAVX2(theirs, ours); set != 0 {
			ours, theirs = theirs, ours
		} else {
			return sign * score(ours, theirs)
		}
	}
}

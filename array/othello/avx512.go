package othello

import (
	"math/bits"
	"slices"

	"github.com/boardbench/boardbench/game/othello"
)

//go:generate go run -C internal/asm . -out ../../kernels_amd64.s

// HasAVX512 reports whether this CPU and this build can run the assembly, which needs the
// AVX-512 of Ice Lake, Zen 4 or later. It is false under the purego build tag.
func HasAVX512() bool { return hasAVX512 }

// AVX512Board is an array that fits one AVX-512 register. Load it before use.
type AVX512Board struct {
	cells  cells
	toMove othello.Disc
}

// cells has a word for each row and a byte for each cell, seen by the side to move. An empty one is 0.
type cells [8]uint64

const ourCell, theirCell = 1, 255

// Load replaces the position. It panics unless [HasAVX512].
func (b *AVX512Board) Load(from othello.Position) {
	if !hasAVX512 {
		panic("othello: AVX512Board cannot run on this CPU or in this build")
	}
	var byDisc [4]uint64
	byDisc[from.ToMove&3], byDisc[from.ToMove.Other()&3] = ourCell, theirCell
	*b = AVX512Board{toMove: from.ToMove}
	for square, disc := range &from.Discs {
		b.cells[square/8] |= byDisc[disc&3] << (square % 8 * 8)
	}
}

// Position returns the position.
func (b *AVX512Board) Position() othello.Position {
	to, byCell := othello.Position{ToMove: b.toMove}, [4]othello.Disc{ourCell: b.toMove, theirCell & 3: b.toMove.Other()}
	for square := range to.Discs {
		to.Discs[square] = byCell[b.cells[square/8]>>(square%8*8)&3]
	}
	return to
}

// Moves appends the legal moves, in ascending order. It may write to dst's spare capacity.
func (b *AVX512Board) Moves(dst []othello.Square) []othello.Square {
	dst = slices.Grow(dst, 64)
	return dst[:len(dst)+listMovesAVX512(&b.cells, dst[len(dst):])]
}

// Flips appends the discs that a move would turn. It may write to dst's spare capacity.
func (b *AVX512Board) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	dst = slices.Grow(dst, 64)
	return dst[:len(dst)+listFlipsAVX512(&b.cells, uint64(move&63), dst[len(dst):])]
}

// Play makes a legal move.
func (b *AVX512Board) Play(move othello.Square) {
	playAVX512(&b.cells, uint64(move&63))
	b.toMove = b.toMove.Other()
}

// Pass hands the turn over.
func (b *AVX512Board) Pass() { *b = AVX512Board{b.cells.passed(), b.toMove.Other()} }

// passed negates each cell. A disc is odd, and 1 and 255 differ by an XOR with 254.
func (c *cells) passed() (to cells) {
	for i, row := range c {
		to[i] = row ^ row&eachCell*254
	}
	return to
}

// Over reports whether neither side can move.
func (b *AVX512Board) Over() bool {
	passed := b.cells.passed()
	return movesAVX512(&b.cells)|movesAVX512(&passed) == 0
}

// Score is the final score of the discs, for the side to move.
func (b *AVX512Board) Score() int { return b.cells.score() }

func (c *cells) score() int {
	var discs, theirs uint64
	for _, row := range c {
		discs, theirs = discs+row&eachCell, theirs+row>>7&eachCell
	}
	return othello.FinalScore(sum(discs-theirs), sum(theirs))
}

// Perft counts the sequences of depth plies, without playing the last.
func (b *AVX512Board) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return b.cells.perft(movesAVX512(&b.cells), depth)
}

// perft takes the legal moves, and a depth of at least 1.
func (c *cells) perft(set uint64, depth int) (nodes uint64) {
	switch {
	case set == 0:
		passed := c.passed()
		if set = movesAVX512(&passed); set == 0 {
			return 0
		} else if depth == 1 {
			return 1
		}
		return passed.perft(set, depth-1)
	case depth == 1:
		return uint64(bits.OnesCount64(set))
	case depth == 2:
		return countRepliesAVX512(c, set)
	}
	var next cells // declared in the loop, it would escape to the heap
	for ; set != 0; set &= set - 1 {
		next = *c
		nodes += next.perft(playNthAVX512(&next, set, 0), depth-1)
	}
	return nodes
}

// Playout returns the score of random play to the end.
func (b *AVX512Board) Playout(dice othello.Dice) int {
	game, set := b.cells, movesAVX512(&b.cells)
	for sign := 1; ; sign = -sign {
		if set != 0 {
			set = playNthAVX512(&game, set, dice.Roll(bits.OnesCount64(set)))
			continue
		}
		game = game.passed()
		if set = movesAVX512(&game); set == 0 {
			return -sign * game.score()
		}
	}
}

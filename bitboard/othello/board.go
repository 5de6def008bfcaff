// Package othello plays Othello on bitboards: a word for each side, and a bit for each square.
//
//	    a  b  c  d  e  f  g  h
//	1   0  1  2  3  4  5  6  7
//	2   8  9 10 11 12 13 14 15
//	    :                    :
//	8  56 57 58 59 60 61 62 63
//
// Plain loops over the eight directions. Board writes them out, and looks flips up.
//
// Of a set x, x&-x is the lowest bit, and x&(x-1) is the rest.
//
// A mask such as &7 or &63 on an index or a shift count that is already in range changes
// nothing. It shows the compiler the range, which spares a bounds check, or the test for a
// shift past the end of the word.
package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

const (
	row1    uint64 = 0xff
	row8           = row1 << 56
	columnA uint64 = 0x0101010101010101
	columnH        = columnA << 7
	corners        = (row1 | row8) & (columnA | columnH)
)

// Board is the tuned bitboard. Load it before use.
type Board struct {
	ours, theirs uint64 // of the side to move, and of the other
	toMove       othello.Disc
}

// Load replaces the position.
func (b *Board) Load(from othello.Position) {
	var sets [3]uint64
	for square, disc := range &from.Discs {
		sets[disc] |= 1 << square
	}
	*b = Board{sets[from.ToMove], sets[from.ToMove.Other()], from.ToMove}
}

// Position returns the position.
func (b *Board) Position() othello.Position {
	to := othello.Position{ToMove: b.toMove}
	for square := range to.Discs {
		to.Discs[square] = othello.Disc(b.ours>>square&1)*b.toMove + othello.Disc(b.theirs>>square&1)*b.toMove.Other()
	}
	return to
}

// Pass hands the turn over.
func (b *Board) Pass() { *b = Board{b.theirs, b.ours, b.toMove.Other()} }

// Over reports whether neither side can move.
func (b *Board) Over() bool { return moves(b.ours, b.theirs)|moves(b.theirs, b.ours) == 0 }

// Score is the final score of the discs, for the side to move.
func (b *Board) Score() int { return score(b.ours, b.theirs) }

func score(ours, theirs uint64) int {
	return othello.FinalScore(bits.OnesCount64(ours), bits.OnesCount64(theirs))
}

// first returns the lowest square of a set that is not empty.
func first(set uint64) othello.Square { return othello.Square(bits.TrailingZeros64(set)) }

package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

// Plain is the bitboard that one writes first, and the twin of the plain array. Load it before use.
type Plain struct {
	ours, theirs uint64 // of the side to move, and of the other
	toMove       othello.Disc
}

// step is a direction: what it adds to a square's number, and the squares that it can lead to.
type step struct {
	by   int
	onto uint64
}

var steps = [8]step{
	{1, ^columnA}, {7, ^(row1 | columnH)}, {8, ^row1}, {9, ^(row1 | columnA)},
	{-1, ^columnH}, {-7, ^(row8 | columnA)}, {-8, ^row8}, {-9, ^(row8 | columnH)},
}

// from takes the step from every square of a set. A rotation is a shift that goes either way,
// and the mask drops whatever left the board at one edge and came back at another.
func (s step) from(set uint64) uint64 { return bits.RotateLeft64(set, s.by) & s.onto }

// Load replaces the position.
func (b *Plain) Load(from othello.Position) {
	var sets [3]uint64
	for square, disc := range &from.Discs {
		sets[disc] |= 1 << square
	}
	b.ours, b.theirs, b.toMove = sets[from.ToMove], sets[from.ToMove.Other()], from.ToMove
}

// Position returns the position.
func (b *Plain) Position() othello.Position {
	to := othello.Position{ToMove: b.toMove}
	for set := b.ours; set != 0; set &= set - 1 {
		to.Discs[first(set)] = b.toMove
	}
	for set := b.theirs; set != 0; set &= set - 1 {
		to.Discs[first(set)] = b.toMove.Other()
	}
	return to
}

// Pass hands the turn over.
func (b *Plain) Pass() { b.ours, b.theirs, b.toMove = b.theirs, b.ours, b.toMove.Other() }

// Over reports whether neither side can move.
func (b *Plain) Over() bool {
	passed := *b
	passed.Pass()
	return b.moveSet() == 0 && passed.moveSet() == 0
}

// Score is the final score of the discs, for the side to move.
func (b *Plain) Score() int {
	return othello.FinalScore(bits.OnesCount64(b.ours), bits.OnesCount64(b.theirs))
}

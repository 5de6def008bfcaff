package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

// inner is all but columns a and h. Only there can a disc be outflanked along a row or a
// diagonal, so a run of such discs never wraps around the edge.
const inner = 0x7e7e7e7e7e7e7e7e

// beyondUp returns the squares just past the runs of their discs that start beside ours,
// in one direction. A run has at most six discs, so the plain form is:
//
//	for range 6 { run |= (ours | run) << step & theirs }
//
// Here the last four steps are taken two at a time, over pairs of their discs.
func beyondUp(ours, theirs uint64, step uint) uint64 {
	pairs := theirs & (theirs << step)
	run := ours << step & theirs
	run |= run << step & theirs
	run |= run << (2 * step) & pairs
	run |= run << (2 * step) & pairs
	return run << step
}

// beyondDown is beyondUp in the opposite direction.
func beyondDown(ours, theirs uint64, step uint) uint64 {
	pairs := theirs & (theirs << step) >> step
	run := ours >> step & theirs
	run |= run >> step & theirs
	run |= run >> (2 * step) & pairs
	run |= run >> (2 * step) & pairs
	return run >> step
}

func moves(ours, theirs uint64) uint64 {
	within := theirs & inner
	// This serves for beyondUp(ours, within, 1). Adding the first disc of a run carries
	// through the run, and sets the bit just past it. Other runs stay, and are dropped at
	// the end.
	set := within + ours<<1&within
	set |= beyondDown(ours, within, 1)
	set |= beyondUp(ours, within, 7) | beyondDown(ours, within, 7)
	set |= beyondUp(ours, within, 9) | beyondDown(ours, within, 9)
	set |= beyondUp(ours, theirs, 8) | beyondDown(ours, theirs, 8)
	return set &^ (ours | theirs)
}

// flips would plainly walk eight rays from the move. Instead it gathers each of the four
// lines into a byte, and looks up what turns there.
func flips(ours, theirs uint64, move othello.Square) uint64 {
	s := &spots[move&63]
	return s.across.flips(ours, theirs, s.row, byColumn) |
		s.across.flips(ours, theirs, s.diagonal, byColumn) |
		s.across.flips(ours, theirs, s.antidiagonal, byColumn) |
		s.down.flips(ours, theirs, s.column, s.byRow)
}

// MoveSet returns the legal moves as a set in which a1 is bit 0.
func (b *Board) MoveSet() uint64 { return moves(b.ours, b.theirs) }

// FlipSet returns the discs that a move would turn, as such a set.
func (b *Board) FlipSet(move othello.Square) uint64 { return flips(b.ours, b.theirs, move) }

// Moves appends the legal moves, in ascending order.
func (b *Board) Moves(dst []othello.Square) []othello.Square { return appendSquares(dst, b.MoveSet()) }

// Flips appends the discs that a move would turn.
func (b *Board) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	return appendSquares(dst, b.FlipSet(move))
}

// appendSquares writes eight squares whatever the set's size, and keeps as many as it has.
// That spares a loop whose length is hard to predict, and may write to dst's spare capacity.
func appendSquares(dst []othello.Square, set uint64) []othello.Square {
	for cap(dst)-len(dst) >= 8 {
		n, room := bits.OnesCount64(set), (*[8]othello.Square)(dst[len(dst):len(dst)+8])
		take := func(i int) { room[i], set = first(set), set&(set-1) }
		take(0)
		take(1)
		take(2)
		take(3)
		take(4)
		take(5)
		take(6)
		take(7)
		if dst = dst[:len(dst)+min(n, 8)]; set == 0 {
			return dst
		}
	}
	for ; set != 0; set &= set - 1 {
		dst = append(dst, first(set))
	}
	return dst
}

// Play makes a legal move.
func (b *Board) Play(move othello.Square) {
	b.ours, b.theirs = play(b.ours, b.theirs, move)
	b.toMove = b.toMove.Other()
}

// play returns the two sides after a move, the next to move first.
func play(ours, theirs uint64, move othello.Square) (uint64, uint64) {
	turned := flips(ours, theirs, move)
	return theirs ^ turned, ours | turned | spots[move&63].bit
}

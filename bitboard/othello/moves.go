package othello

import "github.com/boardbench/boardbench/game/othello"

// inner is all but columns a and h. Only there can a disc be outflanked along a row or a
// diagonal, so a run of such discs never wraps around the edge.
const inner = 0x7e7e7e7e7e7e7e7e

// runs returns their discs that lie in unbroken runs from some squares, each way along a line.
func runs(from, theirs uint64, step uint) (up, down uint64) {
	for range 6 {
		up |= (from | up) << step & theirs
		down |= (from | down) >> step & theirs
	}
	return up, down
}

var lines = [4]struct {
	step uint
	mask uint64
}{{1, inner}, {7, inner}, {8, ^uint64(0)}, {9, inner}}

func moves(ours, theirs uint64) (set uint64) {
	for _, line := range &lines {
		up, down := runs(ours, theirs&line.mask, line.step)
		set |= up<<line.step | down>>line.step
	}
	return set &^ (ours | theirs)
}

func flips(ours, theirs uint64, move othello.Square) (set uint64) {
	for _, line := range &lines {
		up, down := runs(1<<move, theirs&line.mask, line.step)
		if up<<line.step&ours != 0 {
			set |= up
		}
		if down>>line.step&ours != 0 {
			set |= down
		}
	}
	return set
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

func appendSquares(dst []othello.Square, set uint64) []othello.Square {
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
	return theirs ^ turned, ours | turned | 1<<move
}

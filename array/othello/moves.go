package othello

import "github.com/boardbench/boardbench/game/othello"

// outflanked counts their discs between a cell and the next of ours, one way.
func (b *Board) outflanked(from, step int) (n int) {
	at := from + step
	for ; b.cells[at] == b.toMove.Other(); at += step {
		n++
	}
	if n > 0 && b.cells[at] == b.toMove {
		return n
	}
	return 0
}

func (b *Board) isMove(square othello.Square) bool {
	if from := cellOf(square); b.cells[from] == othello.Empty {
		for _, step := range &steps {
			if b.outflanked(from, step) > 0 {
				return true
			}
		}
	}
	return false
}

// Moves appends the legal moves, in ascending order.
func (b *Board) Moves(dst []othello.Square) []othello.Square {
	for square := range othello.Square(64) {
		if b.isMove(square) {
			dst = append(dst, square)
		}
	}
	return dst
}

func (b *Board) countMoves() (n int) {
	for square := range othello.Square(64) {
		if b.isMove(square) {
			n++
		}
	}
	return n
}

// Flips appends the discs that a move would turn.
func (b *Board) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	from := cellOf(move)
	for _, step := range &steps {
		for n, at := b.outflanked(from, step), from+step; n > 0; n, at = n-1, at+step {
			dst = append(dst, othello.Square(at-9-at/9))
		}
	}
	return dst
}

// Play makes a legal move.
func (b *Board) Play(move othello.Square) {
	from := cellOf(move)
	for _, step := range &steps {
		for n, at := b.outflanked(from, step), from+step; n > 0; n, at = n-1, at+step {
			b.cells[at] = b.toMove
		}
	}
	b.cells[from] = b.toMove
	b.Pass()
}

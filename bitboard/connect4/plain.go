package connect4

import "github.com/boardbench/boardbench/game/connect4"

// Plain is the bitboard that one writes first, and the twin of the array's Board. Its zero
// value is empty.
type Plain struct {
	discs   [2]uint64 // by player
	heights [width]uint8
	plies   uint8
}

func bitAt(column, row int) uint64 { return 1 << ((column*stride + row) & 63) }

// CanDrop reports whether a column has room.
func (b *Plain) CanDrop(column int) bool { return b.heights[column] < height }

// Drop plays in a column.
func (b *Plain) Drop(column int) {
	b.discs[b.plies&1] |= bitAt(column, int(b.heights[column]))
	b.heights[column]++
	b.plies++
}

// lift takes back the last disc, which is on top of a column.
func (b *Plain) lift(column int) {
	b.heights[column]--
	b.plies--
	b.discs[b.plies&1] &^= bitAt(column, int(b.heights[column]))
}

// Outcome says how the game stands.
func (b *Plain) Outcome() connect4.Outcome {
	return connect4.OutcomeAfter(int(b.plies), b.plies >= 7 && b.lastWon())
}

func (b *Plain) lastWon() bool {
	discs := b.discs[b.plies&1^1]
	return hasFour(discs, 1) ||
		hasFour(discs, stride) ||
		hasFour(discs, stride+1) ||
		hasFour(discs, stride-1)
}

// hasFour looks in one direction for a pair of discs, and another pair two steps on.
func hasFour(discs uint64, step uint) bool {
	pairs := discs & (discs >> step)
	return pairs&(pairs>>(2*step)) != 0
}

// Mirror swaps left and right.
func (b *Plain) Mirror() {
	image := Plain{plies: b.plies}
	for column := range width {
		opposite := width - 1 - column
		for player, discs := range b.discs {
			image.discs[player] |= (discs >> (column * stride) & leftColumn) << (opposite * stride)
		}
		image.heights[opposite] = b.heights[column]
	}
	*b = image
}

// Equal reports whether another board has the same discs.
func (b *Plain) Equal(other connect4.Board) bool { return b.Key() == other.Key() }

// Perft counts the sequences of depth moves.
func (b *Plain) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	work := *b
	return work.perft(depth)
}

func (b *Plain) perft(depth int) (nodes uint64) {
	for column := range width {
		switch {
		case !b.CanDrop(column):
		case depth == 1:
			nodes++
		default:
			if b.Drop(column); !b.lastWon() {
				nodes += b.perft(depth - 1)
			}
			b.lift(column)
		}
	}
	return nodes
}

func (b *Plain) filled() uint64 { return b.discs[0] | b.discs[1] }

// Key identifies the position. Adding bottomRow carries a 1 to the top of each column's discs.
func (b *Plain) Key() connect4.Key { return connect4.Key(b.discs[0] | (b.filled() + bottomRow)) }

// Hashes returns a hash function's two values, as [Board] works them out.
func (b *Plain) Hashes(hash connect4.Hash) (first, second uint64) {
	same := Board{mover: b.discs[b.plies&1], filled: b.filled()}
	return same.Hashes(hash)
}

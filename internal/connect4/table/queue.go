package table

import "math/bits"

// Queue hands out a node's moves, those that make the most threats first, and
// among equals the lowest place. It is a bucket sort in one word: a byte for each
// number of threats, and in it a bit for each place. So it takes no branch, and
// moves after a cut-off cost nothing.
type Queue uint64

// With adds a move. Its place and its threats must both be below 8.
func (q Queue) With(place, threats uint) Queue { return q | 1<<((8*(7-threats)+place)&63) }

// First returns the best move of a queue that is not empty.
func (q Queue) First() (place, threats uint) {
	bit := uint(bits.TrailingZeros64(uint64(q)))
	return bit % 8, 7 - bit/8
}

// Rest drops the best move.
func (q Queue) Rest() Queue { return q & (q - 1) }

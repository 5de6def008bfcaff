// Package shuffle puts inputs in a new order between timed passes, and remembers
// where each came from, so that a checksum need not depend on the order.
package shuffle

import (
	"math/bits"
	"math/rand/v2"
)

// Order holds, for each place, the original index of the input that is now there.
type Order []int32

// NewOrder returns the original order of n inputs.
func NewOrder(n int) Order {
	order := make(Order, n)
	order.Draw(0)
	return order
}

// Draw sets the order that belongs to an edition. Edition 0 is the original.
func (o Order) Draw(edition uint64) {
	for i := range o {
		o[i] = int32(i)
	}
	Along(o, make([]struct{}, len(o)), edition)
}

// Along shuffles inputs further, and their order with them. Edition 0 moves nothing.
// It works from the front, which leaves the caches much as a pass would.
func Along[T any](o Order, inputs []T, edition uint64) {
	if edition == 0 {
		return
	}
	var random rand.PCG // rand.Shuffle would take three times as long
	random.Seed(edition, 3)
	for i := range inputs {
		ahead, _ := bits.Mul64(random.Uint64(), uint64(len(inputs)-i))
		j := i + int(ahead)
		inputs[i], inputs[j] = inputs[j], inputs[i]
		o[i], o[j] = o[j], o[i]
	}
}

// Undo lists a value for each place, in the original order.
func (o Order) Undo(value func(at int) uint64) []uint64 {
	values := make([]uint64, len(o))
	for at, original := range o {
		values[original] = value(at)
	}
	return values
}

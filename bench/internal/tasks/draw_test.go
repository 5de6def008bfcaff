package tasks

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPuzzlesDifferAndLieWithinTheirBounds(t *testing.T) {
	puzzles := Puzzles[uint64, uint64]{
		Count: 20, LeastNodes: 20, MostNodes: 39,
		Draw:  func(random *rand.Rand) (input, key uint64) { n := random.Uint64N(100); return n, n },
		Nodes: func(input uint64) uint64 { return input },
	}
	var want []uint64
	for n := range uint64(20) {
		want = append(want, 20+n)
	}
	assert.ElementsMatch(t, want, puzzles.Drawn()())
	assert.Equal(t, puzzles.Drawn()(), puzzles.Drawn()())

	puzzles.MostNodes = 43 // of 43 + 19*20
	assert.Panics(t, func() { puzzles.Drawn() })
}

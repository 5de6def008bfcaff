package tenten

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGlibcDealerDrawsWhatGlibcDoes(t *testing.T) {
	for seed, want := range map[uint32][]int{
		0:  {1804289383, 846930886, 1681692777},
		1:  {1804289383, 846930886, 1681692777},
		42: {71876166, 708592740, 1483128881},
	} {
		dealer := NewGlibcDealer(seed, Uniform)
		for _, value := range want {
			assert.Equal(t, value, dealer.Pick(math.MaxInt32), "seed %d", seed)
		}
	}
}

func TestDecks(t *testing.T) {
	assert.Len(t, newDeck(Uniform), Tiles)
	assert.Len(t, newDeck(Weighted), 42)
}

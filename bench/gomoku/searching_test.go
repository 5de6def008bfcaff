package gomoku

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/game/gomoku"
)

func TestAPositionAndItsImagesHaveOneKey(t *testing.T) {
	key := keyOf([]gomoku.Point{{X: 1, Y: 2}, {X: 3, Y: 3}}, 9)
	assert.Equal(t, key, keyOf([]gomoku.Point{{X: 7, Y: 2}, {X: 5, Y: 3}}, 9), "mirrored")
	assert.Equal(t, key, keyOf([]gomoku.Point{{X: 6, Y: 1}, {X: 5, Y: 3}}, 9), "turned")
	assert.NotEqual(t, key, keyOf([]gomoku.Point{{X: 3, Y: 3}, {X: 1, Y: 2}}, 9), "the colours swapped")
}

package life

import (
	"testing"

	"github.com/stretchr/testify/assert"

	array "github.com/boardbench/boardbench/array/life"
	"github.com/boardbench/boardbench/game/life"
)

// The general array is the one that is held against Golly.
func TestTheSoupsOfThePortsFollowTheGeneralArray(t *testing.T) {
	start := life.Soup(soupSize, soupSize, 50, 7)
	grid := array.New(life.Bounds{Width: soupSize, Height: soupSize, Torus: true}, life.Conway())
	grid.Load(start)
	grid.Step(soupGenerations, 1)
	job := soupJob[array.Soup](digitsOf(start.Get))
	job.Work()
	assert.Equal(t, digitsOf(grid.Bitmap().Get), job.Result())
}

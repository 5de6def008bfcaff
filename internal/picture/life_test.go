package picture

import (
	"bytes"
	"image/gif"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/game/life"
)

func TestPicturesShowTheCellsWhereTheyAre(t *testing.T) {
	first, err := life.ParsePattern([]byte("#Life 1.06\n-1 -1\n"))
	require.NoError(t, err)
	second, err := life.ParsePattern([]byte("#Life 1.06\n1 0\n"))
	require.NoError(t, err)
	var animation Animation
	animation.Include(first)
	animation.Include(second)
	animation.Add(first)
	animation.Add(second)

	file, err := animation.GIF()
	require.NoError(t, err)
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	require.NoError(t, err)
	require.Len(t, decoded.Image, 2)
	assert.Equal(t, []uint8{1, 0, 0, 1}, []uint8{
		decoded.Image[0].ColorIndexAt(15, 15), decoded.Image[0].ColorIndexAt(47, 31),
		decoded.Image[1].ColorIndexAt(15, 15), decoded.Image[1].ColorIndexAt(47, 31),
	})

	file, err = ViewOf(life.Bounds{Width: 10000, Height: 30}).PNG(first)
	require.NoError(t, err)
	config, err := png.DecodeConfig(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, [2]int{3334, 10}, [2]int{config.Width, config.Height})
}

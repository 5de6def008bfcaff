package tenten

import "github.com/boardbench/boardbench/game/tenten"

type shape struct {
	cells  uint64    // with the corner at bit 0
	placed [128]mask // the tile, by the bit of its last cell
	inside mask      // where the last cell may go on an empty board
	// shifts holds 1 << (distance to the last cell) for each other cell, padded
	// with 1. Four are enough for all but the 3x3, where they cover one row.
	shifts            [4]uint64
	count             int
	lastBit, lastCell uint8 // distance from the corner to the last cell
	isLargeSquare     bool

	// The rest serves Shift.
	packed        uint64 // cells with ten bits to a row
	height, width int
}

var shapes = func() (shapes [tenten.Tiles]shape) {
	for tile := range tenten.Tile(tenten.Tiles) {
		shapes[tile] = newShape(tile)
	}
	return shapes
}()

func newShape(tile tenten.Tile) shape {
	offsets := tile.Offsets()
	last := offsets[len(offsets)-1]
	s := shape{
		shifts:        [4]uint64{1, 1, 1, 1},
		count:         len(offsets),
		lastBit:       uint8(last.Row*stride + last.Column),
		lastCell:      uint8(last.Row*size + last.Column),
		isLargeSquare: len(offsets) == 9,
	}
	s.height, s.width = tile.Bounds()
	for _, offset := range offsets {
		s.cells |= 1 << (offset.Row*stride + offset.Column)
		s.packed |= 1 << (offset.Row*size + offset.Column)
	}
	others := offsets[:len(offsets)-1]
	if s.isLargeSquare {
		others = others[6:]
	}
	for i, offset := range others {
		s.shifts[i] = 1 << (int(s.lastBit) - offset.Row*stride - offset.Column)
	}
	corners := maskOf(stride, func(row, column int) bool {
		return row+s.height <= size && column+s.width <= size
	})
	s.inside = corners.times(1 << s.lastBit)
	for bit := int(s.lastBit); bit < len(s.placed); bit++ {
		s.placed[bit] = singleBit[bit-int(s.lastBit)].times(s.cells)
	}
	return s
}

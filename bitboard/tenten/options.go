package tenten

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/tenten"
)

// CopyFrom takes the position of another Board.
func (b *Board) CopyFrom(other tenten.Planner) { *b = *other.(*Board) }

// Options appends each placement of a tile with the value of the board that it leaves.
func (b *Board) Options(tile tenten.Tile, dst []tenten.Option) []tenten.Option {
	s := &shapes[tile]
	fits := s.fits(b.filled)
	for i, word := range [2]uint64{fits.lo, fits.hi} {
		for ; word != 0; word &= word - 1 {
			bit := (64*i + bits.TrailingZeros64(word)) & 127
			after, _ := cleared(b.filled.or(s.placed[bit]))
			dst = append(dst, tenten.Option{At: cellOfBit[bit] - s.lastCell, Value: value(after)})
		}
	}
	return dst
}

var allCells = leftColumn.times(topRow)

// value looks at all the cells at once. The guards are never free, so no run crosses a row's end.
func value(filled mask) int32 {
	free := allCells.without(filled)
	pairs, stacks := free.and(free.shifted(1)), free.and(free.shifted(stride))
	threes := pairs.and(pairs.shifted(1))
	columns := stacks.and(stacks.shifted(stride))
	joined := pairs.or(stacks).or(mask{pairs.lo>>1 | pairs.hi<<63, pairs.hi >> 1}).or(mask{stacks.lo>>stride | stacks.hi<<(64-stride), stacks.hi >> stride})
	cells := free.count()
	return tenten.Features{
		Free:      cells,
		Perimeter: 4*cells - 2*(pairs.count()+stacks.count()),
		Holes:     cells - joined.count(),
		Squares:   threes.and(threes.shifted(stride)).and(threes.shifted(2 * stride)).count(),
		Across:    threes.and(threes.shifted(2)).count(),
		Down:      columns.and(columns.shifted(2 * stride)).count(),
	}.Value()
}

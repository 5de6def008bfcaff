package tenten

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/tenten"
)

// CopyFrom takes the position of another Tuned.
func (b *Tuned) CopyFrom(other tenten.Planner) { *b = *other.(*Tuned) }

// Options appends each placement of a tile with the value of the board that it leaves.
func (b *Tuned) Options(tile tenten.Tile, dst []tenten.Option) []tenten.Option {
	var storage cellList
	for _, at := range b.Placements(tile, storage[:0]) {
		after := *b
		after.Place(tile, int(at))
		dst = append(dst, tenten.Option{At: at, Value: after.value()})
	}
	return dst
}

// value judges eight cells at a time. It first copies the free cells into rows of
// eleven, between margins, so that every neighbour is one load away and no run
// crosses a row's end.
func (b *Tuned) value() int32 {
	const stride, margin, words = size + 1, 16, 14
	var free, threes [margin + 8*words + 5*stride]byte
	for row := range size {
		binary.LittleEndian.PutUint64(free[margin+row*stride:], binary.LittleEndian.Uint64(b.filled[row*size:])^eachByte)
		binary.LittleEndian.PutUint16(free[margin+row*stride+8:], binary.LittleEndian.Uint16(b.filled[row*size+8:])^0x0101)
	}
	var cells, joins, holes, across, down, squares uint64
	for at := margin; at < margin+8*words; at += 8 {
		near := (*[margin + 4*stride + 8]byte)(free[at-margin:])
		load := func(distance int) uint64 { return binary.LittleEndian.Uint64(near[margin+distance:]) }
		here := load(0)
		pair, stack := here&load(1), here&load(stride)
		three := pair & load(2)
		binary.LittleEndian.PutUint64(threes[at:at+8], three)
		cells, joins = cells+here, joins+pair+stack
		holes += here &^ (pair | stack | load(-1) | load(-stride))
		across += three & load(3) & load(4)
		down += stack & load(2*stride) & load(3*stride) & load(4*stride)
	}
	for at := margin; at < margin+8*stride; at += 8 {
		near := (*[2*stride + 8]byte)(threes[at:])
		squares += binary.LittleEndian.Uint64(near[:]) & binary.LittleEndian.Uint64(near[stride:]) & binary.LittleEndian.Uint64(near[2*stride:])
	}
	sum := func(bytes uint64) int { return int(bytes * eachByte >> 56) }
	return tenten.Features{
		Free: sum(cells), Perimeter: 4*sum(cells) - 2*sum(joins), Holes: sum(holes), Squares: sum(squares), Across: sum(across), Down: sum(down),
	}.Value()
}

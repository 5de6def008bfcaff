package tenten

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/tenten"
)

const (
	groups   = (tenten.Cells + 7) / 8 // of eight cells, read with one load
	span     = 8 * groups
	eachByte = 0x0101010101010101
	tops     = eachByte << 7
)

// Tuned is the fastest array. It still spends a byte on a cell, but no branch
// depends on one. Its zero value is an empty board.
type Tuned struct {
	perRow, perColumn counters
	// The padding lets an eight-byte load run past the end of the board.
	filled [span + 64]byte
}

// Load replaces the position.
func (b *Tuned) Load(grid tenten.Grid) {
	*b = Tuned{}
	for cell, filled := range grid {
		if filled {
			b.filled[cell] = 1
			b.perRow += lineUnits[cell].row
			b.perColumn += lineUnits[cell].column
		}
	}
}

// Grid returns the position.
func (b *Tuned) Grid() (grid tenten.Grid) {
	for cell := range grid {
		grid[cell] = b.filled[cell] != 0
	}
	return grid
}

// Placements appends every cell where the tile fits. It may write to the rest of dst's capacity.
func (b *Tuned) Placements(tile tenten.Tile, dst []uint8) []uint8 {
	var fits marks
	b.markFits(&shapes[tile], &fits)
	if spare := dst[len(dst):cap(dst)]; len(spare) >= len(cellList{}) {
		return dst[:len(dst)+fits.list((*cellList)(spare))]
	}
	var list cellList
	return append(dst, list[:fits.list(&list)]...)
}

// window returns the board as seen from one of a tile's cells.
func (b *Tuned) window(distance uint8) *[span]byte {
	return (*[span]byte)(b.filled[distance&63:])
}

func eight(cells *[span]byte, at int) uint64 {
	return binary.LittleEndian.Uint64(cells[at : at+8])
}

// markFits marks the placements. Byte i of its result counts those before cell 16*i,
// so the top byte counts them all.
func (b *Tuned) markFits(s *shape, fits *marks) (before uint64) {
	inside := &s.inside
	if len(s.cells) > len(s.probes) { // only the 3x3, whose other four cells go first
		var narrowed [span]byte
		sixth, seventh, eighth, ninth := b.window(size+2), b.window(2*size), b.window(2*size+1), b.window(2*size+2)
		for at := 0; at <= span-8; at += 8 {
			blocked := eight(sixth, at) | eight(seventh, at) | eight(eighth, at) | eight(ninth, at)
			binary.LittleEndian.PutUint64(narrowed[at:at+8], eight(inside, at)&^blocked)
		}
		inside = &narrowed
	}
	first, second, third := b.window(s.probes[0]), b.window(s.probes[1]), b.window(s.probes[2])
	fourth, fifth := b.window(s.probes[3]), b.window(s.probes[4])
	mark := func(group int) uint64 {
		at := 8 * group
		free := eight(inside, at) &^ (eight(first, at) | eight(second, at) | eight(third, at) | eight(fourth, at) | eight(fifth, at))
		fits[group] = free
		return free
	}
	// Written out, so that each group's offsets are constants.
	counts := sumBytes(mark(0)+mark(1)) << 8
	counts |= sumBytes(mark(2)+mark(3)) << 16
	counts |= sumBytes(mark(4)+mark(5)) << 24
	counts |= sumBytes(mark(6)+mark(7)) << 32
	counts |= sumBytes(mark(8)+mark(9)) << 40
	counts |= sumBytes(mark(10)+mark(11)) << 48
	counts |= sumBytes(mark(12)) << 56
	return runningTotals(counts)
}

// Place puts the tile down, clears the full lines and returns the points.
func (b *Tuned) Place(tile tenten.Tile, at int) int {
	s, units := &shapes[tile], &lineUnits[at]
	corner := (*[64]byte)(b.filled[at:])
	corner[s.probes[0]&63], corner[s.probes[1]&63], corner[s.probes[2]&63] = 1, 1, 1
	corner[s.probes[3]&63], corner[s.probes[4]&63] = 1, 1
	if len(s.cells) > len(s.probes) {
		corner[size+2], corner[2*size], corner[2*size+1], corner[2*size+2] = 1, 1, 1, 1
	}
	b.perRow += s.perRow * units.row
	b.perColumn += s.perColumn * units.column
	if b.perRow.full()|b.perColumn.full() == 0 {
		return len(s.cells)
	}
	return tenten.Points(len(s.cells), b.clearFullLines())
}

func (b *Tuned) clearFullLines() int {
	fullRows, fullColumns := b.perRow.full(), b.perColumn.full()
	rows, columns := 0, 0
	for rest := fullRows; rest != 0; rest &= rest - 1 {
		*(*[size]byte)(b.filled[size*rest.first():]) = [size]byte{}
		rows++
	}
	for rest := fullColumns; rest != 0; rest &= rest - 1 {
		column := (*[tenten.Cells]byte)(b.filled[rest.first():])
		for at := 0; at < tenten.Cells; at += size {
			column[at] = 0
		}
		columns++
	}
	b.perRow, b.perColumn = b.perRow.cleared(fullRows, columns), b.perColumn.cleared(fullColumns, rows)
	return rows + columns
}

// Playout plays one random game from the empty board. It never lists the
// placements: it counts their marks and selects one.
func (b *Tuned) Playout(dealer *tenten.Dealer) (result tenten.Result) {
	*b = Tuned{}
	var fits marks
	for ; ; result.Steps++ {
		tile := dealer.Tile()
		before := b.markFits(&shapes[tile], &fits)
		count := int(before >> 56)
		if count == 0 {
			return result
		}
		result.Score += int64(b.Place(tile, fits.nth(dealer.Pick(count), before)))
	}
}

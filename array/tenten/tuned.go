package tenten

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/tenten"
)

const (
	groups   = (tenten.Cells + 7) / 8 // of eight cells, read with one load
	span     = 8 * groups
	eachByte = 0x0101010101010101
)

// Tuned is the fastest array. It still spends a byte on a cell, but no branch
// depends on one. Its zero value is an empty board.
type Tuned struct {
	// The padding lets an eight-byte load run past the end of the board.
	filled            [span + 64]byte
	perRow, perColumn [size + 8]uint8
}

// Load replaces the position.
func (b *Tuned) Load(grid tenten.Grid) {
	*b = Tuned{}
	for cell, filled := range grid {
		if filled {
			b.filled[cell] = 1
			b.perRow[cell/size]++
			b.perColumn[cell%size]++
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

// window returns the board as seen from one of a tile's cells.
func (b *Tuned) window(distance uint8) *[span]byte {
	return (*[span]byte)(b.filled[distance&63:])
}

func eight(cells *[span]byte, at int) uint64 {
	return binary.LittleEndian.Uint64(cells[at : at+8])
}

// markFits sets a byte to 1 for each placement and returns how many there are.
func (b *Tuned) markFits(s *shape, fits *[groups]uint64) int {
	first, second, third := b.window(s.probes[0]), b.window(s.probes[1]), b.window(s.probes[2])
	fourth, fifth := b.window(s.probes[3]), b.window(s.probes[4])
	var sums uint64
	for at := 0; at <= span-8; at += 8 {
		blocked := eight(first, at) | eight(second, at) | eight(third, at) | eight(fourth, at) | eight(fifth, at)
		marks := eight(&s.inside, at) &^ blocked
		fits[at/8] = marks
		sums += marks
	}
	for i := len(s.probes); i < len(s.cells); i++ { // only the 3x3 has more cells
		cells := b.window(uint8(s.cells[i]))
		sums = 0
		for at := 0; at <= span-8; at += 8 {
			fits[at/8] &^= eight(cells, at)
			sums += fits[at/8]
		}
	}
	return int(sums * eachByte >> 56)
}

// Placements appends every cell where the tile fits.
func (b *Tuned) Placements(tile tenten.Tile, dst []uint8) []uint8 {
	var fits [groups]uint64
	b.markFits(&shapes[tile], &fits)
	var list [256]uint8
	var n uint8
	for group, marks := range &fits {
		// Every cell is written; only one that fits is kept.
		at := uint8(8 * group)
		ends := marks * eachByte
		list[n] = at
		list[n+uint8(ends)] = at + 1
		list[n+uint8(ends>>8)] = at + 2
		list[n+uint8(ends>>16)] = at + 3
		list[n+uint8(ends>>24)] = at + 4
		list[n+uint8(ends>>32)] = at + 5
		list[n+uint8(ends>>40)] = at + 6
		list[n+uint8(ends>>48)] = at + 7
		n += uint8(ends >> 56)
	}
	return append(dst, list[:n]...)
}

// nthFit returns placement number n, which is the count of cells whose running
// total of placements is at most n.
func nthFit(fits *[groups]uint64, n int) int {
	const tops = eachByte << 7
	limit := uint64(n)*eachByte | tops
	var before uint64
	for _, marks := range fits {
		totals := marks * eachByte
		before += (limit - totals) & tops >> 7
		limit -= totals >> 56 * eachByte
	}
	return int(before * eachByte >> 56)
}

// Place puts the tile down, clears the full lines and returns the points.
func (b *Tuned) Place(tile tenten.Tile, at int) int {
	s := &shapes[tile]
	corner := (*[64]byte)(b.filled[at:])
	for _, cell := range &s.probes {
		corner[cell&63] = 1
	}
	for i := len(s.probes); i < len(s.cells); i++ {
		corner[s.cells[i]] = 1
	}
	top, left := int(uint8(at)/size), int(uint8(at)%size)
	lines := 0
	if addCounts(b.perRow[top:], s.perRow)|addCounts(b.perColumn[left:], s.perColumn) != 0 {
		lines = b.clearFullLines()
	}
	return tenten.Points(len(s.cells), lines)
}

// addCounts adds to eight counters at once. It returns nonzero if one has reached ten.
func addCounts(counters []byte, added [8]byte) uint64 {
	sums := binary.LittleEndian.Uint64(counters) + binary.LittleEndian.Uint64(added[:])
	binary.LittleEndian.PutUint64(counters, sums)
	return (sums + (16-size)*eachByte) & (16 * eachByte)
}

func (b *Tuned) clearFullLines() (lines int) {
	rows, columns := b.perRow, b.perColumn // as they stand before any line clears
	for i := range size {
		if rows[i] == size {
			b.clear(rowLine(i))
			lines++
		}
		if columns[i] == size {
			b.clear(columnLine(i))
			lines++
		}
	}
	return lines
}

func (b *Tuned) clear(l line) {
	for i := range size {
		cell := l.first + i*l.step
		b.perRow[cell/size] -= b.filled[cell]
		b.perColumn[cell%size] -= b.filled[cell]
		b.filled[cell] = 0
	}
}

// Playout plays one random game from the empty board.
func (b *Tuned) Playout(dealer *tenten.Dealer) (result tenten.Result) {
	*b = Tuned{}
	var fits [groups]uint64
	for ; ; result.Steps++ {
		tile := dealer.Tile()
		count := b.markFits(&shapes[tile], &fits)
		if count == 0 {
			return result
		}
		result.Score += int64(b.Place(tile, nthFit(&fits, dealer.Pick(count))))
	}
}

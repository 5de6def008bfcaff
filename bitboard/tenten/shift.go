package tenten

import "github.com/boardbench/boardbench/game/tenten"

// Shift is the plain bitboard, and the article's: bit 10*row + column is a cell. It shifts
// the tile to each place, tests with AND, places with OR and clears with XOR. Its zero
// value is an empty board.
type Shift struct {
	filled mask
}

// packedLines has a mask for each row, and then for each column.
var packedLines = func() (lines [2 * size]mask) {
	for i := range size {
		lines[i] = maskOf(size, func(row, _ int) bool { return row == i })
		lines[size+i] = maskOf(size, func(_, column int) bool { return column == i })
	}
	return lines
}()

// Load replaces the position.
func (b *Shift) Load(grid tenten.Grid) { b.filled = maskOfGrid(size, grid) }

// Grid returns the position.
func (b *Shift) Grid() tenten.Grid { return b.filled.grid(size) }

// Placements appends every cell where the tile fits.
func (b *Shift) Placements(tile tenten.Tile, dst []uint8) []uint8 {
	s := &shapes[tile]
	filled, columns := b.filled, size-s.width
	rowStart := mask{lo: s.packed}
	for row := 0; row <= size-s.height; row++ {
		moved := rowStart
		for at := row * size; at <= row*size+columns; at++ {
			if moved.and(filled).isEmpty() {
				dst = append(dst, uint8(at))
			}
			moved = moved.shifted(1)
		}
		rowStart = rowStart.shifted(size)
	}
	return dst
}

// Place puts the tile down, clears the full lines and returns the points.
func (b *Shift) Place(tile tenten.Tile, at int) int {
	s := &shapes[tile]
	filled := b.filled.or(wordAt(s.packed, uint(at)))

	// Only lines under the tile can have filled. A row and a column share a
	// cell, so all are found before any is cleared.
	var full mask
	lines := 0
	top, left := at/size, at%size
	for _, row := range packedLines[top : top+s.height] {
		if filled.and(row) == row {
			full, lines = full.or(row), lines+1
		}
	}
	for _, column := range packedLines[size+left : size+left+s.width] {
		if filled.and(column) == column {
			full, lines = full.or(column), lines+1
		}
	}
	b.filled = filled.xor(full)
	return tenten.Points(s.count, lines)
}

// Playout plays one random game from the empty board.
func (b *Shift) Playout(dealer *tenten.Dealer) (result tenten.Result) {
	*b = Shift{}
	var storage [tenten.Cells]uint8
	for ; ; result.Steps++ {
		tile := dealer.Tile()
		placements := b.Placements(tile, storage[:0])
		if len(placements) == 0 {
			return result
		}
		result.Score += int64(b.Place(tile, int(placements[dealer.Pick(len(placements))])))
	}
}

package games_test

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	array "github.com/boardbench/boardbench/array/tenten"
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
)

// mask is the 128-bit integer of bitboard/tenten, which does not export it.
type mask struct{ lo, hi uint64 }

func (m mask) or(n mask) mask      { return mask{m.lo | n.lo, m.hi | n.hi} }
func (m mask) and(n mask) mask     { return mask{m.lo & n.lo, m.hi & n.hi} }
func (m mask) without(n mask) mask { return mask{m.lo &^ n.lo, m.hi &^ n.hi} }
func (m mask) shifted(n int) mask  { return mask{m.lo << n, m.hi<<n | m.lo>>(64-n)} }
func (m mask) isEmpty() bool       { return m.lo|m.hi == 0 }
func (m mask) has(bit int) bool    { return has([2]uint64{m.lo, m.hi}[bit/64], bit%64) }

func (m mask) plus(n mask) mask {
	lo, carry := bits.Add64(m.lo, n.lo, 0)
	return mask{lo, m.hi + n.hi + carry}
}

func (m mask) times(factor uint64) mask {
	carry, lo := bits.Mul64(m.lo, factor)
	return mask{lo, m.hi*factor + carry}
}

func maskOf(set func(x, y int) bool) mask {
	var words [2]uint64
	for bit := range 110 {
		if x, y := bit%11, bit/11; x < 10 && set(x, y) {
			words[bit/64] |= 1 << (bit % 64)
		}
	}
	return mask{words[0], words[1]}
}

// drawRows draws the top rows of a mask, with or without their guards.
func (m mask) drawRows(title string, width, height int) []string {
	return panel(title, width, height, func(x, y int) string {
		if x == 10 {
			return "| " + mark(m.has(11*y+x))
		}
		return mark(m.has(11*y + x))
	})
}

func gridOf(rows ...string) (grid tenten.Grid) {
	for y, row := range rows {
		for x, cell := range row {
			grid[10*y+x] = cell == '#'
		}
	}
	return grid
}

func Example_tentenFits() {
	const tile = 6
	agree(tenten.Tile(tile), "#./##")
	grid := gridOf("###..####.", "##...##...", "####.##..#", "#..#######", "#...##..##")
	filled := maskOf(func(x, y int) bool { return grid[10*y+x] })
	inside := maskOf(func(x, y int) bool { return x > 0 && y > 0 })
	cells, corners, marks := make([]byte, 128), make([]byte, 104), make([]byte, 104)
	for at := range 100 {
		if grid[at] {
			cells[at] = 1
		}
		if at%10 < 9 && at/10 < 9 {
			corners[at] = 1
		}
	}
	var places []uint8

	for at := range 100 {
		if corners[at] == 1 && !grid[at] && !grid[at+10] && !grid[at+11] {
			places = append(places, uint8(at))
		}
	}

	var byShifts []uint8
	packed, moved := mask{}, mask{lo: 1 | 1<<10 | 1<<11}
	for at := 99; at >= 0; at-- {
		packed = packed.shifted(1).or(mask{lo: uint64(cells[at])})
	}
	for at := range 100 {
		if corners[at] == 1 && moved.and(packed).isEmpty() { // packed is the board, with ten bits to a row
			byShifts = append(byShifts, uint8(at))
		}
		moved = moved.shifted(1) // the tile, which starts at bits 0, 10 and 11
	}

	var blocked mask
	for _, distance := range []int{12, 1, 0} { // from each cell of the tile to its last
		blocked = blocked.or(filled.shifted(distance))
	}
	fits := inside.without(blocked) // inside: where the last cell may go on an empty board

	shifts := [4]uint64{1 << 12, 1 << 1, 1, 1}
	fused := filled.or(filled.times(shifts[0])).or(filled.times(shifts[1])).
		or(filled.times(shifts[2])).or(filled.times(shifts[3]))
	agree(blocked, fused)

	for at := 0; at < 100; at += 8 { // eight(cells, at) loads cells[at:at+8] as a uint64
		free := eight(corners, at) &^ (eight(cells, at) | eight(cells, at+10) | eight(cells, at+11))
		binary.LittleEndian.PutUint64(marks[at:], free)
	}

	var ofBits, ofBytes []uint8
	for at := range uint8(90) {
		if fits.has(int(at + at/10 + 12)) {
			ofBits = append(ofBits, at)
		}
		if marks[at] == 1 {
			ofBytes = append(ofBytes, at)
		}
	}
	agree(places, byShifts, ofBits, ofBytes)
	for _, board := range []tenten.Board{new(array.Board), new(array.Tuned), new(bitboard.Shift), new(bitboard.Board)} {
		board.Load(grid)
		agree(places, board.Placements(tile, nil))
	}
	shape := mask{lo: 1 | 1<<11 | 1<<12}
	show(shape.drawRows("tile", 2, 5), filled.drawRows("filled (top rows)", 10, 5), blocked.drawRows("blocked", 10, 5), fits.drawRows("fits", 10, 5))
	// Output:
	// tile    filled (top rows)      blocked                fits
	// 1 .     1 1 1 . . 1 1 1 1 .    1 1 1 1 . 1 1 1 1 1    . . . . . . . . . .
	// 1 1     1 1 . . . 1 1 . . .    1 1 1 1 . 1 1 1 1 1    . . . . 1 . . . . .
	// . .     1 1 1 1 . 1 1 . . 1    1 1 1 1 1 1 1 1 . 1    . . . . . . . . 1 .
	// . .     1 . . 1 1 1 1 1 1 1    1 1 1 1 1 1 1 1 1 1    . . . . . . . . . .
	// . .     1 . . . 1 1 . . 1 1    1 1 . . 1 1 1 1 1 1    . . 1 1 . . . . . .
}

func Example_tentenFullRows() {
	grid := gridOf("####.#####", "##########", ".##....###")
	filled := maskOf(func(x, y int) bool { return grid[10*y+x] })
	leftColumn := maskOf(func(x, _ int) bool { return x == 0 })
	guards := leftColumn.shifted(10)
	var perRow uint64
	for at, isFilled := range grid {
		if isFilled {
			perRow += 1 << (at / 10 * 6)
		}
	}

	isFull := func(row mask) bool { return filled.and(row) == row }

	sum := filled.plus(leftColumn)
	full := sum.and(guards)

	const eachCounter = (1<<60 - 1) / (1<<6 - 1) // a 1 in each of the ten counters
	tens := (perRow + 6*eachCounter) >> 4 & eachCounter

	for row := range 10 {
		agree(isFull(maskOf(func(_, y int) bool { return y == row })), full.has(11*row+10), has(tens, 6*row))
	}
	show(filled.drawRows("filled", 11, 3), sum.drawRows("sum", 11, 3), full.drawRows("full", 11, 3))
	// Output:
	// filled                     sum                        full
	// 1 1 1 1 . 1 1 1 1 1 | .    . . . . 1 1 1 1 1 1 | .    . . . . . . . . . . | .
	// 1 1 1 1 1 1 1 1 1 1 | .    . . . . . . . . . . | 1    . . . . . . . . . . | 1
	// . 1 1 . . . . 1 1 1 | .    1 1 1 . . . . 1 1 1 | .    . . . . . . . . . . | .
}

func Example_tentenSelect() {
	const n = 5
	word := uint64(0x_00_30_00_07_00_81_00_0c)

	rest := word
	for range n {
		rest &= rest - 1 // clears the lowest bit
	}
	bit := bits.TrailingZeros64(rest)

	counts := word - word>>1&0x5555555555555555                       // the bits set in each two,
	counts = counts&0x3333333333333333 + counts>>2&0x3333333333333333 // in each four,
	counts = (counts + counts>>4) & 0x0f0f0f0f0f0f0f0f                // and in each byte
	totals := counts * eachByte                                       // eachByte is 0x0101010101010101
	above := (totals + (127-n)*eachByte) & (128 * eachByte)           // 128 where a total exceeds n

	agree(bit/8, bits.TrailingZeros64(above)/8)

	// The array's marks are a byte each, so their running totals need only the product.
	before, seen := 0, uint64(0)
	for group := range 8 {
		var marks uint64
		for i := range 8 {
			marks |= word >> (8*group + i) & 1 << (8 * i)
		}
		running := (marks + seen) * eachByte
		before += bits.OnesCount64(((128+n)*eachByte - running) & (128 * eachByte))
		seen = running >> 56
	}
	agree(bit, before)

	showBytes("counts", counts)
	showBytes("totals", totals)
	showBytes(fmt.Sprintf("above (n = %d)", n), above)
	// Output:
	// counts             2   0   2   0   3   0   2   0
	// totals             2   2   4   4   7   7   9   9
	// above (n = 5)      0   0   0   0 128 128 128 128
}

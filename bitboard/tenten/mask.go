package tenten

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/tenten"
)

// mask is a 128-bit integer. Go keeps a struct this small in registers.
type mask struct{ lo, hi uint64 }

func (m mask) or(n mask) mask      { return mask{m.lo | n.lo, m.hi | n.hi} }
func (m mask) and(n mask) mask     { return mask{m.lo & n.lo, m.hi & n.hi} }
func (m mask) xor(n mask) mask     { return mask{m.lo ^ n.lo, m.hi ^ n.hi} }
func (m mask) without(n mask) mask { return mask{m.lo &^ n.lo, m.hi &^ n.hi} }
func (m mask) isEmpty() bool       { return m.lo|m.hi == 0 }
func (m mask) count() int          { return bits.OnesCount64(m.lo) + bits.OnesCount64(m.hi) }

func (m mask) plus(n mask) mask {
	lo, carry := bits.Add64(m.lo, n.lo, 0)
	hi, _ := bits.Add64(m.hi, n.hi, carry)
	return mask{lo, hi}
}

// times multiplies. With a power of two that is a left shift, in two
// instructions where shifting two words by a variable takes nine.
func (m mask) times(factor uint64) mask {
	carry, lo := bits.Mul64(m.lo, factor)
	return mask{lo, m.hi*factor + carry}
}

// shifted is m << n for a constant n from 1 to 63.
func (m mask) shifted(n uint) mask { return mask{m.lo << n, m.hi<<n | m.lo>>(64-n)} }

// wordAt is word << n, in 128 bits. It needs no test of n: a count below 0 wraps round,
// and in Go a shift by 64 or more gives 0.
func wordAt(word uint64, n uint) mask { return mask{word << n, word>>(64-n) | word<<(n-64)} }

var singleBit, cellOfBit = func() (single [128]mask, cell [128]uint8) {
	for bit := range 64 {
		single[bit].lo, single[64+bit].hi = 1<<bit, 1<<bit
	}
	for bit := range cell {
		cell[bit] = uint8(bit - bit/stride)
	}
	return single, cell
}()

// maskOf builds a mask cell by cell, with rowBits bits to a row.
func maskOf(rowBits int, has func(row, column int) bool) (m mask) {
	for row := range size {
		for column := range size {
			if has(row, column) {
				m = m.or(singleBit[row*rowBits+column])
			}
		}
	}
	return m
}

func maskOfGrid(rowBits int, grid tenten.Grid) mask {
	return maskOf(rowBits, func(row, column int) bool { return grid[row*size+column] })
}

func (m mask) grid(rowBits int) (grid tenten.Grid) {
	for cell := range grid {
		grid[cell] = !m.and(singleBit[cell/size*rowBits+cell%size]).isEmpty()
	}
	return grid
}

package tenten

import (
	"encoding/binary"
	"math/bits"
)

const (
	eachByte = 0x0101010101010101
	tops     = eachByte << 7
)

// runningCounts makes byte i count the bits in bytes 0 to i. It adds neighbours in twos,
// fours and eights, and the product is then word + word<<8 + word<<16 and so on.
func runningCounts(word uint64) uint64 {
	word -= word >> 1 & 0x5555555555555555
	word = word&0x3333333333333333 + word>>2&0x3333333333333333
	return (word + word>>4) & 0x0f0f0f0f0f0f0f0f * eachByte
}

// nth returns the position of set bit number n, counting from 0. There must be one. The
// plain form clears the lowest bit n times, in a loop whose end cannot be predicted. This
// finds the word, then the byte, and looks up the bit.
func (m mask) nth(n int) int {
	// Counting both words does not wait for n, so the CPU does it while the dealer still divides.
	lowTotals, highTotals := runningCounts(m.lo), runningCounts(m.hi)
	inLow := int(lowTotals >> 56)

	// Plainly: if n >= inLow { word, totals, n = m.hi, highTotals, n-inLow }. That is a coin toss,
	// so it is done without a branch: high is all ones in that case, and otherwise 0.
	high := (inLow - 1 - n) >> (bits.UintSize - 1)
	word := m.lo ^ (m.lo^m.hi)&uint64(high)
	totals := lowTotals ^ (lowTotals^highTotals)&uint64(high)
	n -= inLow & high

	// The first byte whose total exceeds n holds the bit. Adding 127-n to every byte sets
	// the top bit of just those that do, and &56 rounds down to the start of the byte.
	start := bits.TrailingZeros64((totals+uint64(127-n)*eachByte)&tops|1<<63) & 56
	n -= int(uint8(totals << 8 >> start))
	return high&64 + start + int(bitsOfByte[uint8(word>>start)][n&7])
}

// bitsOfByte lists the set bits of each byte.
var bitsOfByte = func() (table [256][8]uint8) {
	for value := range table {
		for n, rest := 0, uint8(value); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[value][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

// cellList has room for eight bytes at any index that is itself a byte.
type cellList [256 + 7]uint8

// list writes the cell number of each set bit, less a distance, and returns their number.
// It writes eight cells for every byte, and moves on by as many as are set.
func (m mask) list(to *cellList, less uint8) int {
	var n uint8
	distance := uint64(less) * eachByte
	put := func(i int, set uint64) {
		binary.LittleEndian.PutUint64(to[n:], cellsOfByte[i][uint8(set)]-distance)
		n += countOfByte[uint8(set)]
	}
	// Written out, so that each byte's shift and table are constants.
	put(0, m.lo)
	put(1, m.lo>>8)
	put(2, m.lo>>16)
	put(3, m.lo>>24)
	put(4, m.lo>>32)
	put(5, m.lo>>40)
	put(6, m.lo>>48)
	put(7, m.lo>>56)
	put(8, m.hi)
	put(9, m.hi>>8)
	put(10, m.hi>>16)
	put(11, m.hi>>24)
	put(12, m.hi>>32)
	put(13, m.hi>>40)
	return int(n)
}

// cellsOfByte lists the cells of the set bits, for each byte of a mask and each value of it.
var cellsOfByte, countOfByte = func() (cells [(size*stride + 7) / 8][256]uint64, counts [256]uint8) {
	for value, set := range &bitsOfByte {
		counts[value] = uint8(bits.OnesCount8(uint8(value)))
		for i := range cells {
			for n, bit := range set {
				cells[i][value] |= uint64(cellOfBit[8*i+int(bit)]) << (8 * n)
			}
		}
	}
	return cells, counts
}()

// Package tomek judges Tic-Tac-Toe-Tomek on a 16-bit mask for each side. T is set in both.
//
//	 0  1  2  3
//	 4  5  6  7
//	 8  9 10 11
//	12 13 14 15
//
// Board looks each half of a mask up in a table of the lines that it leaves
// possible. Masks is the article's test, a line at a time.
package tomek

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardbench/boardbench/game/tomek"
)

const (
	topRow, leftColumn = 0x000f, 0x1111
	falling, rising    = 0x8421, 0x1248
	allCells           = 0xffff
)

// Board is the fastest bitboard, stored in words of some width. Its zero value is empty.
type Board[Word uint16 | uint32 | uint64] struct {
	x, o Word
}

// Load replaces the position.
func (b *Board[Word]) Load(cells *tomek.Cells) {
	x, o := masksOf(cells)
	b.x, b.o = Word(x), Word(o)
}

// masksOf reads the letters' own bits: bit 4 is set in X and T alone, and bits 2
// and 6 together in O and T alone. A product gathers a bit from each of eight bytes.
func masksOf(cells *tomek.Cells) (x, o uint16) {
	gather := func(bytes uint64) uint16 { return uint16(bytes & 0x0101010101010101 * 0x0102040810204080 >> 56) }
	top, bottom := binary.LittleEndian.Uint64(cells[:8]), binary.LittleEndian.Uint64(cells[8:])
	return gather(top>>4) | gather(bottom>>4)<<8, gather(top>>2&(top>>6)) | gather(bottom>>2&(bottom>>6))<<8
}

// Judge says how the game stands, with no branch.
func (b *Board[Word]) Judge() tomek.Outcome {
	return judge(uint32(b.x), uint32(b.o))
}

func judge(x, o uint32) tomek.Outcome {
	// X's ten lines outrank O's, and those the carry out of a full board, so the highest bit decides.
	return outcomes[bits.Len32(possible[0][uint8(x)]&possible[1][uint8(x>>8)]<<11|possible[0][uint8(o)]&possible[1][uint8(o>>8)]<<1|((x|o)+1)>>16)]
}

var outcomes = func() (byLength [33]tomek.Outcome) {
	byLength[1] = tomek.Draw
	for line := range 10 {
		byLength[2+line], byLength[12+line] = tomek.OWon, tomek.XWon
	}
	return byLength
}()

// possible has, for each value of the top or bottom half, a bit for each line
// that lacks no cell in that half.
var possible = func() (table [2][256]uint32) {
	lines := []int{falling, rising}
	for i := range 4 {
		lines = append(lines, topRow<<(4*i), leftColumn<<i)
	}
	for half := range table {
		for value := range table[half] {
			for i, line := range lines {
				if line>>(8*half)&0xff&^value == 0 {
					table[half][value] |= 1 << i
				}
			}
		}
	}
	return table
}()

// HasDiagonal reports whether X has a diagonal, testing both at once. Each
// diagonal's missing cells get a lane of their own, and one subtraction borrows
// from the top of any lane that is zero.
func (b *Board[Word]) HasDiagonal() bool {
	const eachLane = 1<<32 | 1
	missing := (falling<<32 | rising) &^ (uint64(b.x) * eachLane)
	return (missing-eachLane)&(eachLane<<31) != 0
}

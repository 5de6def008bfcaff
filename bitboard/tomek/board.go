// Package tomek judges Tic-Tac-Toe-Tomek on a 16-bit mask for each side. T is set in both.
//
//	 0  1  2  3
//	 4  5  6  7
//	 8  9 10 11
//	12 13 14 15
//
// Plain loops over the ten lines, with a mask for each. Masks writes those tests out, as in
// the article "Wizen up a bit: solve problems bitwize". A mask is small enough to be an
// index, so Board looks its answer up in a table of 64 KiB.
//
// A mask such as &7 on an index that is already in range changes nothing. It shows the
// compiler the range, which spares a bounds check.
package tomek

import (
	"encoding/binary"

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

// masksOf would plainly compare each letter, and set a bit. Instead it reads the letters'
// own bits: bit 4 is set in X and T alone, and bits 2 and 6 together in O and T alone.
//
//	X 01011000   O 01001111   T 01010100   . 00101110
//
// gather packs the lowest bit of each of eight bytes into one. Its factor has bit 56-7*i for
// each byte i, which moves bit 8*i to bit 56+i.
func masksOf(cells *tomek.Cells) (x, o uint16) {
	gather := func(bytes uint64) uint16 { return uint16(bytes & 0x0101010101010101 * 0x0102040810204080 >> 56) }
	top, bottom := binary.LittleEndian.Uint64(cells[:8]), binary.LittleEndian.Uint64(cells[8:])
	return gather(top>>4) | gather(bottom>>4)<<8, gather(top>>2&(top>>6)) | gather(bottom>>2&(bottom>>6))<<8
}

// Judge says how the game stands, with no branch.
func (b *Board[Word]) Judge() tomek.Outcome {
	x, o := uint16(b.x), uint16(b.o)
	// The index is 4*full + 2*xWon + oWon. Plainly full is x|o == allCells; adding one
	// carries into bit 16 just then.
	return outcomes[(2*hasLines[x]+hasLines[o]+uint8((uint32(x|o)+1)>>16<<2))&7]
}

var outcomes = [8]tomek.Outcome{tomek.Unfinished, tomek.OWon, tomek.XWon, tomek.XWon, tomek.Draw, tomek.OWon, tomek.XWon, tomek.XWon}

// hasLines is 1 for each mask that holds a line.
var hasLines [1 << 16]uint8

func init() {
	for _, line := range lines {
		// Adding one with the line's bits set counts through the other twelve.
		for mask := int(line); mask <= allCells; mask = (mask + 1) | int(line) {
			hasLines[mask] = 1
		}
	}
}

// HasDiagonal reports whether X has a diagonal. The plain form is:
//
//	x&falling == falling || x&rising == rising
//
// To test both at once, a product makes two copies of x, and each keeps one diagonal's
// cells, with a spare bit above them. Subtracting the whole diagonal from the cells that X
// has borrows the spare bit, unless X has them all.
func (b *Board[Word]) HasDiagonal() bool {
	const eachLane, diagonals, spare = 1<<17 | 1, rising<<17 | falling, 1<<30 | 1<<16
	held := uint32(b.x) * eachLane & diagonals
	return (held+spare-diagonals)&spare != 0
}

// Package rank works on a rank's eight cells at once, as the bytes of a word with
// file a lowest. Shifting by 8 moves every cell a file, and one that leaves the
// board vanishes.
//
// A cell is marked by its lowest bit. Its other bits may hold anything, unless a
// function asks for a clean rank, whose cells are 0 or 1.
package rank

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// Ones marks every cell. An AND with it cleans a rank.
const Ones = 0x0101010101010101

// Sum adds up the cells. The multiplication adds them all into the highest, so
// the total must be under 256.
func Sum(cells uint64) int { return int(cells * Ones >> 56) }

// Beside marks the cells east and west of the marked ones.
func Beside(cells uint64) uint64 { return cells<<8 | cells>>8 }

// Along marks what rooks attack along their own rank. Both ranks must be clean.
//
// Plainly, a rook marks the cells to its east up to the first that is occupied.
// Subtracting 1 from the cell beside it borrows through just those cells:
//
//	file          a  b  c  d  e  f  g  h
//	occupied      0  R  0  0  1  0  1  0
//	after         0  R ff ff  0  0  1  0
//	changed       .  .  x  x  x  .  .  .
//
// A borrow runs only eastward, so the west is done in a mirror.
func Along(rooks, occupied uint64) uint64 {
	west := bits.ReverseBytes64(bits.ReverseBytes64(occupied) - bits.ReverseBytes64(rooks)<<8)
	return ((occupied - rooks<<8) ^ occupied) | (west ^ occupied)
}

// Rays are the rays that enter a rank, in a sweep up or down the board.
type Rays struct{ ahead, east, west uint64 }

// Reached marks the cells that the rays enter.
func (r Rays) Reached() uint64 { return r.ahead | r.east | r.west }

// Cross returns the rays that enter the next rank: those that found an empty cell
// in this one, and those that start in it.
func (r Rays) Cross(empty, diagonal, straight uint64) Rays {
	return Rays{r.ahead&empty | straight, (r.east&empty | diagonal) << 8, (r.west&empty | diagonal) >> 8}
}

// Marks is 64 booleans, to be read and written by the rank.
type Marks [64]byte

// Of returns the same memory as Marks. Go has no safe way to store eight booleans at once.
func Of(squares *[64]bool) *Marks { return (*Marks)(unsafe.Pointer(squares)) }

// Get returns a rank, from 0.
func (m *Marks) Get(rank int) uint64 { return binary.LittleEndian.Uint64(m[8*rank:]) }

// Set replaces a rank with a clean one.
func (m *Marks) Set(rank int, cells uint64) { binary.LittleEndian.PutUint64(m[8*rank:], cells) }

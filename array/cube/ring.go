package cube

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// Ring is the fastest array. It keeps the eight outer cells of each layer in the
// order of a walk round it, and the three centres after them:
//
//	z = 0       z = 1       z = 2
//	0  1  2     8  9 10    16 17 18
//	7 24  3    15 25 11    23 26 19
//	6  5  4    14 13 12    22 21 20
//
// A ring is then one load, and rotating that word turns the layer. The zero value is empty.
type Ring struct {
	cells [31]uint8 // padded, so that a copy is two whole vectors
	plies uint8
}

const (
	centres  = 24 // the place of the first
	eachByte = 0x0101010101010101
	corners  = 0x00ff00ff00ff00ff
)

// places says where each cell is kept.
var places = [cube.Cells]uint8{
	0, 1, 2, 7, 24, 3, 6, 5, 4,
	8, 9, 10, 15, 25, 11, 14, 13, 12,
	16, 17, 18, 23, 26, 19, 22, 21, 20,
}

func (r *Ring) eightFrom(place int) uint64 { return binary.LittleEndian.Uint64(r.cells[place:]) }

func (r *Ring) ring(z int) uint64 { return r.eightFrom(8 * z) }

func (r *Ring) setRing(z int, ring uint64) { binary.LittleEndian.PutUint64(r.cells[8*z:], ring) }

// ahead brings to each place of a ring the cell that is some steps further round.
func ahead(ring uint64, steps int) uint64 { return bits.RotateLeft64(ring, -8*steps) }

// board returns the position in the order of the cells' numbers.
func (r *Ring) board() Board {
	b := Board{plies: r.plies}
	for cell, place := range &places {
		b.cells[cell] = r.cells[place]
	}
	return b
}

// Play marks an empty cell.
func (r *Ring) Play(cell int) {
	r.cells[places[cell]] = 1 + r.plies&1
	r.plies++
}

// Grid returns the position.
func (r *Ring) Grid() cube.Grid {
	b := r.board()
	return b.Grid()
}

// Winner looks at all 49 lines. A line's owner is the AND of its three cells, and
// an AND of rings does that for a line at each place.
func (r *Ring) Winner() cube.Player {
	low, mid, high := r.ring(0), r.ring(1), r.ring(2)

	// Twenty lines run from a corner, by the place after it, to the next corner.
	lowNext, highNext := ahead(low, 2), ahead(high, 2)
	owners := (low&lowNext&r.eightFrom(1) | high&highNext&r.eightFrom(17) |
		(mid&ahead(mid, 2)|low&highNext|high&lowNext)&r.eightFrom(9)) & corners

	// Eight run straight through the rings, and eight cross the cube through its centre.
	owners |= low & (mid&high | ahead(high, 4)&(uint64(r.cells[centres+1])*eachByte))

	// Twelve cross a layer through its centre, and one joins the centres.
	owners |= uint64(r.across(0) | r.across(1) | r.across(2) | uint32(r.cells[centres]&r.cells[centres+1]&r.cells[centres+2]))

	// This is 1 for any owner, and 1 more for the second.
	return cube.Player(min(owners, 1) + min(owners&(2*eachByte), 1))
}

// across ANDs one half of a ring with the other, and with the centre between them.
// Loading the first half afresh would make the compiler read the ring byte by byte.
func (r *Ring) across(z int) uint32 {
	return uint32(r.ring(z)) & binary.LittleEndian.Uint32(r.cells[8*z+4:]) & (uint32(r.cells[centres+z]) * 0x01010101)
}

// Transform moves the marks. Only a tilt takes them from one ring to another.
func (r *Ring) Transform(t cube.Transformation) {
	switch t {
	case cube.Rotate:
		r.setRing(0, ahead(r.ring(0), -2))
		r.setRing(1, ahead(r.ring(1), -2))
		r.setRing(2, ahead(r.ring(2), -2))
	case cube.Tilt:
		before := r.cells
		for cell, to := range &destinations[cube.Tilt] {
			r.cells[places[to]] = before[places[cell]]
		}
	default:
		r.setRing(0, ahead(bits.ReverseBytes64(r.ring(0)), -3))
		r.setRing(1, ahead(bits.ReverseBytes64(r.ring(1)), -3))
		r.setRing(2, ahead(bits.ReverseBytes64(r.ring(2)), -3))
	}
}

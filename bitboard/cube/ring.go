package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// Ring is a bitboard laid out for turning. Each byte of a word is one place on a
// walk round the layers, and one more byte is their centres:
//
//	0 1 2
//	7 . 3
//	6 5 4
//
// A byte has bit z for the first player's mark in layer z, and bit 4+z for the
// second's, so rotating the word turns the cube. The zero value is empty.
type Ring struct {
	rings   uint64
	centres uint8
}

const (
	centre       = 8 // the place of the centres
	eachByte     = 0x0101010101010101
	corners      = 0x00ff00ff00ff00ff
	lowLayer     = 0x11 * eachByte
	secondPlayer = 0x70 * eachByte
)

// places says which byte holds each cell of a layer.
var places = [9]uint8{0, 1, 2, 7, centre, 3, 6, 5, 4}

// ahead brings to each place the marks that are some steps further round.
func ahead(rings uint64, steps int) uint64 { return bits.RotateLeft64(rings, -8*steps) }

// board returns the position in the order of the cells' numbers.
func (r *Ring) board() (b Board) {
	for cell := range cube.Cells {
		marks := r.centres
		if place := places[cell%9]; place != centre {
			marks = uint8(r.rings >> (8 * place))
		}
		b.first |= uint32(marks>>(cell/9)&1) << cell
		b.second |= uint32(marks>>(4+cell/9)&1) << cell
	}
	return b
}

func ringOf(b Board) (r Ring) {
	for cell := range cube.Cells {
		marks := uint8(b.first>>cell&1|b.second>>cell&1<<4) << (cell / 9)
		if place := places[cell%9]; place == centre {
			r.centres |= marks
		} else {
			r.rings |= uint64(marks) << (8 * place)
		}
	}
	return r
}

// Play marks an empty cell.
func (r *Ring) Play(cell int) {
	mover := (bits.OnesCount64(r.rings) + bits.OnesCount8(r.centres)) % 2
	mark := uint8(1) << (4*mover + cell/9)
	if place := places[cell%9]; place == centre {
		r.centres |= mark
	} else {
		r.rings |= uint64(mark) << (8 * place)
	}
}

// Grid returns the position.
func (r *Ring) Grid() cube.Grid {
	b := r.board()
	return b.Grid()
}

// Winner looks at all 49 lines. A line is complete where the AND of its three cells
// is set, and an AND of words does that at each place, for both players.
func (r *Ring) Winner() cube.Player {
	rings, centres := r.rings, uint64(r.centres)*eachByte
	side, next, opposite := rings>>8, ahead(rings, 2), ahead(rings, 4)

	// Twenty-four lines lie in a layer: from a corner to the next, or through the centre.
	flat := rings & (side&next&corners | opposite&centres)

	// The rest cross the layers, so the middle and high ones are shifted onto the low.
	mid, high := rings>>1, rings>>2
	steep := (rings&(next>>2)|high&next)&(side>>1)&corners | rings&mid&high |
		(high&opposite|centres&(centres>>2))&(centres>>1)

	// This is 1 for any owner, and 1 more for the second.
	owners := flat | steep&lowLayer
	return cube.Player(min(owners, 1) + min(owners&secondPlayer, 1))
}

// Transform moves the marks. Only a tilt takes them from one layer to another.
func (r *Ring) Transform(t cube.Transformation) {
	switch t {
	case cube.Rotate:
		r.rings = ahead(r.rings, -2)
	case cube.Tilt:
		b := r.board()
		b.Transform(t)
		*r = ringOf(b)
	default:
		r.rings = ahead(bits.ReverseBytes64(r.rings), -3)
	}
}

// Perft counts the sequences of depth moves, as Board does.
func (r *Ring) Perft(depth int) uint64 {
	b := r.board()
	return b.Perft(depth)
}

// Playout takes the empty cells in order until somebody wins, as Board does.
func (r *Ring) Playout(order *[cube.Cells]uint8) int {
	b := r.board()
	return b.Playout(order)
}

// Solve returns the length of the game under perfect play, as Board does.
func (r *Ring) Solve() (plies int, nodes uint64) {
	b := r.board()
	return b.Solve()
}

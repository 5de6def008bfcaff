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
	centre   = 8
	eachByte = 0x0101010101010101
	corners  = 0x00ff00ff00ff00ff
	lowLayer = 0x11 * eachByte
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

// Winner looks at all 49 lines.
func (r *Ring) Winner() cube.Player {
	w, c := r.rings, uint64(r.centres)*eachByte
	next, opposite, side := ahead(w, 2), ahead(w, 4), w>>8
	up := w >> 2
	flat := w & (next&side&corners | opposite&c)
	steep := (w&(next>>2)|up&next)&(side>>1)&corners | w&up&(w>>1) | (up&opposite|c&(c>>2))&(c>>1)
	owners := flat | steep&lowLayer
	return cube.Player(min(owners, 1) + min(owners&(0x70*eachByte), 1))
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

// Package cube plays 3x3x3 tic-tac-toe on a 32-bit word for each player.
//
//	z = 0      z = 1       z = 2
//	0  1  2     9 10 11    18 19 20
//	3  4  5    12 13 14    21 22 23
//	6  7  8    15 16 17    24 25 26
//
// Plain loops over a mask for each line. In Board, each layer of nine bits looks up the
// lines that it leaves possible, and a line that all three leave possible is complete.
//
// Of a set x, x&-x is the lowest bit, and x&(x-1) is the rest.
//
// A mask such as &31 on an index or a shift count that is already in range changes nothing.
// It shows the compiler the range, which spares a bounds check, or the test for a shift past
// the end of the word.
package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

const allCells = 1<<cube.Cells - 1

// Board is the tuned bitboard. Its zero value is empty.
type Board struct {
	first, second uint32
}

func (b Board) plies() int { return bits.OnesCount32(b.first | b.second) }

// sides returns the marks of the player to move, and the other's.
func (b Board) sides() (mover, other uint32) {
	if b.plies()%2 == 1 {
		return b.second, b.first
	}
	return b.first, b.second
}

// Play marks an empty cell.
func (b *Board) Play(cell int) {
	if b.plies()%2 == 0 {
		b.first |= 1 << cell
	} else {
		b.second |= 1 << cell
	}
}

// Grid returns the position.
func (b *Board) Grid() (grid cube.Grid) {
	for cell := range grid {
		grid[cell] = cube.Player(b.first>>cell&1 + b.second>>cell&1*2)
	}
	return grid
}

// Winner looks at all 49 lines.
func (b *Board) Winner() cube.Player {
	// Plainly: 1 if the first player has a line, plus 2 if the second has. A set of lines
	// has 49 bits, so negating it sets the top bit unless it is empty.
	return cube.Player(-linesOf(b.first)>>63 + -linesOf(b.second)>>63*2)
}

// The cells by coordinate, in both halves of a 64-bit word.
const (
	bothHalves = 1<<32 | 1
	x0, y0, z0 = 0o111111111 * bothHalves, 0o007007007 * bothHalves, 0o000000777 * bothHalves
	x1, y1, z1 = x0 << 1, y0 << 3, z0 << 9
)

// swap exchanges the bits of a mask with those some distance above them. The plain form is:
//
//	low, high := cells&mask, cells>>distance&mask
//	return cells&^(mask|mask<<distance) | low<<distance | high
//
// Two equal bits need no exchange, and two that differ are exchanged by flipping both.
func swap(cells, mask uint64, distance uint) uint64 {
	differ := (cells>>distance ^ cells) & mask
	return cells ^ (differ | differ<<distance)
}

// Transform moves both players' marks at once. A quarter turn exchanges two axes and
// reflects one. For Rotate, the three swaps do this to each layer:
//
//	0 1 2     0 3 2     0 3 6     6 3 0
//	3 4 5     1 4 7     1 4 7     7 4 1
//	6 7 8     6 5 8     2 5 8     8 5 2
func (b *Board) Transform(t cube.Transformation) {
	cells := uint64(b.second)<<32 | uint64(b.first)
	switch t {
	case cube.Rotate:
		cells = swap(swap(swap(cells, x1&y0|x1<<1&y1, 2), x1<<1&y0, 4), x0, 2)
	case cube.Tilt:
		cells = swap(swap(swap(cells, y1&z0|y1<<3&z1, 6), y1<<3&z0, 12), y0, 6)
	default:
		cells = swap(cells, x0, 2)
	}
	*b = Board{uint32(cells), uint32(cells >> 32)}
}

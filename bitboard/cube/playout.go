package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// tallies has a bit for each line in which one player has a mark, for each in which they
// have two, and for each that their last move completed.
type tallies struct{ one, two, three uint64 }

// linesThrough has a bit for each line that a cell lies in. Any byte may index it.
var linesThrough = func() (through [256]uint64) {
	for i, line := range &lines {
		for ; line != 0; line &= line - 1 {
			through[bits.TrailingZeros32(line)] |= 1 << i
		}
	}
	return through
}()

// with is count[line]++ for each line through a cell. Such a line now has at least one mark,
// two if it had one, and three if it had two.
func (t tallies) with(cell uint8) tallies {
	l := linesThrough[cell]
	return tallies{t.one | l, t.two | t.one&l, t.two & l}
}

func (t tallies) hasLine() bool { return t.three != 0 }

// Playout takes the empty cells in order until somebody wins.
func (b *Board) Playout(order *[cube.Cells]uint8) int {
	if *b != (Board{}) {
		return b.playOn(order)
	}
	// From the empty board no cell is passed over, and nobody wins before the fifth.
	var none tallies
	first, second := none.with(order[0]).with(order[2]), none.with(order[1]).with(order[3])
	for i := 4; i < cube.Cells-1; i += 2 {
		if first = first.with(order[i]); first.hasLine() {
			return i + 1
		}
		if second = second.with(order[i+1]); second.hasLine() {
			return i + 2
		}
	}
	return cube.Cells
}

// playOn is Playout from any position.
func (b *Board) playOn(order *[cube.Cells]uint8) int {
	mover, other := b.sides()
	for _, cell := range order {
		move := uint32(1) << (cell & 31)
		if (mover|other)&move != 0 {
			continue
		}
		if mover, other = other, mover|move; linesOf(other) != 0 {
			break
		}
	}
	return bits.OnesCount32(mover | other)
}

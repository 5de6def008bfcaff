package cube

import "github.com/boardbench/boardbench/game/cube"

// tallies counts one player's marks in each line, sixteen counters to a word. They
// start at one, so that the third mark makes four, which is a bit of its own.
// Fields stay in registers, where an array would not.
type tallies struct{ a, b, c, d uint64 }

const eachTally = 0x1111111111111111

// linesThrough has a 1 for each line that a cell lies in. Any byte may index it.
var linesThrough = func() (through [256][4]uint64) {
	for i, line := range lines {
		for _, cell := range line {
			through[cell][i/16] += 1 << (i % 16 * 4)
		}
	}
	return through
}()

func (t tallies) with(cell uint8) tallies {
	l := &linesThrough[cell]
	return tallies{t.a + l[0], t.b + l[1], t.c + l[2], t.d + l[3]}
}

func (t tallies) hasLine() bool { return (t.a|t.b|t.c|t.d)&(4*eachTally) != 0 }

// Playout takes the empty cells in order until somebody wins.
func (r *Ring) Playout(order *[cube.Cells]uint8) int {
	if r.plies > 0 {
		b := r.board()
		return b.Playout(order)
	}
	// From the empty board no cell is passed over, and nobody wins before the fifth.
	none := tallies{eachTally, eachTally, eachTally, eachTally}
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

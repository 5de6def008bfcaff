package connect4

import "github.com/boardbench/boardbench/game/connect4"

// sizedGrid is the grid of a sized board: its columns and their margins, as in [Board].
// Each size has its own, since a board that is fetched from memory should be no larger than it must.
type sizedGrid interface {
	[64]uint8 | [88]uint8 | [96]uint8 | [128]uint8
}

// sized is [Board] in other sizes.
type sized[W connect4.Columns, H connect4.Rows, Grid sizedGrid] struct {
	columns     W
	rows        H
	cells       Grid
	heights     [10]uint8
	plies, last uint8
}

// Board7x6 is a [connect4.Sized]. Its zero value is empty.
type Board7x6 = sized[[7]struct{}, [6]struct{}, [64]uint8]

// Board8x7 is a [connect4.Sized]. Its zero value is empty.
type Board8x7 = sized[[8]struct{}, [7]struct{}, [88]uint8]

// Board9x7 is a [connect4.Sized]. Its zero value is empty.
type Board9x7 = sized[[9]struct{}, [7]struct{}, [96]uint8]

// Board10x9 is a [connect4.Sized]. Its zero value is empty.
type Board10x9 = sized[[10]struct{}, [9]struct{}, [128]uint8]

func cellOn(height, column, row int) int { return height + 2 + column*(height+1) + row }

// CanDrop reports whether a column has room.
func (b *sized[W, H, Grid]) CanDrop(column int) bool { return int(b.heights[column]) < len(b.rows) }

// Drop plays in a column.
func (b *sized[W, H, Grid]) Drop(column int) {
	b.last = uint8(cellOn(len(b.rows), column, int(b.heights[column])))
	b.cells[b.last] = 1 + b.plies&1
	b.heights[column]++
	b.plies++
}

// Outcome says how the game stands.
func (b *sized[W, H, Grid]) Outcome() connect4.Outcome {
	return connect4.OutcomeOn(len(b.columns)*len(b.rows), int(b.plies), b.plies >= 7 && b.lastWon())
}

func (b *sized[W, H, Grid]) lastWon() bool {
	stride := len(b.rows) + 1
	return b.run(-1) >= 3 ||
		b.run(stride)+b.run(-stride) >= 3 ||
		b.run(stride+1)+b.run(-stride-1) >= 3 ||
		b.run(stride-1)+b.run(-stride+1) >= 3
}

// run counts the like discs that follow the last one in a direction.
func (b *sized[W, H, Grid]) run(step int) (n int) {
	for at, disc := int(b.last)+step, b.cells[b.last]; b.cells[at] == disc; at += step {
		n++
	}
	return n
}

// Perft counts the sequences of depth moves.
func (b *sized[W, H, Grid]) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	work := *b
	return work.perft(depth)
}

func (b *sized[W, H, Grid]) perft(depth int) (nodes uint64) {
	for column := range len(b.columns) {
		switch {
		case !b.CanDrop(column):
		case depth == 1:
			nodes++
		default:
			b.Drop(column)
			at := b.last
			if !b.lastWon() {
				nodes += b.perft(depth - 1)
			}
			b.cells[at] = 0
			b.heights[column]--
			b.plies--
		}
	}
	return nodes
}

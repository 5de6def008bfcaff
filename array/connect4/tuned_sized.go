package connect4

import (
	"encoding/binary"
	"unsafe"

	"github.com/boardbench/boardbench/game/connect4"
)

// tunedSized is [Tuned] in other sizes.
type tunedSized[W connect4.Columns, H connect4.Rows, Grid sizedGrid] struct {
	sized[W, H, Grid]
	// Any slanting or level four with the last disc has one of the eight cells that start this far from the fourth column.
	offset uint8
}

// Tuned7x6 is a [connect4.Sized]. Its zero value is empty.
type Tuned7x6 = tunedSized[[7]struct{}, [6]struct{}, [64]uint8]

// Tuned8x7 is a [connect4.Sized]. Its zero value is empty.
type Tuned8x7 = tunedSized[[8]struct{}, [7]struct{}, [88]uint8]

// Tuned9x7 is a [connect4.Sized]. Its zero value is empty.
type Tuned9x7 = tunedSized[[9]struct{}, [7]struct{}, [96]uint8]

// Tuned10x9 is a [connect4.Sized]. Its zero value is empty.
type Tuned10x9 = tunedSized[[10]struct{}, [9]struct{}, [128]uint8]

// Drop plays in a column.
func (b *tunedSized[W, H, Grid]) Drop(column int) {
	width, height := len(b.columns), len(b.rows)
	b.offset = uint8((min(max(column, 3), width-4)-3)*(height+1) + min(max(int(b.heights[column])-4, 0), max(height-8, 0)))
	b.sized.Drop(column)
}

// Outcome is that of [Tuned], on the seven columns around the last disc. So it does the same work on any board.
func (b *tunedSized[W, H, Grid]) Outcome() connect4.Outcome {
	cells, stride := unsafe.Slice(&b.cells[0], len(b.cells)), len(b.rows)+1 // a type parameter cannot be sliced
	reach := 3 * (stride + 1)
	middle := cellOn(len(b.rows), 3, 0)
	if len(b.columns) > 7 {
		middle += int(b.offset)
	}
	near := cells[middle-reach : middle+reach+8]
	eight := func(at int) uint64 { return binary.LittleEndian.Uint64(near[reach+at:]) }
	threes := func(step int) uint64 {
		before, after := eight(-step), eight(step)
		return before&eight(-2*step)&(eight(-3*step)|after) | after&eight(2*step)&(eight(3*step)|before)
	}
	crossing := eight(0) & (threes(stride) | threes(stride+1) | threes(stride-1))
	upright := binary.LittleEndian.Uint32(cells[max(b.last, 3)-3:])
	upright &= upright >> 16
	return connect4.OutcomeOn(len(b.columns)*len(b.rows), int(b.plies), crossing|uint64(upright&(upright>>8)) != 0)
}

var emptySides = [...]side{sideOf(7, 6), sideOf(8, 7), sideOf(9, 7), sideOf(10, 9)}

// sizedTree is the state of [Tuned.Perft].
type sizedTree[W connect4.Columns, H connect4.Rows, Grid sizedGrid] struct {
	columns  W
	rows     H
	tops     [10]uint8
	inTopRow [256]uint8
}

// Perft is that of [Tuned].
func (b *tunedSized[W, H, Grid]) Perft(depth int) uint64 {
	if depth <= 1 {
		return b.sized.Perft(depth)
	}
	empty := &emptySides[len(b.columns)-width]
	sides := [2]side{*empty, *empty}
	var tree sizedTree[W, H, Grid]
	for column := range len(b.columns) {
		at := uint8(cellOn(len(b.rows), column, 0))
		for tree.inTopRow[int(at)+len(b.rows)-1] = 1; b.cells[at] != 0; at++ {
			tree.take(&sides[b.cells[at]-1], at)
		}
		tree.tops[column] = at
	}
	return tree.perft(&sides[b.plies&1], &sides[b.plies&1^1], depth, b.sized.Perft(1))
}

func (t *sizedTree[W, H, Grid]) take(s *side, at uint8) {
	stride := uint8(len(t.rows) + 1)
	s.markAlong(&s.across, at, stride)
	s.markAlong(&s.rising, at, stride+1)
	s.markAlong(&s.falling, at, stride-1)
	s.calm[at+1] &^= s.stack[at]
	s.take(at)
}

func (t *sizedTree[W, H, Grid]) perft(us, them *side, depth int, open uint64) (nodes uint64) {
	for column, at := range t.tops[:len(t.columns)] {
		if us.calm[at] == 0 {
			continue
		}
		left := open - uint64(t.inTopRow[at])
		if depth == 2 {
			nodes += left
			continue
		}
		t.tops[column] = at + 1
		if depth == 3 {
			nodes += t.perft(them, us, 2, left)
		} else {
			saved := Grid(us.calm[:])
			t.take(us, at)
			nodes += t.perft(them, us, depth-1, left)
			us.giveBack(at)
			copy(us.calm[:], unsafe.Slice(&saved[0], len(saved)))
		}
		t.tops[column] = at
	}
	return nodes
}

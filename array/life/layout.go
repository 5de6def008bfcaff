package life

import "github.com/boardbench/boardbench/game/life"

const (
	wordLanes = 8
	mostBands = 8 // a word for each, in the widest vector
	// The assembly steps so many columns at a time. What it writes past the last falls
	// in the halo, which is filled later, or in padding.
	unrolled = 4
)

// cut divides the width into lanes, or the height into bands. When they do not
// divide it evenly they overlap. A cell that appears twice has the same neighbours
// in both places, so its copies never disagree.
type cut struct {
	count, length int
	overlaps      int // the first so many share their last cell with the next
}

func newCut(size, most int) cut {
	count := min(size, most)
	length := (size + count - 1) / count
	return cut{count, length, count*length - size}
}

func (c cut) start(i int) int { return i*c.length - min(i, c.overlaps) }

// layout says which cell is which byte. Offsets are in words.
type layout struct {
	life.Bounds
	lanes, bands cut
	columnWords  int // a word for each band that the kernels step at once
	stride       int // from one row to the next

	sides, ends [2]halo // west and east of each row; north and south of each column
}

func newLayout(bounds life.Bounds, bands int) layout {
	l := layout{Bounds: bounds, lanes: newCut(bounds.Width, wordLanes), bands: newCut(bounds.Height, bands), columnWords: bands}
	l.stride = ((l.lanes.length+unrolled-1)&-unrolled + 2) * l.columnWords
	// x86 stalls a load that follows a store by a multiple of 4,096 bytes, which is
	// about how far apart the rows of a power-of-two grid would be.
	if l.stride > 384 {
		l.stride += (48 - l.stride) & 127
	}
	for i, toward := range [2]int{-1, 1} {
		l.sides[i], l.ends[i] = l.sideHalo(toward), l.endHalo(toward)
	}
	return l
}

// word returns the place of a column and row, either of which may be -1 for the halo.
func (l *layout) word(column, row int) int { return (row+1)*l.stride + (column+1)*l.columnWords }

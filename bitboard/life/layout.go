package life

import "github.com/boardbench/boardbench/game/life"

const mostBands = 8 // a word for each, in the widest vector

// layout says which cell is which bit. When the lanes or bands do not divide the
// grid evenly they overlap. A cell that appears twice has the same neighbours in
// both places, so its copies never disagree.
type layout struct {
	life.Bounds
	lanes, columns int
	overlaps       int // the first so many lanes share their last cell with the next

	bandCount, bandRows int
	// columnWords is a word for each band in each row, with a halo row at each end.
	columnWords int
	slotWords   int // from one column to the next
	ends        haloRows

	westShift, eastShift laneShift
}

// haloRows says how to fill the first and the last row of a column, which have a word
// for each band. The assembly relies on the order of these fields.
type haloRows [2]struct {
	from [mostBands]int    // places in the column
	keep [mostBands]uint64 // all ones, or 0 beyond the edge of a plane
}

// laneShift makes a halo column from the two columns at the far edge. Each lane
// takes its neighbour's outermost cell, or its second if they share the outermost.
// The assembly relies on the order of these fields.
type laneShift struct {
	outer, inner uint64 // the lanes to take from each column
	up, down     uint64 // a rotation by one lane, as two shifts
	lanes        uint64
}

func newLayout(bounds life.Bounds, bands int) layout {
	l := layout{Bounds: bounds, lanes: min(bounds.Width, 64), columns: (bounds.Width + 63) / 64, bandCount: bands}
	l.overlaps = l.lanes*l.columns - l.Width
	l.bandRows = (l.Height + bands - 1) / bands
	l.columnWords = (l.bandRows + 2) * bands
	// x86 stalls a load that follows a store by a multiple of 4,096 bytes, which is
	// about how far apart the columns of a power-of-two grid would be.
	if l.slotWords = l.columnWords; l.slotWords > 192 {
		l.slotWords += (96 - l.slotWords) & 127
	}
	for band := range bands {
		for end, y := range [2]int{l.bandStart(band) - 1, l.bandStart(band) + l.bandRows} {
			if l.Torus && l.Height > 0 || 0 <= y && y < l.Height {
				l.ends[end].from[band], l.ends[end].keep[band] = l.wordOfRow(y), ^uint64(0)
			}
		}
	}

	top, all, shared := uint64(l.lanes-1), ^uint64(0)>>(64-l.lanes), uint64(1)<<l.overlaps-1
	l.westShift = laneShift{all &^ shared, shared, 1, top, all}
	l.eastShift = laneShift{all &^ (shared << 1), shared << 1, top, 1, all}
	if !l.Torus {
		l.westShift.outer &^= 1 << top
		l.eastShift.outer &^= 1
	}
	return l
}

func (l *layout) laneStart(lane int) int { return lane*l.columns - min(lane, l.overlaps) }
func (l *layout) bandStart(band int) int { return min(band*l.bandRows, l.Height-l.bandRows) }

// wordOfRow returns a place in a column that holds row y, which may be just beyond the edge of a torus.
func (l *layout) wordOfRow(y int) int {
	y = (y + l.Height) % l.Height
	band := y / l.bandRows
	return (y-l.bandStart(band)+1)*l.bandCount + band
}

func (h *haloRows) fill(column []uint64, bands int) {
	for band := range bands {
		column[band] = column[h[0].from[band]] & h[0].keep[band]
		column[len(column)-bands+band] = column[h[1].from[band]] & h[1].keep[band]
	}
}

func (l *layout) fillHaloRows(column []uint64) { l.ends.fill(column, l.bandCount) }

package life

import "math/bits"

// halo says how to fill the column or row beyond one edge from the two at the far
// edge. Each lane or band takes its neighbour's outermost cell, or its second if they
// share the outermost. The assembly relies on the order of these fields.
type halo struct {
	to, outer, inner     int
	fromOuter, fromInner [mostBands]uint64 // the bytes to take from each; the rest are dead
	// The cells then move to the next lane or band. Assembly does that with two
	// permutations, of half words and of bytes, and portable code with two shifts.
	halves   [2 * mostBands]uint32
	bytes    [2 * wordLanes]byte
	up, down uint64
}

// newHalo returns a halo that takes no cells yet, and would move none. Cells lie step
// words apart along the cut, and toward is -1 or 1.
func newHalo(c cut, step, toward int) halo {
	h := halo{to: 0, outer: c.length * step, inner: (c.length - 1) * step}
	if toward > 0 {
		h = halo{to: (c.length + 1) * step, outer: step, inner: 2 * step}
	}
	for i := range h.halves {
		h.halves[i] = uint32(i)
	}
	for i := range h.bytes {
		h.bytes[i] = byte(i)
	}
	return h
}

// neighbour returns the lane or band next to number i, and the mask in which to mark it.
func (l *layout) neighbour(h *halo, c cut, i, toward int) (int, *[mostBands]uint64) {
	next := (i + toward + c.count) % c.count
	switch {
	case next == i+toward && min(i, next) < c.overlaps:
		return next, &h.fromInner
	case next == i+toward || l.Torus:
		return next, &h.fromOuter
	}
	return next, new([mostBands]uint64) // nothing comes from beyond the edge of a plane
}

func (l *layout) sideHalo(toward int) halo {
	h := newHalo(l.lanes, l.columnWords, toward)
	for lane := range l.lanes.count {
		from, taken := l.neighbour(&h, l.lanes, lane, toward)
		for band := range taken {
			taken[band] |= 0xff << (8 * from)
		}
		h.bytes[lane], h.bytes[wordLanes+lane] = byte(from), byte(wordLanes+from)
	}
	if h.up, h.down = 8, 8*uint64(l.lanes.count-1); toward > 0 {
		h.up, h.down = h.down, h.up
	}
	return h
}

func (l *layout) endHalo(toward int) halo {
	h := newHalo(l.bands, l.stride, toward)
	for band := range l.bands.count {
		from, taken := l.neighbour(&h, l.bands, band, toward)
		taken[from] = ^uint64(0)
		h.halves[2*band], h.halves[2*band+1] = uint32(2*from), uint32(2*from+1)
	}
	return h
}

// fillHalos fills two opposite halos at some places, step words apart.
func fillHalos(words []uint64, step, places int, halos *[2]halo) {
	for i := range halos {
		h := &halos[i]
		to, outer, inner := words[h.to:], words[h.outer:], words[h.inner:]
		fromOuter, fromInner, up, down := h.fromOuter[0], h.fromInner[0], h.up&63, h.down&63
		if fromInner == 0 && (up+down)%64 == 0 { // eight lanes divide the width evenly
			for at := 0; at < step*places; at += step {
				to[at] = bits.RotateLeft64(outer[at]&fromOuter, int(up))
			}
			continue
		}
		for at := 0; at < step*places; at += step {
			edge := outer[at]&fromOuter | inner[at]&fromInner
			to[at] = edge<<up | edge>>down
		}
	}
}

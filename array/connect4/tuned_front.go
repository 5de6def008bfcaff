package connect4

// The tuned solver passes three arrays of seven bytes from call to call, each as one word. A
// column's byte, its lane, is at its place in centreFirst. The tops are the lowest empty cells,
// and a player's front has their danger for each of those.
const lanes = 0x01010101010101

var placeOf = [width]uint8{5, 3, 1, 0, 2, 4, 6}

func laneOf(word uint64, place uint) uint8 { return uint8(word >> (8 * place & 63)) }

// unitOf has a 1 in one lane.
func unitOf(place uint) uint64 { return 1 << (8 * place & 63) }

// withLane replaces the lane that has the unit.
func withLane(word, unit uint64, value uint8) uint64 { return word&^(0xff*unit) | uint64(value)*unit }

// front reads all seven lanes afresh, which the search seldom needs: most moves change two at most.
func (p *player) front(tops uint64) uint64 {
	lane := func(place uint) uint64 { return uint64(p.danger[laneOf(tops, place)]) * unitOf(place) }
	return lane(0) | lane(1) | lane(2) | lane(3) | lane(4) | lane(5) | lane(6)
}

// dangerOf is what a new threat adds to a front. Its lane works out yes+1, less its height
// over the top:
//
//	height   lane   danger
//	0        0x81   forced
//	1        0x80   under
//	more     less   none
func dangerOf(threat uint8, tops uint64) uint64 {
	sum := tops + offsets[threat]
	near := sum / yes & lanes
	return near*under - (near&sum)*(under-forced)
}

// offsets holds yes+1 less a cell, in the lane of its column.
var offsets = func() (offsets [256]uint64) {
	for column, place := range placeOf {
		for row := range height {
			at := cellAt(column, row)
			offsets[at] = uint64(yes+1-at) * unitOf(uint(place))
		}
	}
	return offsets
}()

// safeLanes has a 1 for each move that does not let the opponent win at once, given their front.
// The plain form is solver.safeMoves. Here its branches, which are hard to predict, are masks: a
// signed shift by 63 gives all the bits for a negative number, and none for any other.
func safeLanes(front uint64) uint64 {
	// A threat that can be played must be blocked, and two cannot both be.
	blocks := front / forced & lanes
	ifNone := uint64(int64(blocks-1) >> 63)
	ifTwo := uint64(-int64(blocks&(blocks-1)) >> 63)
	return (blocks | lanes&ifNone) &^ (ifTwo | front/under | front/full)
}

package othello

import "math/bits"

// The four lines through a square, in the order of their steps: 1, 7, 8 and 9.
const (
	horizontal = iota
	antidiagonal
	vertical
	diagonal
)

// byColumn gathers a line with at most one square in each column. The product is
// set | set<<8 | ... | set<<56, whose top row is the union of all the rows.
const byColumn = columnA

// byRow gathers column a: the product shifts the square of row r to bit 56+r.
const byRow = 0x0102040810204080

// gather packs a set's squares on one line into a byte, by byColumn or a byRow.
func gather(set, line, by uint64) uint64 { return set & line * by >> 56 }

// spot holds all that a move on one square needs, so that nothing is shifted by a variable.
type spot struct {
	bit                                 uint64
	row, column, diagonal, antidiagonal uint64
	byRow                               uint64 // for this column
	across, down                        *place // among the columns, and among the rows
}

var spots = func() (spots [64]spot) {
	for square := range spots {
		row, column, lines := square/8, square%8, &linesThrough[square].squares
		spots[square] = spot{
			bit: 1 << square,
			row: lines[horizontal], column: lines[vertical],
			diagonal: lines[diagonal], antidiagonal: lines[antidiagonal],
			byRow:  byRow >> column,
			across: &across[column], down: &down[row],
		}
	}
	return spots
}()

// place holds the outcomes of a move at one place in a line of eight.
type place struct {
	ends [256]uint8 // by their discs: the first square each way that is not theirs
	// between is by those ends that are ours. It has the whole of each column, or row, that
	// lies between them and the move, so a line's mask is all that it takes to undo gather.
	between [256]uint64
	counts  [256]uint8 // of those columns or rows
}

func (p *place) flips(ours, theirs, line, by uint64) uint64 {
	return p.between[uint64(p.ends[gather(theirs, line, by)])&gather(ours, line, by)] & line
}

// across has the places along a row or a diagonal, and down those along a column.
var across, down = newPlaces(columnA, 1), newPlaces(row1, 8)

// newPlaces takes the squares of the first place, and the step to those of the next.
func newPlaces(squares uint64, step int) (places [8]place) {
	for at := range places {
		p := &places[at]
		for line := range 256 {
			for _, way := range [2]int{-1, 1} {
				_, end := walk(uint8(line), at, way)
				p.ends[line] |= end
				for run, end := walk(^uint8(line), at, way); run != 0 && end != 0; run &= run - 1 {
					p.between[line] |= squares << (step * bits.TrailingZeros8(run))
					p.counts[line]++
				}
			}
		}
	}
	return places
}

// walk returns the run of a line's bits beside a place, and the bit that ends it, if any.
func walk(line uint8, from, step int) (run, end uint8) {
	for at := from + step; 0 <= at && at < 8; at += step {
		if line>>at&1 == 0 {
			return run, 1 << at
		}
		run |= 1 << at
	}
	return run, 0
}

// lines describes the four lines through a square. The assembly knows its layout.
type lines struct {
	squares  [4]uint64
	up, down [4]uint64      // the parts above and below the square, by number
	counts   [4]*[256]uint8 // of the square's place among the line's squares
}

var linesThrough = func() (all [64]lines) {
	for square := range all {
		l := &all[square]
		for other := range 64 {
			rows, columns := other/8-square/8, other%8-square%8
			for line, on := range [4]bool{horizontal: rows == 0, antidiagonal: rows == -columns, vertical: columns == 0, diagonal: rows == columns} {
				if on {
					l.squares[line] |= 1 << other
				}
			}
		}
		for line, set := range l.squares {
			l.up[line], l.down[line] = set&(^uint64(1)<<square), set&(1<<square-1)
			l.counts[line] = &across[bits.OnesCount64(l.down[line])].counts
		}
	}
	return all
}()

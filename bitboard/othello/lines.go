package othello

import "math/bits"

// The four lines through a square, in the order of their steps: 1, 7, 8 and 9.
const (
	horizontal = iota
	antidiagonal
	vertical
	diagonal
)

// byColumn gathers a set with at most one square in each column into a byte. The product
// is set | set<<8 | ... | set<<56, whose top row is the union of all the rows.
func byColumn(set uint64) uint8 { return uint8(set * columnA >> 56) }

// byRow gathers column a into a byte: the product shifts the square of row r to bit 56+r.
func byRow(set uint64) uint8 { return uint8(set & columnA * 0x0102040810204080 >> 56) }

// columnOf undoes byRow.
var columnOf = func() (sets [256]uint64) {
	for line := range sets {
		for row := range 8 {
			sets[line] |= uint64(line>>row&1) << (8 * row)
		}
	}
	return sets
}()

// place holds the outcomes of a move at one place in a line of eight.
type place struct {
	ends    [256]uint8 // by their discs: the first square each way that is not theirs
	between [256]uint8 // by those ends that are ours: the squares between them and the move
}

func (p *place) flips(ours, theirs uint8) uint64 { return uint64(p.between[p.ends[theirs]&ours]) }

var places = func() (places [8]place) {
	for at := range places {
		for line := range 256 {
			for _, step := range [2]int{-1, 1} {
				_, end := walk(uint8(line), at, step)
				places[at].ends[line] |= end
				if run, end := walk(^uint8(line), at, step); end != 0 {
					places[at].between[line] |= run
				}
			}
		}
	}
	return places
}()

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

// lastFlips counts the flips in a full line, by the move's place and our discs.
var lastFlips = func() (counts [8][256]uint8) {
	for at := range counts {
		for ours, between := range places[at].between {
			counts[at][ours] = uint8(bits.OnesCount8(between))
		}
	}
	return counts
}()

// lines describes the four lines through a square. The assembly knows its layout.
type lines struct {
	squares  [4]uint64
	up, down [4]uint64      // the parts above and below the square, by number
	counts   [4]*[256]uint8 // the row of lastFlips for the square's place among the line's squares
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
			l.counts[line] = &lastFlips[bits.OnesCount64(l.down[line])]
		}
	}
	return all
}()

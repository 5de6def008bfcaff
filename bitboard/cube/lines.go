package cube

import "math/bits"

// linesOf has a bit for each complete line. The plain form tests marks&line == line for each
// of the 49. A line is complete if no layer lacks a cell of it, and what one layer lacks
// depends on nine bits alone, so it is looked up for all the lines at once.
func linesOf(marks uint32) uint64 {
	return possible[0][marks&511] & possible[1][marks>>9&511] & possible[2][marks>>18&511]
}

// threatsWith marks the cells, empty or not, that are in line with one cell and one of some marks.
func threatsWith(cell int, marks uint32) uint32 {
	t := &thirds[cell&31]
	return t[0][marks&127] | t[1][marks>>7&127] | t[2][marks>>14&127] | t[3][marks>>21&127]
}

func threatsOf(marks uint32) (threats uint32) {
	for rest := marks; rest != 0; rest &= rest - 1 {
		threats |= threatsWith(bits.TrailingZeros32(rest), marks)
	}
	return threats
}

// possible has, for each value of a layer, a bit for each line that lacks no cell
// in that layer. thirds serves threatsWith, seven marks at a time.
var possible, thirds = func() (possible [3][512]uint64, thirds [32][4][128]uint32) {
	for i, line := range &lines {
		for layer := range possible {
			for value := range uint32(512) {
				if line>>(9*layer)&511&^value == 0 {
					possible[layer][value] |= 1 << i
				}
			}
		}
		for cells := line; cells != 0; cells &= cells - 1 {
			others := line &^ (cells & -cells)
			for marks := others; marks != 0; marks &= marks - 1 {
				mark := bits.TrailingZeros32(marks)
				for value := range 128 {
					if value>>(mark%7)&1 != 0 {
						thirds[bits.TrailingZeros32(cells)][mark/7][value] |= others &^ (1 << mark)
					}
				}
			}
		}
	}
	return possible, thirds
}()

package life

import "encoding/binary"

// A sum of nine cells fits a byte, so one 64-bit addition makes eight sums with
// no carry between them.

func eight(cells []byte, at int) uint64 { return binary.LittleEndian.Uint64(cells[at : at+8 : at+8]) }

// isZero turns each byte, which must be below 128, into 1 if it is 0 and else into 0.
func isZero(bytes uint64) uint64 { return (0x80*eachByte - bytes) >> 7 & eachByte }

// around adds up the 3x3 block of each of eight cells, from their column sums
// and those of the eight before and after.
func around(before, columns, after uint64) uint64 {
	return columns + (columns<<8 | before>>56) + (columns>>8 | after<<56)
}

func addWordsConway(_ *rule, next, above, row, below []byte) {
	n := (len(next) + 7) &^ 7
	before, columns := eight(above, 0)+eight(row, 0)+eight(below, 0), eight(above, 8)+eight(row, 8)+eight(below, 8)
	cells := eight(row, 8)
	next, above, row, below = next[:n:n], above[16:][:n:n], row[16:][:n:n], below[16:][:n:n]
	for x := 0; x <= len(next)-8; x += 8 {
		following := eight(row, x)
		after := eight(above, x) + following + eight(below, x)
		// Three neighbours, or two and the cell itself.
		neighbours := around(before, columns, after) - cells
		binary.LittleEndian.PutUint64(next[x:x+8:x+8], isZero((neighbours|cells)^3*eachByte))
		before, columns, cells = columns, after, following
	}
}

func addWords(r *rule, next, above, row, below []byte) {
	n := (len(next) + 7) &^ 7
	before, columns := eight(above, 0)+eight(row, 0)+eight(below, 0), eight(above, 8)+eight(row, 8)+eight(below, 8)
	for x := 0; x < n; x += 8 {
		after := eight(above, x+16) + eight(row, x+16) + eight(below, x+16)
		indexes := around(before, columns, after) + 15*eight(row, x+8)
		var alive uint64
		for _, index := range r.lives {
			alive |= isZero(indexes ^ index)
		}
		binary.LittleEndian.PutUint64(next[x:x+8], alive)
		before, columns = columns, after
	}
}

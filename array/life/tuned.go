package life

import "github.com/boardbench/boardbench/game/life"

// A sum of nine cells fits a byte, so one 64-bit addition makes eight sums with
// no carry between them.

func portable(rule life.Rule) kernels {
	if rule == life.Conway() {
		return kernels{1, 1, conway, fillHalos}
	}
	return kernels{1, 1, anyRule, fillHalos}
}

// isZero turns each byte, which must be below 128, into 1 if it is 0 and else into 0.
func isZero(bytes uint64) uint64 { return (0x80*eachByte - bytes) >> 7 & eachByte }

func conway(next, cells []uint64, first, stride, columns, rows int, _ *lookups) {
	for at := first; rows > 0; at, rows = at+stride, rows-1 {
		conwayRow(next[at:][:columns+2], cells[at-stride:], cells[at:], cells[at+stride:])
	}
}

// conwayRow sums each column's three cells once, and keeps the sums in registers as
// it walks along.
func conwayRow(next, above, row, below []uint64) {
	above, row, below = above[:len(next)], row[:len(next)], below[:len(next)]
	left, ends := above[0]+row[0]+below[0], above[1]+below[1]
	for x := 2; x < len(next); x++ {
		cells, nextEnds := row[x-1], above[x]+below[x]
		neighbours := left + ends + nextEnds + row[x]
		// Three neighbours, or two and the cell itself.
		next[x-1] = isZero((neighbours | cells) ^ 3*eachByte)
		left, ends = ends+cells, nextEnds
	}
}

func anyRule(next, cells []uint64, first, stride, columns, rows int, rule *lookups) {
	for at := first; rows > 0; at, rows = at+stride, rows-1 {
		anyRuleRow(next[at:][:columns+2], cells[at-stride:], cells[at:], cells[at+stride:], rule.lives)
	}
}

func anyRuleRow(next, above, row, below, lives []uint64) {
	above, row, below = above[:len(next)], row[:len(next)], below[:len(next)]
	left, middle := above[0]+row[0]+below[0], above[1]+row[1]+below[1]
	for x := 2; x < len(next); x++ {
		right := above[x] + row[x] + below[x]
		indexes := left + middle + right + 15*row[x-1]
		// The top bit of a byte stays set only if its index differs from all that live.
		dead := ^uint64(0)
		for _, index := range lives {
			dead &= (indexes ^ index) + 0x7f*eachByte
		}
		next[x-1] = ^dead >> 7 & eachByte
		left, middle = middle, right
	}
}

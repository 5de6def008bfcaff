package life

import "github.com/boardbench/boardbench/game/life"

// table gives the next state by 16*state + neighbours.
type table [256]byte

func newTable(rule life.Rule) *table {
	var next table
	for index := range 32 {
		if index&15 <= 8 && rule.Next(index >= 16, index&15) {
			next[index] = 1
		}
	}
	return &next
}

// addEight computes one row from three, whose cell x is at 8+x.
func addEight(rule *table, next, above, row, below []byte) {
	// With equal lengths in sight, the compiler drops the bounds checks.
	row = row[7 : 9+len(next)]
	above, below = above[7:][:len(row)], below[7:][:len(row)]
	table := rule[:]
	for x := 2; x < len(row); x++ {
		neighbours := above[x-2] + above[x-1] + above[x] + row[x-2] + row[x] + below[x-2] + below[x-1] + below[x]
		next[x-2] = table[16*row[x-1]+neighbours]
	}
}

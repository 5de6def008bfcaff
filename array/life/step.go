package life

import "github.com/boardbench/boardbench/game/life"

// rule gives the next state by 16*state + neighbours.
type rule struct {
	next [256]byte
	// lives lists the indexes at which next is 1, repeated in each byte of a word.
	lives []uint64
}

func newRule(from life.Rule) (r rule) {
	for index := range 32 {
		if index&15 <= 8 && from.Next(index >= 16, index&15) {
			r.next[index], r.lives = 1, append(r.lives, uint64(index)*eachByte)
		}
	}
	return r
}

// addEight computes one row from three, whose cell x is at 8+x.
func addEight(r *rule, next, above, row, below []byte) {
	// With equal lengths in sight, the compiler drops every bounds check.
	n := len(next)
	nw, north, ne := above[7:][:n], above[8:][:n], above[9:][:n]
	west, cell, east := row[7:][:n], row[8:][:n], row[9:][:n]
	sw, south, se := below[7:][:n], below[8:][:n], below[9:][:n]
	for x := range next {
		neighbours := nw[x] + north[x] + ne[x] + west[x] + east[x] + sw[x] + south[x] + se[x]
		next[x] = r.next[16*cell[x]+neighbours]
	}
}

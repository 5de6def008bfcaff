package life

import "github.com/boardbench/boardbench/game/life"

// rule gives the next state by 16*state + neighbours.
type rule struct {
	next [256]byte
	// lives lists the indexes at which next is 1, repeated in each byte of a word.
	lives []uint64
	// By the sum of all nine cells: the next state of a dead cell, and 1 if a live one's differs.
	shuffles [2][16]byte
}

func newRule(from life.Rule) (r rule) {
	for index := range 32 {
		if index&15 <= 8 && from.Next(index >= 16, index&15) {
			r.next[index], r.lives = 1, append(r.lives, uint64(index)*eachByte)
		}
	}
	for sum := range 10 {
		r.shuffles[0][sum], r.shuffles[1][sum] = r.next[sum], r.next[sum]^r.next[15+sum]
	}
	return r
}

func addEight(r *rule, next, above, row, below []byte) {
	// With equal lengths in sight, the compiler drops the bounds checks.
	row = row[7 : 9+len(next)]
	above, below = above[7:][:len(row)], below[7:][:len(row)]
	table := r.next[:]
	for x := 2; x < len(row); x++ {
		neighbours := above[x-2] + above[x-1] + above[x] + row[x-2] + row[x] + below[x-2] + below[x-1] + below[x]
		next[x-2] = table[16*row[x-1]+neighbours]
	}
}

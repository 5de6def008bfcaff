package life

import "github.com/boardbench/boardbench/game/life"

// foldedAlive is the byte of a live cell where one shuffle of 16 entries applies the
// whole rule. A shuffle reads the low four bits of its index, in which 15 is -1. So the
// sum of a 3x3 block reads as minus its count, and an XOR with a live centre turns that
// into the count less one:
//
//	index       0  1  2 ... 7   8  9 ... 15
//	cell        alive           dead
//	neighbours  0  1  2 ... 7   8  7 ...  1
//
// Two cases are left over. A dead cell with no neighbours shares index 0, and nine
// live cells sum to 135, whose top bit makes a shuffle give 0.
const foldedAlive = 15

// folds reports whether those two cases come out right, as they do for Conway's rule.
func folds(rule life.Rule) bool {
	return rule.Next(true, 0) == rule.Next(false, 0) && !rule.Next(true, 8)
}

// lookups hold a rule in the form that each kernel wants. The assembly relies on the
// order of these fields.
type lookups struct {
	folded [16]byte
	// By the count of all nine cells: the next state of a dead cell, and 1 if a live one's differs.
	ifDead, changeIfAlive [16]byte
	// lives lists each 16*state + neighbours that gives a live cell, repeated in every byte.
	lives []uint64
}

func newLookups(rule life.Rule) (l lookups) {
	next := newTable(rule)
	for n := range 8 {
		l.folded[n], l.folded[15-n] = foldedAlive*next[16+n], foldedAlive*next[n+1]
	}
	for count := range 10 {
		l.ifDead[count], l.changeIfAlive[count] = next[count], next[count]^next[15+count]
	}
	for index, state := range next {
		if state == 1 {
			l.lives = append(l.lives, uint64(index)*eachByte)
		}
	}
	return l
}

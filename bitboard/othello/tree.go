package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// tree is what the solvers share: making a node's children, and searching the last few
// squares, in Go or in assembly.
type tree struct {
	// Each number of empty squares has its own, so that no node has any to clear.
	children [65][64]child
	ranks    [65][64]uint16
	nodes    uint64
	avx2     bool
}

// child is a position and its legal moves. The assembly knows its layout.
type child struct{ ours, theirs, moves, hash uint64 }

func (t *tree) Nodes() uint64 { return t.nodes }

// expand plays each of a set of moves, and returns the results by square.
func (t *tree) expand(ours, theirs, set uint64, left int) *[64]child {
	children := &t.children[left]
	if t.avx2 {
		expandAVX2(ours, theirs, set, children)
		return children
	}
	for ; set != 0; set &= set - 1 {
		next := &children[first(set)&63]
		next.ours, next.theirs = play(ours, theirs, first(set))
		next.moves = moves(next.ours, next.theirs)
	}
	return children
}

// quarters holds the squares of each set of quarters.
var quarters = func() (sets [16]uint64) {
	for flags := range uint8(16) {
		for square := range othello.Square(64) {
			if endgame.Quarter(square)&flags != 0 {
				sets[flags] |= 1 << square
			}
		}
	}
	return sets
}()

// quarterOf holds the squares of each square's quarter.
var quarterOf = func() (sets [64]uint64) {
	for square := range othello.Square(64) {
		sets[square] = quarters[endgame.Quarter(square)]
	}
	return sets
}()

func oddQuarters(discs uint64) (odd uint8) {
	for empty := ^discs; empty != 0; empty &= empty - 1 {
		odd ^= endgame.Quarter(first(empty))
	}
	return odd
}

// assemblyEmpties is the number of empty squares that searchFewAVX2 is written for.
const assemblyEmpties = 5

// finish searches a position with few empty squares, given its legal moves.
func (t *tree) finish(ours, theirs, set uint64, left int, odd uint8, goal int) int {
	switch {
	case t.avx2 && left == assemblyEmpties:
		best, nodes := searchFewAVX2(ours, theirs, set, quarters[odd&15], goal)
		t.nodes += nodes
		return best
	case left == 0:
		return score(ours, theirs)
	case left == 1:
		return scoreLast(ours, first(^(ours | theirs)))
	}
	return t.searchFew(ours, theirs, set, quarters[odd&15], left, goal, false)
}

// searchFew tries the odd quarters and then the even ones. set holds at least the legal moves.
func (t *tree) searchFew(ours, theirs, set, odd uint64, left, goal int, passed bool) int {
	best, empty := endgame.Lowest, ^(ours | theirs)
	for set != 0 {
		choice := set & odd
		if choice == 0 {
			choice = set
		}
		move, bit := first(choice)&63, choice&-choice
		set ^= bit
		turned := flips(ours, theirs, move)
		if turned == 0 {
			continue
		}
		t.nodes++
		next, last := theirs^turned, ours|turned|bit
		if left == 2 {
			best = max(best, -scoreLast(next, first(empty^bit)))
		} else {
			best = max(best, -t.searchFew(next, last, (empty^bit)&around(last), odd^quarterOf[move], left-1, 1-goal, false))
		}
		if best >= goal {
			return best
		}
	}
	switch {
	case best > endgame.Lowest:
		return best
	case passed:
		return score(ours, theirs)
	}
	return -t.searchFew(theirs, ours, empty, odd, left, 1-goal, true)
}

// around returns a set with all its neighbours.
func around(set uint64) uint64 {
	set |= set<<1&^columnA | set>>1&^columnH
	return set | set<<8 | set>>8
}

// scoreLast is the result with one empty square. Its move is counted, not played, and is no node.
func scoreLast(ours uint64, square othello.Square) int {
	lead := 2*bits.OnesCount64(ours) - 63
	if turned := countLastFlips(ours, square); turned != 0 {
		return lead + 2*turned + 1
	}
	if turned := countLastFlips(^ours, square); turned != 0 || lead < 0 {
		return lead - 2*turned - 1
	}
	return lead + 1
}

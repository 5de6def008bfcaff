package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// tree is what the solvers share: making a node's children, and searching the last few
// squares, in Go or in assembly.
type tree struct {
	// Each number of empty squares has its own, so that no node has any to clear.
	children     [65][64]child
	ranks        [65][64]uint16
	nodes        uint64
	avx2, avx512 bool // the second only with the first
}

// child is a position and its legal moves. The assembly knows its layout.
type child struct{ ours, theirs, moves, hash uint64 }

func (t *tree) Nodes() uint64 { return t.nodes }

// expand plays each of a set of moves, and returns the results by square.
func (t *tree) expand(ours, theirs, set uint64, left int) *[64]child {
	children := &t.children[left]
	if t.avx512 {
		expandAVX512(ours, theirs, set, children)
		return children
	} else if t.avx2 {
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

// expandAndRank is expand, and returns the moves' ranks for endgame.TakeFirst. One loop does both,
// since the end of each loop over the moves is hard to predict.
func (t *tree) expandAndRank(ours, theirs, set uint64, left int, odd uint8) []uint16 {
	children, ranks := &t.children[left], t.ranks[left][:0]
	if t.avx512 && set != 0 {
		expandAVX512(ours, theirs, set, children)
	} else if t.avx2 && set != 0 {
		expandAVX2(ours, theirs, set, children)
	}
	for ; set != 0; set &= set - 1 {
		move := first(set)
		next := &children[move&63]
		if !t.avx2 {
			next.ours, next.theirs = play(ours, theirs, move)
			next.moves = moves(next.ours, next.theirs)
		}
		replies, cornerReplies := bits.OnesCount64(next.moves), bits.OnesCount64(next.moves&corners)
		ranks = append(ranks, endgame.Rank(move, replies, cornerReplies, odd))
	}
	return ranks
}

func oddQuarters(discs uint64) (odd uint8) {
	for empty := ^discs; empty != 0; empty &= empty - 1 {
		odd ^= endgame.Quarter(first(empty))
	}
	return odd
}

// finish searches a position with few empty squares, given its legal moves.
func (t *tree) finish(ours, theirs, set uint64, left int, odd uint8, goal int) int {
	empty, oddSquares := ^(ours | theirs), endgame.OddSquares(odd)
	switch {
	case t.avx512 && left == endgame.FewEmpties:
		best, nodes := searchFewAVX512(ours, theirs, set, oddSquares, goal)
		t.nodes += nodes
		return best
	case t.avx2 && left == endgame.FewEmpties:
		best, nodes := searchFewAVX2(ours, theirs, set, oddSquares, goal)
		t.nodes += nodes
		return best
	case left > 3:
		return t.searchFew(ours, theirs, set, oddSquares, left, goal)
	case left == 3:
		return t.lastThree(ours, theirs, oddSquares, goal, false)
	case left == 2:
		return t.lastTwo(ours, theirs, lowest(empty), highest(empty), goal, false)
	case left == 1:
		return lastOne(ours, &spots[lowest(empty)])
	}
	return score(ours, theirs)
}

// searchFew takes the legal moves, and tries those in the odd quarters before those in the even ones.
func (t *tree) searchFew(ours, theirs, set, odd uint64, left, goal int) int {
	if set == 0 {
		if set = moves(theirs, ours); set == 0 {
			return score(ours, theirs)
		}
		return -t.searchFew(theirs, ours, set, odd, left, 1-goal)
	}
	best := endgame.Lowest
	for set != 0 && best < goal {
		choice := set & odd
		if choice == 0 {
			choice = set
		}
		move := first(choice) & 63
		set ^= choice & -choice
		next, last := play(ours, theirs, move)
		t.nodes++
		if left == 4 {
			best = max(best, -t.lastThree(next, last, odd^endgame.QuarterSquares(move), 1-goal, false))
		} else {
			best = max(best, -t.searchFew(next, last, moves(next, last), odd^endgame.QuarterSquares(move), left-1, 1-goal))
		}
	}
	return best
}

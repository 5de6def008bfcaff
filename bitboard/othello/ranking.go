package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// rank orders a set of moves for endgame.TakeFirst.
func (s *fastSolver) rank(children *[64]child, set uint64, left int, odd uint8) []uint16 {
	ranks := s.ranks[left][:0]
	if set&(set-1) == 0 {
		return append(ranks, uint16(first(set)))
	}
	for ; set != 0; set &= set - 1 {
		move := first(set)
		next := &children[move&63]
		rank := 2 * int(endgame.Rank(move, bits.OnesCount64(next.moves), bits.OnesCount64(next.moves&corners), odd)>>6)
		rank += bits.OnesCount64(around(next.theirs) &^ (next.ours | next.theirs)) // room for later replies
		if left >= lookEmpties {
			rank += 400 + 2*s.look(next, left-1, min(1+(left-lookEmpties)/3, 6), -unbounded, unbounded) // the offset keeps it positive
		}
		ranks = append(ranks, uint16(min(max(rank, 0), 1023))<<6|uint16(move))
	}
	return ranks
}

const unbounded = 1000

// look estimates a position by an alpha-beta search of a few plies.
func (s *fastSolver) look(node *child, left, depth, alpha, beta int) int {
	if depth == 0 {
		return estimate(node.ours, node.theirs, node.moves, s.moves(node.theirs, node.ours))
	}
	if node.moves == 0 {
		passed := child{ours: node.theirs, theirs: node.ours, moves: s.moves(node.theirs, node.ours)}
		if passed.moves == 0 {
			return 8 * score(node.ours, node.theirs)
		}
		return -s.look(&passed, left, depth-1, -beta, -alpha)
	}
	children, ranks := s.expand(node.ours, node.theirs, node.moves, left), s.ranks[left][:0]
	for set := node.moves; set != 0; set &= set - 1 {
		ranks = append(ranks, endgame.Rank(first(set), bits.OnesCount64(children[first(set)&63].moves), 0, 0))
	}
	for len(ranks) > 0 && alpha < beta {
		move, rest := endgame.TakeFirst(ranks)
		s.nodes++
		alpha, ranks = max(alpha, -s.look(&children[move&63], left-1, depth-1, -beta, -alpha)), rest
	}
	return alpha
}

// estimate values moves, room for later moves, corners, and discs that lean on a corner.
func estimate(ours, theirs, ourMoves, theirMoves uint64) int {
	lead := func(ours, theirs uint64) int { return bits.OnesCount64(ours) - bits.OnesCount64(theirs) }
	empty := ^(ours | theirs)
	risky := around(empty&corners) & 0x0042000000004200 // these open a corner to the other side
	return 8*(lead(ourMoves, theirMoves)+lead(ourMoves&corners, theirMoves&corners)) +
		2*lead(around(theirs)&empty, around(ours)&empty) +
		10*lead(ours&corners, theirs&corners) - 12*lead(ours&risky, theirs&risky) +
		4*lead(anchored(ours), anchored(theirs))
}

// around returns a set with all its neighbours.
func around(set uint64) uint64 {
	set |= set<<1&^columnA | set>>1&^columnH
	return set | set<<8 | set>>8
}

// anchored returns a side's discs in runs along the edges from its corners.
func anchored(side uint64) uint64 {
	held := side & corners
	if held == 0 {
		return 0
	}
	rows := side & inner
	return side & (held | beyondUp(held, rows, 1)>>1 | beyondDown(held, rows, 1)<<1 | beyondUp(held, side, 8)>>8 | beyondDown(held, side, 8)<<8)
}

func (t *tree) moves(ours, theirs uint64) uint64 {
	if t.avx2 {
		return movesAVX2(ours, theirs)
	}
	return moves(ours, theirs)
}

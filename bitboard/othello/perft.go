package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

// Perft counts the sequences of depth plies, without playing the last.
func (b *Board) Perft(depth int) uint64 { return perft(b.ours, b.theirs, depth) }

func perft(ours, theirs uint64, depth int) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	set := moves(ours, theirs)
	if set == 0 {
		if moves(theirs, ours) == 0 {
			return 0
		}
		return perft(theirs, ours, depth-1)
	}
	if depth == 1 {
		return uint64(bits.OnesCount64(set))
	}
	for ; set != 0; set &= set - 1 {
		next, last := play(ours, theirs, first(set))
		nodes += perft(next, last, depth-1)
	}
	return nodes
}

// Playout returns the score of random play to the end.
func (b *Board) Playout(dice othello.Dice) int {
	ours, theirs, sign := b.ours, b.theirs, 1
	for passes := 0; passes < 2; sign = -sign {
		set := moves(ours, theirs)
		if set == 0 {
			ours, theirs, passes = theirs, ours, passes+1
			continue
		}
		for range dice.Roll(bits.OnesCount64(set)) {
			set &= set - 1
		}
		ours, theirs = play(ours, theirs, first(set))
		passes = 0
	}
	return sign * score(ours, theirs)
}

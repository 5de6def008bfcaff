package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

// Perft counts the sequences of depth plies, without playing the last. It is never inlined:
// a profile-guided build would inline it into itself, which moves next to the heap.
//
//go:noinline
func (b *Plain) Perft(depth int) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	moves, next := b.moveSet(), *b
	if moves == 0 {
		if next.Pass(); next.moveSet() == 0 {
			return 0
		}
		return next.Perft(depth - 1)
	}
	if depth == 1 {
		return uint64(bits.OnesCount64(moves))
	}
	for ; moves != 0; moves &= moves - 1 {
		next = *b
		next.Play(first(moves))
		nodes += next.Perft(depth - 1)
	}
	return nodes
}

// Playout returns the score of random play to the end.
func (b *Plain) Playout(dice othello.Dice) int {
	game := *b
	for passes := 0; passes < 2; {
		if moves := game.moveSet(); moves != 0 {
			for range dice.Roll(bits.OnesCount64(moves)) {
				moves &= moves - 1
			}
			game.Play(first(moves))
			passes = 0
		} else {
			game.Pass()
			passes++
		}
	}
	if game.toMove != b.toMove {
		game.Pass()
	}
	return game.Score()
}

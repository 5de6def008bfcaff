package othello

import "github.com/boardbench/boardbench/game/othello"

// Perft counts the sequences of depth plies, without playing the last. It is never inlined:
// a profile-guided build would inline it into itself, which moves next to the heap.
//
//go:noinline
func (b *Board) Perft(depth int) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	var storage [64]othello.Square
	moves, next := b.Moves(storage[:0]), *b
	if len(moves) == 0 {
		if next.Pass(); next.countMoves() == 0 {
			return 0
		}
		return next.Perft(depth - 1)
	}
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, move := range moves {
		next = *b
		next.Play(move)
		nodes += next.Perft(depth - 1)
	}
	return nodes
}

// Playout returns the score of random play to the end.
func (b *Board) Playout(dice othello.Dice) int {
	var storage [64]othello.Square
	game := *b
	for passes := 0; passes < 2; {
		if moves := game.Moves(storage[:0]); len(moves) > 0 {
			game.Play(moves[dice.Roll(len(moves))])
			passes = 0
		} else {
			game.Pass()
			passes++
		}
	}
	game.toMove = b.toMove
	return game.Score()
}

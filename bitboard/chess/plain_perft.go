package chess

import "github.com/boardbench/boardbench/game/chess"

// Perft counts the sequences of depth moves, without playing the last.
func (b *Plain) Perft(depth int) uint64 { return b.perft(depth, true) }

// PerftPlayed is Perft with the last move played too.
func (b *Plain) PerftPlayed(depth int) uint64 { return b.perft(depth, false) }

func (b *Plain) perft(depth int, countLast bool) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	var storage [256]chess.Move
	moves, before := b.Moves(storage[:0]), b.state
	if depth == 1 && countLast {
		return uint64(len(moves))
	}
	for _, move := range moves {
		moved, captured := b.play(move)
		if depth == 1 {
			nodes++
		} else {
			nodes += b.perft(depth-1, countLast)
		}
		b.undo(move, before, moved, captured)
	}
	return nodes
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// Perft counts the sequences of depth moves, without playing the last.
func (b *Board) Perft(depth int) uint64 { return b.perft(depth, true) }

// PerftPlayed is Perft with the last move played too.
func (b *Board) PerftPlayed(depth int) uint64 { return b.perft(depth, false) }

func (b *Board) perft(depth int, countLast bool) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	var storage [256]chess.Move
	moves, before := b.Moves(storage[:0]), b.state
	if depth == 1 && countLast {
		return uint64(len(moves))
	}
	for _, move := range moves {
		captured := b.play(move)
		if depth == 1 {
			nodes++
		} else {
			nodes += b.perft(depth-1, countLast)
		}
		b.undo(move, before, captured)
	}
	return nodes
}

// Perft counts the sequences of depth moves, without playing the last.
func (t *Tuned) Perft(depth int) uint64 {
	if depth == 1 {
		return uint64(t.count())
	}
	return t.perft(depth, true)
}

// PerftPlayed is Perft with the last move played too.
func (t *Tuned) PerftPlayed(depth int) uint64 { return t.perft(depth, false) }

func (t *Tuned) perft(depth int, countLast bool) (nodes uint64) {
	if depth <= 0 {
		return 1
	}
	var storage [256]chess.Move
	before := t.board.state
	for _, move := range t.Moves(storage[:0]) {
		captured, slot := t.play(move)
		switch {
		case depth == 2 && countLast:
			nodes += uint64(t.count())
		case depth == 1:
			nodes++
		default:
			nodes += t.perft(depth-1, countLast)
		}
		t.undo(move, before, captured, slot)
	}
	return nodes
}

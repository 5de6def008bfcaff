package chess

import "github.com/boardbench/boardbench/game/chess"

// Perft counts the sequences of depth moves, without playing the last.
func (b *Board) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(b.count())
	}
	return b.perft(depth)
}

func (p *position) perft(depth int) (nodes uint64) {
	var storage [256]chess.Move
	var next position
	turned := p.turned()
	for _, move := range p.moves(storage[:0], turnedView) {
		turned.play(move, &next)
		if depth == 2 {
			nodes += uint64(next.count())
		} else {
			nodes += next.perft(depth - 1)
		}
	}
	return nodes
}

// PerftPlayed is Perft with the last move played too.
func (b *Board) PerftPlayed(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return b.perftPlayed(depth)
}

func (p *position) perftPlayed(depth int) (nodes uint64) {
	var storage [256]chess.Move
	var next position
	turned := p.turned()
	for _, move := range p.moves(storage[:0], turnedView) {
		turned.play(move, &next)
		if depth == 1 {
			nodes++
		} else {
			nodes += next.perftPlayed(depth - 1)
		}
	}
	return nodes
}

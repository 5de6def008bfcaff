package chess

import "github.com/boardbench/boardbench/game/chess"

// Perft counts the sequences of depth moves, without playing the last.
func (b *Board) Perft(depth int) uint64 { return b.perftCounted(depth, false) }

func (p *position) perftCounted(depth int, inLanes bool) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.count())
	}
	var s siblings
	return p.perft(depth, inLanes, &s)
}

func (p *position) perft(depth int, inLanes bool, s *siblings) (nodes uint64) {
	switch {
	case depth == 2 && inLanes:
		return uint64(p.lastTwoInLanes(s))
	case depth == 2:
		return uint64(p.lastTwo(s))
	}
	var storage [256]chess.Move
	var next position
	turned := p.turned()
	for _, move := range p.moves(storage[:0], turnedView) {
		turned.play(move, &next)
		nodes += next.perft(depth-1, inLanes, s)
	}
	return nodes
}

// lastTwo is perft at depth 2. It turns the board over once, for all the moves.
func (p *position) lastTwo(s *siblings) int {
	n, nodes := s.list(p)
	before := p.turned()
	next := before
	for _, move := range s[:n] {
		move = flip(move)
		from, to := move&before.them, move&^before.them
		carry := func(layer uint64) uint64 {
			after := layer &^ move
			if layer&from != 0 {
				after |= to
			}
			return after
		}
		next.us, next.them, next.rights = before.us&^move, before.them^move, before.rights&^move
		next.pawns, next.knights = carry(before.pawns), carry(before.knights)
		next.diagonal, next.straight = carry(before.diagonal), carry(before.straight)
		if next.theirKing = before.theirKing; from == bit(chess.Square(before.theirKing)) {
			next.theirKing = uint8(first(to))
		}
		nodes += next.count()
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

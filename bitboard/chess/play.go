package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Play makes a legal move.
func (b *Board) Play(move chess.Move) {
	move ^= b.view()
	b.clock.Tick(b.toMove, b.pawns&bit(move.From())|b.them&bit(move.To()) != 0)
	before := b.position
	before.play(move, &b.position)
	b.toMove ^= 1
}

// play writes the position after a move, turned over, to next. Nothing is undone.
func (p *position) play(move chess.Move, next *position) {
	from, to, distance := bit(move.From()), bit(move.To()), int(move>>6-move)
	others := ^(from | to)
	// A rotation carries the man within whichever layers hold it.
	carry := func(layer uint64) uint64 { return flip(layer&others | bits.RotateLeft64(layer&from, distance)) }
	next.us = flip(p.them & others)
	next.them = flip(p.us&others | to)
	next.pawns = carry(p.pawns)
	next.knights = carry(p.knights)
	next.diagonal = carry(p.diagonal)
	next.straight = carry(p.straight)
	next.rights = flip(p.rights & others &^ geometry.Rank6)
	king := uint32(p.ourKing)
	if king == uint32(move.From()) {
		king = uint32(move.To())
	}
	next.ourKing, next.theirKing = p.theirKing^56, uint8(king)^56
	if move.Kind() == chess.Ordinary {
		return
	}

	// From here on the mover is "them", playing down the board.
	to = flip(to)
	switch move.Kind() {
	case chess.DoublePush:
		next.rights |= to << 8
	case chess.EnPassant:
		next.us ^= to << 8
		next.pawns ^= to << 8
	case chess.Castle:
		rook := flip(h1 | f1)
		if to == flip(c1) {
			rook = flip(a1 | d1)
		}
		next.them ^= rook
		next.straight ^= rook
	default:
		next.pawns ^= to
		next.put(chess.Knight+chess.Piece(move.Kind()-chess.ToKnight), move.To()^56, false)
	}
}

// Package chess plays chess on bitboards: a word for each kind of piece, and a bit
// for each square.
//
//	8 | 56 57 58 59 60 61 62 63
//	7 | 48 49 50 51 52 53 54 55
//	  |  :                    :
//	2 |  8  9 10 11 12 13 14 15
//	1 |  0  1  2  3  4  5  6  7
//	     a  b  c  d  e  f  g  h
//
// Plain, in the files plain*.go, is the one to read first: it is the twin of the plain mailbox.
//
// Board is tuned. It is turned over after every move, by reversing each word's bytes, so
// the side to move ("us") always plays up from rank 1 and no code depends on
// colour. Only legal moves are generated, from masks of checks and pins.
//
// Upright is the tuned board of a search, and Line a stack of them.
//
// Of a set x, x&-x is the lowest bit, and x&(x-1) is the rest. So x&(x-1) == 0 says that x
// has one bit at most.
//
// A mask such as &63 on an index or a shift count that is already in range changes nothing.
// It shows the compiler the range, which spares a bounds check, or the test for a shift past
// the end of the word.
package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Board is a position on bitboards. Load it before use.
type Board struct {
	position
	toMove chess.Color
	clock  chess.Clock
}

// position is the twelve layers in a denser form, small enough to copy at every
// move. A queen is both diagonal and straight.
type position struct {
	us, them                           uint64
	pawns, knights, diagonal, straight uint64
	// rights holds the kings and rooks that may castle, and the en passant square.
	rights             uint64
	ourKing, theirKing uint8
}

func flip(set uint64) uint64 { return bits.ReverseBytes64(set) }

// first returns the lowest square of a set that is not empty.
func first(set uint64) int { return bits.TrailingZeros64(set) }

func bit(square chess.Square) uint64 { return 1 << (square & 63) }

// turn is what to XOR with a square to pass between a side's view and White's. A square is
// 8*rank + file, so an XOR with 56 takes rank r to 7-r, as flip does for a set.
func turn(side chess.Color) chess.Square { return 56 * chess.Square(side) }

// Load replaces the position.
func (b *Board) Load(from chess.Position) {
	attack.Prepare()
	*b = Board{toMove: from.ToMove, clock: from.Clock}
	view := turn(from.ToMove)
	for square, piece := range from.Squares {
		if kind, side := piece.Split(); kind != chess.Empty {
			b.put(kind, chess.Square(square)^view, side == from.ToMove)
		}
	}
	for i, castling := range chess.Castlings() {
		if from.Castling>>i&1 != 0 {
			b.rights |= bit(castling.King^view) | bit(castling.Rook^view)
		}
	}
	if from.EnPassant != 0 {
		b.rights |= bit(from.EnPassant ^ view)
	}
}

func (p *position) put(kind chess.Piece, square chess.Square, ours bool) {
	side, king := &p.them, &p.theirKing
	if ours {
		side, king = &p.us, &p.ourKing
	}
	*side |= bit(square)
	switch kind {
	case chess.Pawn:
		p.pawns |= bit(square)
	case chess.Knight:
		p.knights |= bit(square)
	case chess.King:
		*king = uint8(square)
	}
	if kind == chess.Bishop || kind == chess.Queen {
		p.diagonal |= bit(square)
	}
	if kind == chess.Rook || kind == chess.Queen {
		p.straight |= bit(square)
	}
}

// Position returns the position.
func (b *Board) Position() chess.Position {
	to := chess.Position{ToMove: b.toMove, Clock: b.clock}
	view := turn(b.toMove)
	for kind, set := range [...]uint64{
		chess.Pawn: b.pawns, chess.Knight: b.knights, chess.Bishop: b.diagonal &^ b.straight, chess.Rook: b.straight &^ b.diagonal,
		chess.Queen: b.diagonal & b.straight, chess.King: 1<<b.ourKing | 1<<b.theirKing,
	} {
		for ; set != 0; set &= set - 1 {
			side := b.toMove ^ chess.Color(b.them>>first(set)&1)
			to.Squares[chess.Square(first(set))^view] = chess.Piece(kind).Of(side)
		}
	}
	for i, castling := range chess.Castlings() {
		if unmoved := bit(castling.King^view) | bit(castling.Rook^view); b.rights&unmoved == unmoved {
			to.Castling |= 1 << i
		}
	}
	if passed := b.rights & geometry.Rank6; passed != 0 {
		to.EnPassant = chess.Square(first(passed)) ^ view
	}
	return to
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// Plain is the bitboard that one writes first, and the twin of the plain mailbox: it follows
// rays one direction at a time, and tests a doubtful move by making it. Load it before use.
type Plain struct {
	sides [2]uint64
	kinds [chess.King + 1]uint64 // of both sides; that of Empty is not used
	state
	toMove chess.Color
	clock  chess.Clock
}

// state is what a move destroys, besides a captured piece.
type state struct {
	castling uint8
	passed   chess.Square // the en passant square, or 0
}

// Load replaces the position.
func (b *Plain) Load(from chess.Position) {
	*b = Plain{toMove: from.ToMove, clock: from.Clock, state: state{castling: from.Castling, passed: from.EnPassant}}
	for square, piece := range from.Squares {
		if kind, side := piece.Split(); kind != chess.Empty {
			b.toggle(kind, side, bit(chess.Square(square)))
		}
	}
}

// Position returns the position.
func (b *Plain) Position() chess.Position {
	to := chess.Position{ToMove: b.toMove, Castling: b.castling, EnPassant: b.passed, Clock: b.clock}
	for side := range chess.Black + 1 {
		for set := b.sides[side]; set != 0; set &= set - 1 {
			to.Squares[lowest(set)] = b.kindAt(lowest(set)).Of(side)
		}
	}
	return to
}

// toggle puts a kind of piece on each of some squares, or takes it off where it stands.
func (b *Plain) toggle(kind chess.Piece, side chess.Color, squares uint64) {
	b.kinds[kind] ^= squares
	b.sides[side&1] ^= squares
}

func (b *Plain) occupied() uint64 { return b.sides[chess.White] | b.sides[chess.Black] }

func (b *Plain) pieces(kind chess.Piece, side chess.Color) uint64 {
	return b.kinds[kind] & b.sides[side&1]
}

func (b *Plain) king(side chess.Color) chess.Square { return lowest(b.pieces(chess.King, side)) }

func (b *Plain) diagonal() uint64 { return b.kinds[chess.Bishop] | b.kinds[chess.Queen] }

func (b *Plain) straight() uint64 { return b.kinds[chess.Rook] | b.kinds[chess.Queen] }

// kindAt asks each word in turn, where an array reads one cell.
func (b *Plain) kindAt(square chess.Square) chess.Piece {
	if b.occupied()&bit(square) == 0 {
		return chess.Empty
	}
	kind := chess.Pawn
	for b.kinds[kind]&bit(square) == 0 {
		kind++
	}
	return kind
}

package chess

import (
	"cmp"
	"fmt"
	"strings"
)

// Position is the form that all implementations exchange: the fields of a FEN.
type Position struct {
	Squares [64]Piece
	ToMove  Color
	// Castling has bit i set if the right Castlings()[i] remains.
	Castling uint8
	// EnPassant is the square that a pawn has just passed over, or 0.
	EnPassant Square
	Clock
}

// Clock is the two counters that end a FEN.
type Clock struct {
	Halfmoves int // since the last capture or pawn move
	Number    int // of the move, from 1
}

// Tick counts a move by a side.
func (c *Clock) Tick(side Color, captureOrPawnMove bool) {
	c.Number += int(side)
	if c.Halfmoves++; captureOrPawnMove {
		c.Halfmoves = 0
	}
}

// Castling is a right to castle: its letter in a FEN, and who must not have moved.
type Castling struct {
	Letter     byte
	Side       Color
	King, Rook Square
}

// Castlings returns the four rights in FEN order.
func Castlings() [4]Castling {
	return [4]Castling{{'K', White, 4, 7}, {'Q', White, 4, 0}, {'k', Black, 60, 63}, {'q', Black, 60, 56}}
}

// String returns the position's FEN.
func (p Position) String() string {
	placement := strings.TrimSuffix(strings.ReplaceAll(p.Diagram(), "\n", "/"), "/")
	for run := 8; run > 0; run-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(".", run), fmt.Sprint(run))
	}
	rights, enPassant := "", "-"
	for i, castling := range Castlings() {
		if p.Castling>>i&1 != 0 {
			rights += string(castling.Letter)
		}
	}
	if p.EnPassant != 0 {
		enPassant = p.EnPassant.String()
	}
	return fmt.Sprintf("%s %c %s %s %d %d", placement, "wb"[p.ToMove], cmp.Or(rights, "-"), enPassant, p.Halfmoves, p.Number)
}

// Diagram draws the board as eight lines, with White at the bottom.
func (p Position) Diagram() string {
	var picture []byte
	for rank := 7; rank >= 0; rank-- {
		for _, piece := range p.Squares[8*rank : 8*rank+8] {
			picture = append(picture, pieceLetters[piece])
		}
		picture = append(picture, '\n')
	}
	return string(picture)
}

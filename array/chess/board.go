// Package chess plays chess on arrays.
//
// Board is a plain mailbox: it scans the squares, and tests a doubtful move by
// making it. Tuned adds piece lists, finds pins and checks first, counts moves
// without listing them, and reads eight cells at once where it can. Counted, for
// a search, adds a counter for each line, which tables turn into moves and captures.
//
// The board lies in the middle of a 16x16 array of guards. A ray therefore
// stops at the edge as it does at a piece, and a byte indexes it with no bounds check.
//
// A mask such as &1, &7 or &63 on an index or a shift count that is already in range changes
// nothing. It shows the compiler the range, which spares a bounds check, or the test for a
// shift past the end of the word.
package chess

import "github.com/boardbench/boardbench/game/chess"

// Board is the plain mailbox. Load it before use.
type Board struct {
	cells [256]content
	kings [2]cell
	state
	toMove chess.Color
	clock  chess.Clock
}

// state is what a move destroys, besides a captured piece.
type state struct {
	castling uint8
	passed   cell // the en passant square, or 0
}

// Load replaces the position.
func (b *Board) Load(from chess.Position) {
	*b = Board{toMove: from.ToMove, clock: from.Clock, state: state{castling: from.Castling}}
	for i := range b.cells {
		b.cells[i] = guard
	}
	for square, piece := range from.Squares {
		b.cells[cellOf[square]] = contentOf[piece]
		if kind, side := piece.Split(); kind == chess.King {
			b.kings[side] = cellOf[square]
		}
	}
	if from.EnPassant != 0 {
		b.passed = cellOf[from.EnPassant]
	}
}

// Position returns the position.
func (b *Board) Position() chess.Position {
	to := chess.Position{ToMove: b.toMove, Castling: b.castling, EnPassant: squareOf[b.passed], Clock: b.clock}
	for square, at := range cellOf {
		to.Squares[square] = pieceOf[b.cells[at]]
	}
	return to
}

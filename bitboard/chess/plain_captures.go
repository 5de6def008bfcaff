package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Captures appends the legal captures and promotions.
func (b *Plain) Captures(dst []chess.Capture) []chess.Capture {
	start := len(dst)
	dst = b.capturesOf(dst, b.toMove&1)
	if len(dst) > start {
		dst = b.keepLegalCaptures(dst, start)
	}
	if b.passed != 0 {
		dst = b.enPassantCaptures(dst)
	}
	return dst
}

// keepLegalCaptures drops those from start on that leave the king attacked.
func (b *Plain) keepLegalCaptures(captures []chess.Capture, start int) []chess.Capture {
	kept, doubtful := captures[:start], b.doubtful(b.InCheck())
	for _, capture := range captures[start:] {
		move := capture.Move()
		if doubtful&bit(move.From()) == 0 || len(b.keepLegal([]chess.Move{move}, 0)) > 0 {
			kept = append(kept, capture)
		}
	}
	return kept
}

// capturesOf appends a side's captures, legal or not, but for en passant.
func (b *Plain) capturesOf(dst []chess.Capture, side chess.Color) []chess.Capture {
	dst = b.pawnCaptures(dst, b.pieces(chess.Pawn, side))
	for kind := chess.Knight; kind <= chess.King; kind++ {
		for set := b.pieces(kind, side); set != 0; set &= set - 1 {
			from := lowest(set)
			for to := b.attacksOf(kind, from) & b.sides[side^1]; to != 0; to &= to - 1 {
				dst = append(dst, b.newCapture(kind, chess.NewMove(from, lowest(to), chess.Ordinary)))
			}
		}
	}
	return dst
}

func (b *Plain) pawnCaptures(dst []chess.Capture, pawns uint64) []chess.Capture {
	step, theirs := pawnStep(b.toMove), b.sides[^b.toMove&1]
	ahead := forward(pawns, b.toMove)
	var storage [8 * 3 * 4]chess.Move // eight pawns, three ways, four promotions
	moves := appendPawnSteps(storage[:0], ahead&lastRanks&^b.occupied(), step, chess.Ordinary)
	moves = appendPawnSteps(moves, geometry.West(ahead)&theirs, step-1, chess.Ordinary)
	moves = appendPawnSteps(moves, geometry.East(ahead)&theirs, step+1, chess.Ordinary)
	for _, move := range moves {
		dst = append(dst, b.newCapture(chess.Pawn, move))
	}
	return dst
}

func (b *Plain) enPassantCaptures(dst []chess.Capture) []chess.Capture {
	var storage [2]chess.Move
	for _, move := range b.enPassant(storage[:0]) {
		dst = append(dst, chess.NewCapture(move, chess.Pawn, chess.Pawn))
	}
	return dst
}

func (b *Plain) newCapture(attacker chess.Piece, move chess.Move) chess.Capture {
	return chess.NewCapture(move, attacker, b.kindAt(move.To()))
}

package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Moves appends the legal moves.
func (b *Plain) Moves(dst []chess.Move) []chess.Move {
	inCheck := b.InCheck()
	doubtful := b.doubtful(inCheck)
	dst = b.movesOf(dst, b.sides[b.toMove&1]&^doubtful)
	dst = b.keepLegal(b.movesOf(dst, doubtful), len(dst))
	if b.passed != 0 {
		dst = b.enPassant(dst)
	}
	if !inCheck {
		dst = b.castles(dst)
	}
	return dst
}

// doubtful returns the pieces whose moves must be tested. Out of check, another piece can bare
// the king only if it is the king's first shield on a line.
func (b *Plain) doubtful(inCheck bool) uint64 {
	ours, king := b.sides[b.toMove&1], b.king(b.toMove)
	if inCheck {
		return ours
	}
	return bit(king) | b.shields(king, east, b.straight()) | b.shields(king, northEast, b.diagonal())
}

// shields returns our pieces that stand alone between the king and a slider, in four directions.
func (b *Plain) shields(king chess.Square, start direction, sliders uint64) (shields uint64) {
	for way := start; way < directions; way += 2 {
		if shield := b.ray(king, way) & b.sides[b.toMove&1]; shield != 0 && b.ray(lowest(shield), way)&sliders != 0 {
			shields |= shield
		}
	}
	return shields
}

// keepLegal drops those moves from start on that leave the king attacked.
func (b *Plain) keepLegal(moves []chess.Move, start int) []chess.Move {
	kept, side, before := moves[:start], b.toMove&1, b.state
	for _, move := range moves[start:] {
		moved, captured := b.play(move)
		if !b.isAttacked(b.king(side), side^1) {
			kept = append(kept, move)
		}
		b.undo(move, before, moved, captured)
	}
	return kept
}

// movesOf appends some pieces' moves, legal or not, but for castling and en passant.
func (b *Plain) movesOf(dst []chess.Move, movers uint64) []chess.Move {
	dst = b.pawnMoves(dst, movers&b.kinds[chess.Pawn])
	for kind := chess.Knight; kind <= chess.King; kind++ {
		for set := movers & b.kinds[kind]; set != 0; set &= set - 1 {
			from := lowest(set)
			for to := b.attacksOf(kind, from) &^ b.sides[b.toMove&1]; to != 0; to &= to - 1 {
				dst = append(dst, chess.NewMove(from, lowest(to), chess.Ordinary))
			}
		}
	}
	return dst
}

// By side: the rank that a pawn's double step passes.
var thirdRanks = [2]uint64{geometry.Rank3, geometry.Rank6}

const lastRanks = geometry.Rank1 | geometry.Rank8

// pawnMoves shifts all the pawns at once. Each target then lies a known step from its pawn.
func (b *Plain) pawnMoves(dst []chess.Move, pawns uint64) []chess.Move {
	side, empty := b.toMove&1, ^b.occupied()
	step, theirs := pawnStep(side), b.sides[side^1]
	ahead := forward(pawns, side)
	dst = appendPawnSteps(dst, ahead&empty, step, chess.Ordinary)
	dst = appendPawnSteps(dst, forward(ahead&empty&thirdRanks[side], side)&empty, 2*step, chess.DoublePush)
	dst = appendPawnSteps(dst, geometry.West(ahead)&theirs, step-1, chess.Ordinary)
	return appendPawnSteps(dst, geometry.East(ahead)&theirs, step+1, chess.Ordinary)
}

func appendPawnSteps(dst []chess.Move, targets uint64, step chess.Square, kind chess.MoveKind) []chess.Move {
	for to := targets &^ lastRanks; to != 0; to &= to - 1 {
		dst = append(dst, chess.NewMove(lowest(to)-step, lowest(to), kind))
	}
	for to := targets & lastRanks; to != 0; to &= to - 1 {
		for kind := chess.ToKnight; kind <= chess.ToQueen; kind++ {
			dst = append(dst, chess.NewMove(lowest(to)-step, lowest(to), kind))
		}
	}
	return dst
}

// enPassant appends the legal captures en passant. There must be a passed square.
func (b *Plain) enPassant(dst []chess.Move) []chess.Move {
	start, ours := len(dst), b.pieces(chess.Pawn, b.toMove)
	for set := pawnAttacks(bit(b.passed), b.toMove^1) & ours; set != 0; set &= set - 1 {
		dst = append(dst, chess.NewMove(lowest(set), b.passed, chess.EnPassant))
	}
	return b.keepLegal(dst, start)
}

// canCastle reports, for each wing, whether the right remains and the way is clear.
func (b *Plain) canCastle() (short, long bool) {
	homeRank, rights := b.occupied()>>(56*b.toMove), b.castling>>(2*b.toMove)
	return rights&1 != 0 && homeRank&(f1|g1) == 0,
		rights&2 != 0 && homeRank&(b1|c1|d1) == 0
}

// castles appends the castling moves of a king that is not in check.
func (b *Plain) castles(dst []chess.Move) []chess.Move {
	king, them := b.king(b.toMove), b.toMove^1
	short, long := b.canCastle()
	if short && !b.isAttacked(king+1, them) && !b.isAttacked(king+2, them) {
		dst = append(dst, chess.NewMove(king, king+2, chess.Castle))
	}
	if long && !b.isAttacked(king-1, them) && !b.isAttacked(king-2, them) {
		dst = append(dst, chess.NewMove(king, king-2, chess.Castle))
	}
	return dst
}

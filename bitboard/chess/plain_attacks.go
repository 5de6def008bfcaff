package chess

import "github.com/boardbench/boardbench/game/chess"

// InCheck reports whether the side to move is in check.
func (b *Plain) InCheck() bool { return b.isAttacked(b.king(b.toMove), b.toMove^1) }

// Attacks returns the squares that a side attacks, as a set in which a1 is bit 0.
func (b *Plain) Attacks(by chess.Color) uint64 {
	attacks := pawnAttacks(b.pieces(chess.Pawn, by), by)
	for kind := chess.Knight; kind <= chess.King; kind++ {
		for set := b.pieces(kind, by); set != 0; set &= set - 1 {
			attacks |= b.attacksOf(kind, lowest(set))
		}
	}
	return attacks
}

// Attacked is Attacks, square by square.
func (b *Plain) Attacked(by chess.Color) [64]bool { return squaresOf(b.Attacks(by)) }

// attacksOf returns the attacks of a piece that is not a pawn.
func (b *Plain) attacksOf(kind chess.Piece, from chess.Square) uint64 {
	switch kind {
	case chess.Knight:
		return knightTargets[from]
	case chess.Bishop:
		return b.slides(from, northEast)
	case chess.Rook:
		return b.slides(from, east)
	case chess.Queen:
		return b.slides(from, northEast) | b.slides(from, east)
	}
	return kingTargets[from]
}

// slides joins four rays at right angles: a rook's from east on, or a bishop's from northEast.
func (b *Plain) slides(from chess.Square, start direction) (attacks uint64) {
	for way := start; way < directions; way += 2 {
		attacks |= b.ray(from, way)
	}
	return attacks
}

// ray returns the squares in one direction, up to and including the first piece. Where an array
// walks to that piece, one bit scan finds it, and its own ray is the part to cut off.
func (b *Plain) ray(from chess.Square, way direction) uint64 {
	ray := rays[way][from]
	blockers := ray & b.occupied()
	switch {
	case blockers == 0:
		return ray
	case way < west:
		return ray &^ rays[way][lowest(blockers)]
	}
	return ray &^ rays[way][highest(blockers)]
}

// isAttacked looks outward from a square for a piece that attacks it. Attacks are mutual: a knight
// attacks the square just if a knight on the square would attack it, and so for every kind.
func (b *Plain) isAttacked(at chess.Square, by chess.Color) bool {
	theirs := b.sides[by&1]
	return b.slides(at, east)&b.straight()&theirs != 0 ||
		b.slides(at, northEast)&b.diagonal()&theirs != 0 ||
		kingTargets[at]&b.pieces(chess.King, by) != 0 ||
		knightTargets[at]&b.pieces(chess.Knight, by) != 0 ||
		pawnAttacks(b.pieces(chess.Pawn, by), by)&bit(at) != 0
}

package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// direction is one of the eight ways that a ray can run.
type direction uint8

// The first four lead to higher squares, and the even ones are straight.
const (
	east direction = iota
	northEast
	north
	northWest
	west
	southWest
	south
	southEast
	directions // how many there are
)

var (
	kingTargets, knightTargets [64]uint64

	rays       [directions][64]uint64 // from a square to the edge, without the square itself
	keptRights [64]uint8              // the castling rights that survive a move from or to a square
)

func init() {
	steps := [directions]struct{ files, ranks int }{
		{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1},
	}
	for from := range 64 {
		kingTargets[from], knightTargets[from] = geometry.King(1<<from), geometry.Knights(1<<from)
		keptRights[from] = 15
		for way, step := range steps {
			file, rank := from%8+step.files, from/8+step.ranks
			for ; 0 <= min(file, rank) && max(file, rank) < 8; file, rank = file+step.files, rank+step.ranks {
				rays[way][from] |= 1 << (8*rank + file)
			}
		}
	}
	for i, castling := range chess.Castlings() {
		keptRights[castling.King] &^= 1 << i
		keptRights[castling.Rook] &^= 1 << i
	}
}

// lowest and highest return a square of a set that is not empty.
func lowest(set uint64) chess.Square  { return chess.Square(bits.TrailingZeros64(set)) }
func highest(set uint64) chess.Square { return chess.Square(bits.Len64(set) - 1) }

// forward moves every square of a set one rank, the way that a side's pawns go.
func forward(set uint64, side chess.Color) uint64 {
	if side == chess.White {
		return set << 8
	}
	return set >> 8
}

// pawnStep is what forward adds to a square. It wraps to go backward.
func pawnStep(side chess.Color) chess.Square { return 8 - 16*chess.Square(side) }

// pawnAttacks returns the attacks of all of a side's pawns in a set.
func pawnAttacks(pawns uint64, side chess.Color) uint64 { return geometry.Beside(forward(pawns, side)) }

package experiment

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Pawns returns the attacks of all the pawns at once.
func (b *Layers) Pawns() uint64 { return geometry.Beside(b.of(chess.Pawn)) << 8 }

// Knights returns the attacks of all the knights at once.
func (b *Layers) Knights() uint64 { return geometry.Knights(b.of(chess.Knight)) }

// KnightsOneByOne looks up each knight's attacks in a table.
func (b *Layers) KnightsOneByOne() (attacks uint64) {
	for knights := b.of(chess.Knight); knights != 0; knights &= knights - 1 {
		attacks |= attack.From[bits.TrailingZeros64(knights)].Knight
	}
	return attacks
}

// KingComputed returns a king's attacks by shifting.
func KingComputed(square int) uint64 { return geometry.King(1 << (square & 63)) }

// KingByTable looks up a king's attacks.
func KingByTable(square int) uint64 { return kingTable[square&63] }

var kingTable = func() (table [64]uint64) {
	for square := range table {
		table[square] = KingComputed(square)
	}
	return table
}()

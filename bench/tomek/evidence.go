package tomek

import (
	array "github.com/boardbench/boardbench/array/tomek"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

// evidence tries the two ways of testing both diagonals at once on every mask.
func evidence(suite.Effort) suite.Evidence {
	const bothDiagonals = 0x8421 | 0x1248
	facts := map[string]float64{"tomek/union-errors": 0, "tomek/lane-errors": 0}
	for mask := range 1 << 16 {
		var cells tomek.Cells
		for i := range cells {
			cells[i] = ".X"[mask>>i&1]
		}
		var plain array.Board
		var lanes bitboard.Board[uint16]
		plain.Load(&cells)
		lanes.Load(&cells)
		if plain.HasDiagonal() != (mask&bothDiagonals == bothDiagonals) {
			facts["tomek/union-errors"]++
		}
		if plain.HasDiagonal() != lanes.HasDiagonal() {
			facts["tomek/lane-errors"]++
		}
	}
	return suite.Evidence{Facts: facts}
}

package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/internal/footprint"
)

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	rooks, rookAnswers, bishops := attack.Sliders()
	return footprint.ByName(map[string]any{
		"wordsOf":            &wordsOf,
		"keptRights":         &keptRights,
		"kingTargets":        &kingTargets,
		"knightTargets":      &knightTargets,
		"rays":               &rays,
		"thirdRanks":         &thirdRanks,
		"linesFrom":          &linesFrom,
		"attack.Between":     &attack.Between,
		"attack.From":        &attack.From,
		"attack.Line":        &attack.Line,
		"attack.bishops":     bishops,
		"attack.rookAnswers": rookAnswers,
		"attack.rooks":       rooks,
	})
}

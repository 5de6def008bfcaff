package chess

import (
	"github.com/boardbench/boardbench/array/chess/internal/rank"
	"github.com/boardbench/boardbench/internal/footprint"
)

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"aimedAt":       &aimedAt,
		"cellOf":        &cellOf,
		"crossings":     &crossings,
		"emptyCounters": &emptyCounters,
		"lineMoves":     &lineMoves,
		"linePrey":      &linePrey,
		"lineSteps":     &lineSteps,
		"pieceOf":       &pieceOf,
		"raysOf":        &raysOf,
		"shares":        &shares,
		"flagOfStep":    &flagOfStep,
		"keptRights":    &keptRights,
		"kindOf":        &kindOf,
		"kingSteps":     &kingSteps,
		"kingTargets":   &kingTargets,
		"knightSteps":   &knightSteps,
		"listByKind":    &listByKind,
		"contentOf":     &contentOf,
		"promotions":    &promotions,
		"rank.King":     &rank.King,
		"rank.Knight":   &rank.Knight,
		"reach":         &reach,
		"squareOf":      &squareOf,
		"stepFor":       &stepFor,
	})
}

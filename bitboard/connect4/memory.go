package connect4

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"cellMerit":   &cellMerit,
		"cellWeights": &cellWeights,
		"centreFirst": &centreFirst,
		"acrossLine":  &acrossLine,
		"fallingLine": &fallingLine,
		"risingLine":  &risingLine,
		"placeOf":     &placeOf,
		"weights":     &weights,
	})
}

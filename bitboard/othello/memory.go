package othello

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"columnOf":     &columnOf,
		"lastFlips":    &lastFlips,
		"linesThrough": &linesThrough,
		"nthInRow":     &nthInRow,
		"places":       &places,
		"quarterOf":    &quarterOf,
		"quarters":     &quarters,
		"steps":        &steps,
	})
}

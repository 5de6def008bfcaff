package othello

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"linesThrough": &linesThrough,
		"nthInRow":     &nthInRow,
		"spots":        &spots,
		"steps":        &steps,
		"visible":      &visible,
	})
}

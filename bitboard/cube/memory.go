package cube

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"cellsOfLine":  &cellsOfLine,
		"covers":       &covers,
		"destinations": &destinations,
		"lines":        &lines,
		"linesThrough": &linesThrough,
		"pairsWith":    &pairsWith,
		"possible":     &possible,
		"thirds":       &thirds,
	})
}

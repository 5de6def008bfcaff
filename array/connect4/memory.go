package connect4

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"centreFirst":  &centreFirst,
		"emptyLines":   &emptyLines,
		"emptyPlayer":  &emptyPlayer,
		"offsets":      &offsets,
		"emptySides":   &emptySides,
		"emptySide":    &emptySide,
		"hashParts":    &hashParts,
		"inTopRow":     &inTopRow,
		"keyParts":     &keyParts,
		"linesThrough": &linesThrough,
		"opposite":     &opposite,
		"placeOf":      &placeOf,
		"weights":      &weights,
	})
}

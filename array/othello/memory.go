package othello

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"changes":      &changes,
		"digitsOf":     &digitsOf,
		"effects":      &effects,
		"mirrors":      &mirrors,
		"outcomes":     &outcomes,
		"placesOf":     &placesOf,
		"replyWeights": &replyWeights,
		"rowMoves":     &rowMoves,
		"shuffles":     shuffles,
		"slots":        &slots,
		"squares":      &squares,
		"steps":        &steps,
	})
}

package tomek

import "github.com/boardbench/boardbench/internal/footprint"

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"forO":     &forO,
		"forX":     &forX,
		"hasLines": &hasLines,
		"lines":    &lines,
		"outcomes": &outcomes,
	})
}

package gomoku

import (
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/internal/footprint"
)

// TableBytes returns the size of each lookup table, by name.
func TableBytes() map[string]int {
	return footprint.ByName(map[string]any{
		"fourFirsts":  &fourFirsts,
		"joins":       &joins,
		"lanes":       &layouts[gomoku.StandardSize]().lanes,
		"lineWorths":  &lineWorths,
		"nineBits":    &nineBits,
		"nineFirsts":  &nineFirsts,
		"pairs":       &pairs,
		"placings":    &placings,
		"plainWorths": plainWorths(),
		"points":      &points,
		"runsThrough": &runsThrough,
		"steps":       &steps,
		"windowSteps": &windowSteps,
		"worths":      worths(),
	})
}

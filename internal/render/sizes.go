package render

import (
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// sizesSection follows the speed-ups of each operation that comes in several sizes of board.
func sizesSection(set *speedup.Set) []block {
	sizes := &table{ID: "sizes", Header: []string{"Workload", "Cells", "Plain", "Best against best"}, TextColumns: 1}
	blocks := []block{heading{2, "On other boards"}, sizes}
	for _, game := range games(set) {
		for _, tables := range operations(set, game) {
			tables = slices.DeleteFunc(tables, func(t *speedup.Table) bool {
				return t.Cells <= 0 || t.View(speedup.Plain) == nil || t.View(speedup.Best) == nil
			})
			if len(tables) < 2 {
				continue
			}
			slices.SortStableFunc(tables, func(a, b *speedup.Table) int { return a.Cells - b.Cells })
			for _, t := range tables {
				sizes.add(t.ID, stats.Rounded(float64(t.Cells)), viewText(t, speedup.Plain), viewText(t, speedup.Best))
			}
			blocks = append(blocks, sizesFigure(tables))
		}
	}
	if len(sizes.Rows) == 0 {
		return nil
	}
	return blocks
}

func sizesFigure(tables []*speedup.Table) *figure {
	first, axis := tables[0], "Times faster than the array"
	lines := []chart.Line{{Name: "plain", Style: chart.Plain}, {Name: "best against best", Style: chart.Best}}
	for i, view := range []speedup.View{speedup.Plain, speedup.Best} {
		for _, t := range tables {
			lines[i].Points = append(lines[i].Points, [2]float64{float64(t.Cells), t.View(view).Value})
			if t.View(view).Core == core.Shared && !isShared(axis) {
				axis += stats.Marked(core.Shared)
			}
		}
	}
	name := first.Game + "/" + first.Op
	title := first.Title + ": " + strings.TrimSuffix(first.Op, "-sized") + ", by size of board"
	return &figure{"sizes-" + slug(name), "The bitboard's speed-up in " + name + ", against the number of cells", chart.Ratios(title, "Cells", axis, lines)}
}

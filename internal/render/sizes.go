package render

import (
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// bySize is the rungs of an operation that comes in several sizes of board, the smallest first.
type bySize map[compare.View]compare.Track

func sizesOf(set *compare.Set) (operations []bySize) {
	for _, workloads := range operationsOf(set) {
		workloads = lists.Where(workloads, func(w *compare.Workload) bool {
			return w.Cells > 0 && w.View(compare.Plain) != nil && w.View(compare.Best) != nil
		})
		if len(workloads) < 2 {
			continue
		}
		slices.SortStableFunc(workloads, func(a, b *compare.Workload) int { return a.Cells - b.Cells })
		rungs := lists.Map(compare.Rungs, func(view compare.View) compare.Track { return viewOf(workloads, view) })
		sizes := bySize{}
		for _, f := range compare.FiguresAbreast(slices.Concat(rungs...)) {
			sizes[f.Views[0]] = append(sizes[f.Views[0]], f)
		}
		operations = append(operations, sizes)
	}
	return operations
}

func viewsBySize(set *compare.Set) *table {
	t := &table{
		Caption: "The bitboard's speed-up, by size of board", TextColumns: 1,
		Header: []string{"Work", "Cells", "Plain", "Best against best", "Vector against vector"},
	}
	for _, sizes := range sizesOf(set) {
		for i, best := range sizes[compare.Best] {
			w := best.Other.Workload
			cells := []any{workOf(best), stats.Rounded(float64(w.Cells)), sizes[compare.Plain][i], best}
			for _, f := range lists.Where(sizes[compare.Vector], func(f *compare.Figure) bool { return f.Other.Workload == w }) {
				cells = append(cells, f)
			}
			t.add(cells...)
		}
	}
	return t.trimmed()
}

func sizePicturesOf(set *compare.Set, game *compare.Game) []*picture {
	return lists.Where(sizeCharts.of(set), func(p *picture) bool {
		return strings.HasPrefix(p.Name, sizesPrefix+slug(game.Name)+"-")
	})
}

const sizesPrefix = "sizes-"

// boardSize is the part of a workload's words that names its size.
var boardSize = regexp.MustCompile(` on a \d+x\d+ grid| \d+x\d+\b|/size=[^/]*`)

func sizePictures(set *compare.Set) []*picture {
	line := func(name string, style chart.Style, figures compare.Track) chart.Line {
		point := func(f *compare.Figure) [2]float64 { return [2]float64{float64(f.Other.Workload.Cells), f.Value} }
		return chart.Line{Name: name, Style: style, Points: lists.Map(figures, point), Ratios: lists.Map(figures, ratioOf)}
	}
	return lists.Map(sizesOf(set), func(sizes bySize) *picture {
		first := sizes[compare.Best][0].Other.Workload
		all := slices.Concat(sizes[compare.Plain], sizes[compare.Best], sizes[compare.Vector])
		title := stats.Capitalised(boardSize.ReplaceAllString(first.InWords(), "")) + ", by size of board"
		axes := chart.Axes{
			X: "Cells (the shading is the 95% interval)", Y: "Times faster (log scale)",
			LogX: true, LogY: true, RuleAt1: true,
		}
		if all.IsShared() {
			axes.Y += core.Shared.Mark()
		}
		if slices.ContainsFunc(all, (*compare.Figure).Allocates) {
			axes.Y += " (allocates)"
		}
		lines := []chart.Line{
			line("plain", chart.Plain, sizes[compare.Plain]), line("best against best", chart.Best, sizes[compare.Best]),
		}
		if vector := sizes[compare.Vector]; len(vector) > 0 {
			lines = append(lines, line("vector against vector", chart.Vector, vector))
		}
		return &picture{
			label: label{Name: sizesPrefix + slug(first.Operation()), isShared: all.IsShared()},
			Alt:   title, Chart: chart.Lines(captionFor(set, title), axes, lines),
		}
	})
}

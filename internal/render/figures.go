package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// figure is a chart. Its name, which is that of its files, is a slug.
type figure struct {
	Name, Alt string
	chart.Chart
}

func markOf(r stats.Ratio, style chart.Style) chart.Mark {
	value, _, _ := r.Figures()
	if r.Value < 1 {
		value = stats.Rounded(r.Value)
	}
	return chart.Mark{Value: r.Value, Low: r.Low, High: r.High, Label: value + "x" + stats.Marked(r.Core), Style: style}
}

func headlineFigure(tables []*speedup.Table) *figure {
	var rows []chart.Row
	for _, t := range tables {
		row := chart.Row{Label: titleAndRole(t)}
		if plain := t.View(speedup.Plain); plain != nil {
			row.Marks = append(row.Marks, markOf(plain.Ratio, chart.Plain))
		}
		row.Marks = append(row.Marks, markOf(t.View(speedup.Best).Ratio, chart.Best))
		rows = append(rows, row)
	}
	const title = "Speed-up of bitboards over arrays"
	return &figure{"headline", title + " in each game, plain and best against best", chart.Dots(title, "Times faster (log scale, 95% intervals)", rows)}
}

// ladderFigure ranks the techniques of a game's program, or else its primitive, or is nil.
func ladderFigure(set *speedup.Set, game string) *figure {
	for _, t := range headlines(set) {
		if t.Game != game || t.Baseline == nil {
			continue
		}
		var rows []chart.Row
		for _, row := range t.Rows {
			mark := chart.Mark{Value: 1, Label: "1x", Style: chart.StyleOf(row.Family)}
			if c := t.AgainstBaseline(row); c != nil {
				mark = markOf(c.Ratio, mark.Style)
			}
			if row.Family != "" {
				rows = append(rows, chart.Row{Label: row.Impl, Marks: []chart.Mark{mark}})
			}
		}
		slices.SortStableFunc(rows, func(a, b chart.Row) int { return cmp.Compare(b.Marks[0].Value, a.Marks[0].Value) })
		axis := fmt.Sprintf("Times faster than %s (log scale, 95%% intervals)", t.Baseline.Impl)
		return &figure{"ladder-" + slug(game), "The techniques for " + t.ID + ", fastest first", chart.Dots(t.Title+": "+t.Op, axis, rows)}
	}
	return nil
}

func gameFigures(set *speedup.Set, game string) (blocks []block) {
	if ladder := ladderFigure(set, game); ladder != nil {
		blocks = append(blocks, ladder)
	}
	for _, plot := range claims.Plots(set) {
		if plot.Game != game {
			continue
		}
		var lines []chart.Line
		for _, line := range plot.Lines {
			lines = append(lines, chart.Line{Name: line.Name, Style: chart.StyleOf(line.Family), Points: line.Points})
		}
		blocks = append(blocks, &figure{plot.ID, plot.Title, chart.Lines(plot.Title, plot.X, plot.Y, plot.Logarithmic, lines)})
	}
	return blocks
}

var notSlug = regexp.MustCompile(`[^a-z0-9]+`)

func slug(text string) string {
	return strings.Trim(notSlug.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

package render

import (
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const (
	linesMeasure = "the code that the timed loop can reach, less comments and what both sides share. " +
		"They say how much there is to read, not how hard it was to write."
	linesKey = "Lines are the array's, then the bitboard's: " + linesMeasure
)

// linesOf gives the lines of both sides, or "".
func linesOf(f *compare.Figure) string {
	if f == nil || f.Base.Cost().Lines == 0 || f.Other.Cost().Lines == 0 {
		return ""
	}
	return fmt.Sprintf("%d / %d", f.Base.Cost().Lines, f.Other.Cost().Lines)
}

func linesPictures(set *compare.Set) []*picture { return lists.Map(set.Programs(), linesPicture) }

// linesPicture sets speed against code, with a line up the rungs of each family.
func linesPicture(w *compare.Workload) *picture {
	p := &picture{label: label{Name: "lines-" + slug(w.Game)}}
	lines := lists.Map([]string{results.Array, results.Bitboard}, func(family string) chart.Line {
		line := chart.Line{Name: family, Style: chart.StyleOf(family)}
		for _, row := range rungsOf(w, family) {
			speed := 1.0
			if f := w.Speedup(row); f != nil {
				speed, p.isShared = f.Value, p.isShared || f.IsShared()
			}
			line.Points = append(line.Points, [2]float64{float64(row.Cost().Lines), speed})
			line.Labels = append(line.Labels, row.Name)
		}
		return line
	})
	if slices.ContainsFunc(lines, func(line chart.Line) bool { return len(line.Points) == 0 }) {
		return nil
	}
	axes := chart.Axes{X: "Lines of code", Y: "Speed-up (log scale)", LogY: true}
	if p.isShared {
		axes.Y += core.Shared.Mark()
	}
	p.Alt = stats.Capitalised(w.InWords()) + ": speed against lines of code"
	p.Chart = chart.Lines(captionFor(w.Set, p.Alt), axes, lines)
	return p
}

// rungsOf lists a family's rows whose speed and lines are known, the plainest first.
func rungsOf(w *compare.Workload, family string) (rows []*compare.Row) {
	for _, view := range compare.Rungs {
		if f := w.View(view); f != nil {
			rows = append(rows, w.Row(f.Base.Name), w.Row(f.Other.Name))
		}
	}
	return lists.Where(lists.Distinct(rows), func(r *compare.Row) bool {
		return r.Family == family && r.Cost().Lines > 0 && (r == w.Baseline || w.Speedup(r) != nil)
	})
}

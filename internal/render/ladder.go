package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// A ladder ranks a workload's implementations.
const ladderPrefix = "ladder-"

func ladderTitle(w *compare.Workload) string {
	return "The techniques for " + w.InWords() + ", fastest first"
}

// rung is a row's speed-up.
func rung(row *compare.Row) phrase {
	if f := row.Workload.Speedup(row); f != nil {
		return say("%v", f)
	}
	return say("baseline")
}

func ladderTable(w *compare.Workload) *table {
	t := &table{
		label: label{Name: ladderPrefix + w.ID}, Caption: ladderTitle(w), TextColumns: 2,
		Header: []string{"Implementation", "Technique", "Time per " + itemOf(w), "Speed-up"},
	}
	for _, row := range w.Ladder() {
		t.add(row.Name, row.About, marked(row, itemTime(row)), rung(row))
	}
	return t.trimmed()
}

func ladderPicture(w *compare.Workload, name string) *picture {
	if w.Baseline == nil {
		return nil
	}
	p := &picture{label: label{Name: ladderPrefix + name}, Alt: ladderTitle(w)}
	bars := lists.Map(w.Ladder(), func(row *compare.Row) chart.Bar {
		bar := chart.Bar{
			Ratio: chart.Ratio{Value: 1}, Label: row.Name, Figure: rung(row).Text, Style: chart.StyleOf(row.Family),
		}
		if f := w.Speedup(row); f != nil {
			bar.Ratio, p.isShared = ratioOf(f), p.isShared || f.IsShared()
		}
		return bar
	})
	axis := fmt.Sprintf("Times faster than %s (log scale)", w.Baseline.Name)
	p.Chart = chart.Bars(captionFor(w.Set, stats.Capitalised(w.InWords())), axis, [][]chart.Bar{bars})
	return p
}

func workloadLadder(w *compare.Workload) *picture { return ladderPicture(w, w.ID) }

func gameLadder(game *compare.Game) []*picture {
	headlines := lists.Where(game.Headlines(), func(w *compare.Workload) bool { return w.Baseline != nil })
	return lists.Map(headlines[:min(1, len(headlines))], func(w *compare.Workload) *picture {
		return ladderPicture(w, slug(game.Name))
	})
}

func gameLadders(set *compare.Set) []*picture {
	games, _ := set.ByGame()
	return slices.Concat(lists.Map(games, gameLadder)...)
}

// ranking shows someone who has added a technique where it came.
func ranking(w *compare.Workload) []block {
	t := &table{Header: []string{"Rank", "Implementation", "Time per op", "Against the fastest"}, TextColumns: 2}
	rows := w.Ladder()
	for i, row := range rows {
		against := say("fastest")
		if i > 0 {
			against = say("%v", compare.Between(rows[0], row))
		}
		t.add(strconv.Itoa(i+1), row.Name, marked(row, stats.Scaled(row.Median, "s")), against)
	}
	return []block{paragraph(w.ID + ", ranked:"), t}
}

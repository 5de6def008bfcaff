package render

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// answer says whether a bitboard pays, in at most three sentences and five figures. The set must have programs.
func answer(set *compare.Set) phrase {
	programs := set.Programs()
	best, plain := viewOf(programs, compare.Best), viewOf(programs, compare.Plain)
	sentences := joined(" ", bestSentence(best), plainSentence(plain), linesSentence(best))
	return about(slices.Concat(best, plain), sentences)
}

func bestSentence(best compare.Track) string {
	if len(best) == 1 {
		return fmt.Sprintf("For %s, the best bitboard is %v.", workOf(best[0]), briefly(best[0]))
	}
	noun := map[string]string{results.Program: "whole program", results.Primitive: "board operation", "": "workload"}
	text := fmt.Sprintf("In the median of %s, the best bitboard is %s",
		stats.Counted(len(best), noun[best[0].Other.Workload.Role]), typical(best).Briefly("the best array"))
	clauses := []string{fmt.Sprint("it wins in ", len(ending(best, stats.Faster)))}
	for _, way := range []struct {
		outcome stats.Outcome
		words   string
	}{
		{outcome: stats.Slower, words: "loses at "},
		{outcome: stats.Level, words: "is level at "},
		{outcome: stats.Unclear, words: "shows no clear difference at "},
	} {
		if figures := ending(best, way.outcome); len(figures) > 0 {
			clauses = append(clauses, way.words+stats.Listed(lists.Map(figures, titleOf)))
		}
	}
	return text + "; " + stats.Listed(clauses) + qualifications(best) + "."
}

func plainSentence(plain compare.Track) string {
	switch {
	case len(plain) == 0:
		return ""
	case haveEqualCare(plain):
		return "With both sides written plainly, as a first version would be, the bitboard is " +
			typical(plain).Briefly("the array") + sharedRemark(plain) + "."
	}
	return "A portable bitboard is " + typical(plain).Briefly("a plain array") + sharedRemark(plain) +
		", but the array may have had less care."
}

func linesSentence(best compare.Track) string {
	counted := lists.Where(best, func(f *compare.Figure) bool { return linesOf(f) != "" })
	if len(counted) == 0 {
		return ""
	}
	if len(best) == 1 {
		return fmt.Sprintf("The best array takes %d lines of code, and the best bitboard %d.",
			best[0].Base.Cost().Lines, best[0].Other.Cost().Lines)
	}
	shorter := lists.Where(counted, func(f *compare.Figure) bool { return f.Other.Cost().Lines < f.Base.Cost().Lines })
	return fmt.Sprintf("The best bitboard takes fewer lines of code than the best array in %d of them.", len(shorter))
}

// typical is the median of some figures, whoever wins, between the medians of their bounds.
func typical(figures compare.Track) stats.Ratio {
	// Between two ratios the middle is their geometric mean, whichever way up they are.
	median := func(of func(*compare.Figure) float64) float64 {
		return math.Exp(stats.Summarise(lists.Map(figures, func(f *compare.Figure) float64 { return math.Log(of(f)) })).Median)
	}
	middle := stats.Ratio{Value: median(func(f *compare.Figure) float64 { return f.Value })}
	if len(lists.Where(figures, (*compare.Figure).HasInterval)) == len(figures) {
		middle.Low = median(func(f *compare.Figure) float64 { return f.Low })
		middle.High = median(func(f *compare.Figure) float64 { return f.High })
	}
	return middle
}

func ending(figures compare.Track, outcome stats.Outcome) compare.Track {
	return lists.Where(figures, func(f *compare.Figure) bool { return f.Outcome() == outcome })
}

// qualifications names each label on some figures, and the games that have it.
func qualifications(figures compare.Track) string {
	remarks := lists.Map(lists.Distinct(figures.Caveats().Labels()), func(label string) string {
		labelled := lists.Where(figures, func(f *compare.Figure) bool { return slices.Contains(f.Caveats().Labels(), label) })
		return strings.Join(lists.Map(labelled, titleOf), ", ") + ": " + label
	})
	if figures.IsShared() {
		remarks = append(remarks, "some figures were taken "+compare.OnASharedCore)
	}
	return bracketed(remarks...)
}

func sharedRemark(figures compare.Track) string {
	if !figures.IsShared() {
		return ""
	}
	return bracketed("with figures taken " + compare.OnASharedCore)
}

// viewOf returns a view of those workloads that have it.
func viewOf(workloads []*compare.Workload, view compare.View) compare.Track {
	figures := lists.Map(workloads, func(w *compare.Workload) *compare.Figure { return w.View(view) })
	return lists.Where(figures, (*compare.Figure).Exists)
}

func titleOf(f *compare.Figure) string { return f.Other.Workload.Title }
func workOf(f *compare.Figure) string  { return f.Other.Workload.InWords() }

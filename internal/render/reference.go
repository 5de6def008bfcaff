package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// AgainstReference says how a run's figures compare with the reference run's.
func AgainstReference(set, reference *compare.Set) string {
	var pairs []compare.Track
	for _, w := range compare.NewHistory([]*compare.Set{set}).Followed() {
		if theirs := reference.Workload(w.ID); theirs != nil {
			pairs = append(pairs, viewOf([]*compare.Workload{w, theirs}, compare.Best))
		}
	}
	pairs = lists.Where(pairs, func(pair compare.Track) bool { return len(pair) == 2 && !pair.WorkDiffers() })
	if len(pairs) == 0 {
		return "The reference run has none of this work to compare with.\n"
	}
	gap := func(pair compare.Track) float64 { return math.Abs(math.Log(compare.Shift(pair[1], pair[0]).Value)) }
	furthest := slices.MaxFunc(pairs, func(a, b compare.Track) int { return cmp.Compare(gap(a), gap(b)) })

	text := fmt.Sprintf("The reference run had the same CPU as this one: %s.", cpuText(reference.Machine))
	if !compare.HaveOneCPU(set, reference) {
		text = fmt.Sprintf("The reference run had a different CPU, %s, so expect other figures.",
			cpuText(reference.Machine))
	}
	text += fmt.Sprintf(" Best against best differs from it by %.0f%%",
		100*math.Expm1(stats.Summarise(lists.Map(pairs, gap)).Median))
	if len(pairs) > 1 {
		text += fmt.Sprintf(" in the median of %d workloads, and most", len(pairs))
	}
	here, there := furthest[0], furthest[1]
	text += fmt.Sprintf(" for %s: %v%v here, and %v there.", workOf(here), factorOf(here.Ratio), here.As().Caveats(),
		factorOf(there.Ratio))
	if slices.ContainsFunc(pairs, compare.Track.IsShared) {
		text += " Some figures were taken " + compare.OnASharedCore + ", which can move them by a fifth."
	}
	return wrap(text, lineWidth) + "\n"
}

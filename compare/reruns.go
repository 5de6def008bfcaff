package compare

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// RerunAllowance is how much further a speed-up can move between runs than its own rounds show, as half
// the width of a 95% interval. docs/method.md has its calibration.
const RerunAllowance = 0.03

// leastRuns is the number of runs from which that is measured instead.
const leastRuns = 3

// reruns are runs of one commit on one model of CPU.
type reruns struct {
	sets    []*Set
	fullest *Set
	typical float64 // the median deviation of their speed-ups
}

// WithReruns lists some sets, each among the runs whose spread is in its intervals.
func WithReruns(sets ...*Set) (all []*Set) {
	for _, set := range sets {
		if set.reruns == nil {
			all = append(all, set)
		} else {
			all = append(all, set.reruns.sets...)
		}
	}
	return all
}

// gatherReruns lets the fullest of some reruns stand for them all.
func gatherReruns(sets []*Set) (kept []*Set) {
	for _, set := range sets {
		var alike []*Set
		for _, other := range sets {
			isCopy := func(s *Set) bool { return s.Date.Equal(other.Date) && s.ResultsSHA256 == other.ResultsSHA256 }
			if other.reruns == nil && areReruns(set, other) && !slices.ContainsFunc(alike, isCopy) {
				alike = append(alike, other)
			}
		}
		if len(alike) >= leastRuns {
			join(alike)
		}
		if set.reruns == nil || set.reruns.fullest == set {
			kept = append(kept, set)
		}
	}
	return kept
}

// areReruns needs a commit that says what the code was, or else one binary.
func areReruns(a, b *Set) bool {
	isOneCode := a.Code == b.Code && (a.Commit != "" && !a.Dirty || a.Binary != "" && a.Binary == b.Binary)
	areWholeRuns := min(a.Rounds, b.Rounds) > 0 && a.Finished && b.Finished
	overlap := !every(a.Workloads, func(w *Workload) bool { return b.Workload(w.ID) == nil })
	return isOneCode && areWholeRuns && overlap && a.Build == b.Build && HaveOneCPU(a, b)
}

func join(sets []*Set) {
	fullest := slices.MaxFunc(sets, func(a, b *Set) int {
		return cmp.Or(len(a.Workloads)-len(b.Workloads), quietHeadlines(a)-quietHeadlines(b), samplesIn(a)-samplesIn(b))
	})
	group := &reruns{sets: sets, fullest: fullest}
	for _, set := range WithOtherBuilds(sets...) {
		set.reruns = group
	}
	var deviations []float64
	for _, row := range rowsOf([]*Set{fullest}) {
		if base := row.Workload.Baseline; base != nil && base != row {
			if deviation, ok := group.deviation(withinRun(base, row)); ok {
				deviations = append(deviations, deviation)
			}
		}
	}
	// With few rows, their median too could be small by luck.
	const enoughRows = 10
	if group.typical = math.Log1p(RerunAllowance) / 2; len(deviations) >= enoughRows {
		group.typical = stats.Summarise(deviations).Median
	}
	for _, set := range sets {
		if !every(set.Workloads, func(w *Workload) bool { return fullest.Workload(w.ID) != nil }) {
			fullest.Runs[0].Warnings = append(fullest.Runs[0].Warnings, fmt.Sprintf(
				"%s only widens the intervals of %s, which lacks some of its workloads. Name it alone to see them.",
				set.Runs[0].Name, fullest.Runs[0].Name))
		}
	}
}

// quietHeadlines counts the programs and primitives whose figures are fit to cite.
func quietHeadlines(set *Set) int {
	return len(lists.Where(set.Workloads, func(w *Workload) bool { return w.SumsUp() && w.Rows[0].Core == core.Quiet }))
}

func samplesIn(set *Set) (samples int) {
	for _, row := range rowsOf([]*Set{set}) {
		samples += len(row.Values)
	}
	return samples
}

// deviation is the standard deviation of a figure's logarithm, if enough runs have it in the same state of the core.
func (g *reruns) deviation(f *Figure) (_ float64, ok bool) {
	var logs []float64
	for _, other := range f.Other.along(machineAxis) {
		for _, base := range f.Base.along(machineAxis) {
			isRerun := other.Workload.Set.reruns == g && base.key[machineAxis] == other.key[machineAxis]
			if isRerun && min(base.count(f.Core), other.count(f.Core)) >= stats.MinSamples {
				again := withinRun(base.in(f.Core, f.Base.Unit), other.in(f.Core, f.Other.Unit))
				logs = append(logs, math.Log(again.Value))
			}
		}
	}
	return stats.Deviation(logs), len(logs) >= leastRuns && f.Exists()
}

// rerunReach is what a figure's interval must be widened by. Three runs can agree by luck, so
// no figure is trusted more than the typical one.
func (f *Figure) rerunReach() float64 {
	if group := f.Set().reruns; group != nil {
		if deviation, ok := group.deviation(f); ok {
			return 2 * max(deviation, group.typical)
		}
	}
	return math.Log1p(RerunAllowance)
}

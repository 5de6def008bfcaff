package speedup

import (
	"slices"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Between returns how many times faster other is than baseline. Rows of one run
// are paired by round.
func Between(baseline, other *Row) stats.Ratio {
	timesA, timesB, _ := ComparableTimes(baseline, other)
	if arePaired(baseline, other) {
		return stats.Paired(timesA, timesB)
	}
	return stats.Unpaired(timesA, timesB)
}

func arePaired(a, b *Row) bool {
	return a.run == b.run && a.run.Manifest != nil && len(a.Times) == len(b.Times)
}

// ComparableTimes returns the wall times, but the processor time for a run's sample
// that waited for a core, and for the one paired with it. cpuRounds counts such pairs.
func ComparableTimes(a, b *Row) (timesA, timesB []float64, cpuRounds int) {
	timesA, timesB = a.undisturbedTimes(), b.undisturbedTimes()
	cpuA, cpuB := a.cpuTimes(), b.cpuTimes()
	if !arePaired(a, b) || cpuA == nil || cpuB == nil {
		return timesA, timesB, 0
	}
	for i := range timesA {
		if timesA[i] != a.Times[i] || timesB[i] != b.Times[i] {
			timesA[i], timesB[i] = cpuA[i], cpuB[i]
			cpuRounds++
		}
	}
	return timesA, timesB, cpuRounds
}

func (r *Row) undisturbedTimes() []float64 {
	times := slices.Clone(r.Times)
	for i, cpu := range r.cpuTimes() {
		if times[i]/cpu >= results.DescheduledAt {
			times[i] = cpu
		}
	}
	return times
}

// cpuTimes returns nil unless the row is a run's and has one for every sample.
func (r *Row) cpuTimes() []float64 {
	cpu := r.Series.Values[results.CPUUnit]
	if r.run.Manifest == nil || len(cpu) != len(r.Times) || slices.Min(cpu) <= 0 {
		return nil
	}
	return cpu
}

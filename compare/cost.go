package compare

import (
	"slices"

	"github.com/boardbench/boardbench/internal/results"
)

// Cost is what one implementation takes for one of a workload's items. What was not measured is nil.
type Cost struct {
	Seconds *float64
	Counts  *Counts
	Lines   int // of code; 0 if unknown
	results.Memory
}

// Counts are results.Events for one item.
type Counts struct{ Instructions, Branches, Mispredicts, Loads, Stores float64 }

// Cost joins the row's time with what its run counted and weighed.
func (r *Row) Cost() Cost {
	set, key := r.Workload.Set, results.CostKey(r.Workload.ID, r.Name)
	cost := Cost{Memory: set.Memory[key], Lines: set.Lines[key]}
	if rate, ok := r.Metric(r.Workload.Unit + "/s"); ok && rate > 0 {
		cost.Seconds = new(1 / rate)
	}
	if c := set.Counts[key]; c.Items > 0 && c.Instructions > 0 {
		each := func(total int64) float64 { return float64(total) / float64(c.Items) }
		cost.Counts = &Counts{
			Instructions: each(c.Instructions), Branches: each(c.Branches), Mispredicts: each(c.Mispredicts),
			Loads: each(c.Loads), Stores: each(c.Stores),
		}
	}
	return cost
}

// Causes are two factors whose product is a speed-up.
type Causes struct {
	FewerInstructions float64
	// FasterInstructions is how many times as many instructions the faster side does in a nanosecond.
	FasterInstructions float64
}

// Causes splits a speed-up, or returns nil if a side was not counted.
func (f *Figure) Causes() *Causes {
	base, other := f.Base.Cost().Counts, f.Other.Cost().Counts
	if base == nil || other == nil {
		return nil
	}
	fewer := base.Instructions / other.Instructions
	return &Causes{FewerInstructions: fewer, FasterInstructions: f.Value / fewer}
}

func (r *Row) isCounted() bool { return r.Cost().Counts != nil }

// HasCounts reports whether any of the workload's implementations was counted.
func (w *Workload) HasCounts() bool { return slices.ContainsFunc(w.InGo(), (*Row).isCounted) }

// WhyNotCounted returns the reason that the workload lacks some counts, or "".
func (w *Workload) WhyNotCounted() string {
	switch set := w.Set; {
	case every(w.InGo(), (*Row).isCounted):
		return ""
	case every(w.InGo(), func(r *Row) bool { return r.isCounted() || !r.CanBeCounted() }):
		return "Valgrind cannot run AVX-512"
	case set.NotCounted != "":
		return set.NotCounted
	case set.Preset == "":
		return "a bare file holds times alone"
	case set.BuildID() != results.DefaultBuild:
		return "only the default build is counted"
	case set.Preset != "publish":
		return "only the preset publish counts"
	case !set.Finished:
		return "the run is incomplete"
	case !w.SumsUp():
		return "a run counts only the programs and primitives"
	}
	return "the release that made the run did not count"
}

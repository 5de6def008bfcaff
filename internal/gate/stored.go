package gate

import (
	"fmt"
	"strings"

	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// benchmark is a row with what is needed to compare it with another machine's.
type benchmark struct {
	name, cpu     string
	row, baseline *speedup.Row
}

func flatten(sets []*speedup.Set) (ordered []benchmark, byName map[string]benchmark, err error) {
	byName = map[string]benchmark{}
	for _, set := range sets {
		for _, table := range set.Tables {
			for _, row := range table.Rows {
				b := benchmark{strings.TrimSuffix(table.ID+"/impl="+row.Impl, "/impl="), set.Machine.CPU + " " + set.Machine.Arch, row, table.Baseline}
				if _, twice := byName[b.name]; twice {
					return nil, nil, fmt.Errorf("%s: %s is there for several runs, machines or builds; name one", set.Runs[0].Path, b.name)
				}
				ordered, byName[b.name] = append(ordered, b), b
			}
		}
	}
	return ordered, byName, nil
}

// OfStored judges two stored results. Times from different CPUs say nothing
// about a change, so there it compares each implementation's speed-up instead.
func OfStored(before, after []*speedup.Set, threshold float64) (*Result, error) {
	olds, oldByName, err := flatten(before)
	if err != nil {
		return nil, err
	}
	news, newByName, err := flatten(after)
	if err != nil {
		return nil, err
	}
	r := &Result{Threshold: threshold, Notes: []string{
		"These results were not interleaved, so any drift in the machine's speed between them looks like a change. diff --against avoids that.",
	}}
	acrossCPUs := false
	for _, current := range news {
		old, ok := oldByName[current.name]
		switch {
		case !ok:
			r.Added = append(r.Added, current.name)
		case old.cpu == current.cpu:
			was, is, _ := speedup.ComparableTimes(old.row, current.row)
			r.Changes = append(r.Changes, Change{
				Name: current.name, Old: stats.Summarise(was).Median, New: stats.Summarise(is).Median, Cost: stats.Unpaired(is, was),
			})
		default:
			if acrossCPUs = true; current.row != current.baseline && old.baseline.Impl == current.baseline.Impl {
				was, is := old.speedups(), current.speedups()
				r.Changes = append(r.Changes, Change{
					Name: current.name, OfSpeedup: true, Old: stats.Summarise(was).Median, New: stats.Summarise(is).Median, Cost: stats.Unpaired(was, is),
				})
			}
		}
	}
	for _, old := range olds {
		if _, ok := newByName[old.name]; !ok {
			r.Removed = append(r.Removed, old.name)
		}
	}
	if acrossCPUs {
		r.Notes = append(r.Notes, "They come from different CPUs, so only speed-ups over the baseline are compared, and those too can differ between CPUs.")
	}
	return r, r.judge()
}

// speedups returns one for each round.
func (b benchmark) speedups() []float64 {
	baseline, times, _ := speedup.ComparableTimes(b.baseline, b.row)
	speedups := make([]float64, min(len(baseline), len(times)))
	for i := range speedups {
		speedups[i] = baseline[i] / times[i]
	}
	return speedups
}

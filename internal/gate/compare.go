package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// benchmark is a row with what is needed to compare it with another machine's.
type benchmark struct {
	name, answer  string
	cpu           results.Machine // with nothing but the hardware
	row, baseline *speedup.Row
}

func flatten(sets []*speedup.Set) (ordered []benchmark, byName map[string]benchmark, err error) {
	byName = map[string]benchmark{}
	for _, set := range sets {
		for _, table := range set.Tables {
			for _, row := range table.Rows {
				b := benchmark{strings.TrimSuffix(table.ID+"/impl="+row.Impl, "/impl="), set.Answers[table.ID],
					results.Machine{CPU: set.Machine.CPU, Chip: set.Machine.Chip, Arch: set.Machine.Arch}, row, table.Baseline}
				if !slices.Contains([]string{results.DefaultBuild, results.OldBuild, results.NewBuild}, set.Build) {
					b.name += "/build=" + set.Build
				}
				if _, twice := byName[b.name]; twice {
					return nil, nil, fmt.Errorf("%s: %s is there for several runs, machines or builds; name one", set.Runs[0].Path, b.name)
				}
				ordered, byName[b.name] = append(ordered, b), b
			}
		}
	}
	return ordered, byName, nil
}

// OfStored judges two results that were measured apart.
func OfStored(before, after []*speedup.Set, threshold float64) (*Result, error) {
	r := &Result{Threshold: threshold, Notes: []string{
		"These results were not interleaved, so any drift in the machine's speed between them looks like a change. diff --against avoids that.",
	}}
	if err := r.compare(before, after); err != nil {
		return nil, err
	}
	return r, r.judge()
}

// compare fills in the changes. Times from different CPUs say nothing about a change,
// so there it compares each implementation's speed-up instead.
func (r *Result) compare(before, after []*speedup.Set) error {
	olds, oldByName, err := flatten(before)
	if err != nil {
		return err
	}
	news, newByName, err := flatten(after)
	if err != nil {
		return err
	}
	var reworked, otherState []string
	for _, current := range news {
		old, ok := oldByName[current.name]
		if !ok {
			r.Added = append(r.Added, current.name)
			continue
		}
		switch was, is := speedup.Fullest(old.row, current.row); {
		case old.answer != "" && current.answer != "" && old.answer != current.answer:
			reworked = append(reworked, current.name)
		case was == nil:
			otherState = append(otherState, current.name)
		case isSameCPU(old.cpu, current.cpu):
			change := Change{Name: current.name}
			change.Old, change.New, change.Cost = speedup.Change(was, is)
			r.Changes = append(r.Changes, change)
		case current.row != current.baseline && old.baseline.Impl == current.baseline.Impl:
			r.note("They come from different CPUs, so only speed-ups over the baseline are compared, and those too can differ between CPUs.")
			if !r.addSpeedup(current.name, speedup.Speedups(old.baseline, was), speedup.Speedups(current.baseline, is)) {
				otherState = append(otherState, current.name)
			}
		}
	}
	for _, old := range olds {
		if _, ok := newByName[old.name]; !ok {
			r.Removed = append(r.Removed, old.name)
		}
	}
	r.leaveOut("their work or answers changed", reworked)
	r.leaveOut("the core was quiet for one side and shared for the other", otherState)
	return nil
}

// isSameCPU goes by the name alone where one side did not record its chip.
func isSameCPU(a, b results.Machine) bool {
	if a.Chip == (results.Chip{}) || b.Chip == (results.Chip{}) {
		a.Chip = b.Chip
	}
	return a == b
}

func (r *Result) addSpeedup(name string, was, is []float64) bool {
	if len(was) == 0 || len(is) == 0 {
		return false
	}
	r.Changes = append(r.Changes, Change{Name: name, OfSpeedup: true, Old: stats.Summarise(was).Median, New: stats.Summarise(is).Median, Cost: stats.Unpaired(was, is)})
	return true
}

func (r *Result) leaveOut(reason string, names []string) {
	if len(names) > 0 {
		r.note(fmt.Sprintf("Not compared, since %s: %s.", reason, strings.Join(names, ", ")))
	}
}

func (r *Result) note(text string) {
	if !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

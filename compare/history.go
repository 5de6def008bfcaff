package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
)

// History is sets of several machines or dates.
type History struct {
	Sets      []*Set // the oldest first
	Machines  []*Set // the latest of each
	MachineOf map[*Set]int
}

// NewHistory takes in the sets' reruns, and takes a CPU with other build flags for another machine.
func NewHistory(sets []*Set) History {
	flagsOf := func(s *Set) string { return fmt.Sprint(strings.TrimPrefix(s.GOAMD64, "v1"), s.Flags, s.Build) }
	h := History{Sets: WithReruns(sets...), MachineOf: map[*Set]int{}}
	slices.SortStableFunc(h.Sets, func(a, b *Set) int { return a.Date.Compare(b.Date) })
	for _, set := range h.Sets {
		at := slices.IndexFunc(h.Machines, func(other *Set) bool {
			return HaveOneCPU(set, other) && flagsOf(set) == flagsOf(other)
		})
		if at < 0 {
			at, h.Machines = len(h.Machines), append(h.Machines, nil)
		}
		h.MachineOf[set], h.Machines[at] = at, set
	}
	return h
}

// HaveOneCPU goes by the name alone where one side did not record its model.
func HaveOneCPU(a, b *Set) bool {
	return a.CPU == b.CPU && a.Arch == b.Arch &&
		(a.Family == 0 || b.Family == 0 || a.Family == b.Family && a.Model == b.Model)
}

// Followed lists the workloads that sum the games up in any of the sets, or else all the games' workloads.
func (h History) Followed() (workloads []*Workload) {
	for _, choose := range []func(*Set) []*Workload{(*Set).Headlines, func(s *Set) []*Workload { return s.Workloads }} {
		for _, set := range slices.Backward(h.Sets) {
			workloads = append(workloads, lists.Where(choose(set), func(w *Workload) bool {
				isNew := every(workloads, func(known *Workload) bool { return known.ID != w.ID })
				return isNew && w.Rows[0].IsDeclared && w.View(Best) != nil
			})...)
		}
		if len(workloads) > 0 {
			break
		}
	}
	return workloads
}

// Find looks for a workload in the latest set that has it.
func (h History) Find(id string) (w *Workload, err error) {
	for _, set := range slices.Backward(h.Sets) {
		if w, err = set.Find(id); err == nil {
			break
		}
	}
	return w, err
}

// Track is one view of one workload, in several sets.
type Track []*Figure

// Set is the one that the figure is of.
func (f *Figure) Set() *Set { return f.Other.Workload.Set }

// Track follows a workload through the sets that have it, the oldest first.
func (h History) Track(w *Workload, view View) Track {
	track := w.follow(view, machineAxis, packageAxis, procsAxis)
	slices.SortStableFunc(track, func(a, b *Figure) int { return a.Set().Date.Compare(b.Set().Date) })
	return track
}

// ByMachine splits a track, and leaves out the machines that are not in it.
func (h History) ByMachine(track Track) []Track {
	tracks := make([]Track, len(h.Machines))
	for _, f := range track {
		tracks[h.MachineOf[f.Set()]] = append(tracks[h.MachineOf[f.Set()]], f)
	}
	return lists.Where(tracks, func(t Track) bool { return t != nil })
}

// Spread returns the figures that a range is taken over: the latest of each machine, or all if there is but one.
func (h History) Spread(track Track) (points Track, overMachines bool) {
	tracks := h.ByMachine(track)
	if len(tracks) < 2 {
		return track, false
	}
	for _, own := range tracks {
		points = append(points, own[len(own)-1])
	}
	return points, true
}

// Trend is the change from a track's first figure to its last, and whether their intervals overlap.
func (t Track) Trend() (change *Figure, isWithinIntervals bool) {
	first, last := t[0], t[len(t)-1]
	overlap := first.Low <= last.High && last.Low <= first.High
	return Shift(first, last), first.HasInterval() && last.HasInterval() && overlap
}

// IsShared reports whether any figure is from a shared core.
func (t Track) IsShared() bool { return slices.ContainsFunc(t, (*Figure).IsShared) }

// Caveats returns those of any figure, each once.
func (t Track) Caveats() (caveats Caveats) {
	for _, f := range t {
		caveats = append(caveats, f.Caveats()...)
	}
	return lists.Distinct(caveats)
}

// WorkDiffers reports whether the workload's answer, and so its work, is known to differ between the figures.
func (t Track) WorkDiffers() bool {
	answers := []string{""}
	for _, f := range t {
		answers = append(answers, f.Other.Workload.answer())
	}
	return len(lists.Distinct(answers)) > 2
}

func (w *Workload) answer() string { return w.Set.Answers[w.ID] }

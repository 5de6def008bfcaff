// Package compare holds one table of samples, and one operation over it.
//
// A [Row] is the samples that have one key: machine, build, package, workload and implementation.
// The operation fixes all keys but one, and sets two rows against each other as a [Figure]. Along
// the implementations that is a speed-up; along the builds, a gain or a regression; and along the
// machines, a trend. figure.go has it, and alone picks the state of the core, the unit and the statistics.
//
// The package serves boardbench's commands. Its Go names may change in any release.
package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// axis is one part of a row's key.
type axis int

const (
	machineAxis axis = iota // one occasion on one machine: a run, merged shards, or a log's configuration
	buildAxis               // a revision, some flags, or a language
	packageAxis
	workloadAxis
	procsAxis // the number of CPUs that ends a benchmark's name
	implAxis
	axes
)

type key [axes]string

// table is every row that some runs have.
type table struct {
	rows  []*Row
	lines map[string]map[key][]*Row // by the axes that are free, and the rest of the key
}

// Row is the samples that have one key, as read in one state of the core and one unit.
type Row struct {
	results.Impl
	Workload *Workload
	Core     core.State
	Unit     results.Unit
	Values   []float64 // in the order taken
	stats.Summary

	key    key
	table  *table
	run    *results.Run
	states map[core.State]*results.Series
}

// along returns the rows whose keys are r's in all but some axes. They include r.
func (r *Row) along(free ...axis) []*Row {
	line := func(row *Row) key {
		fixed := row.key
		for _, a := range free {
			fixed[a] = ""
		}
		return fixed
	}
	t, name := r.table, fmt.Sprint(free)
	if t.lines[name] == nil {
		t.lines[name] = map[key][]*Row{}
		for _, row := range t.rows {
			t.lines[name][line(row)] = append(t.lines[name][line(row)], row)
		}
	}
	return t.lines[name][line(r)]
}

// in returns the row as read in a state that it has, and in a unit if it has that too.
func (r *Row) in(state core.State, unit results.Unit) *Row {
	read := *r
	read.Core, read.Unit = state, unit
	if read.Samples(unit.Name) == nil {
		read.Unit = read.Units()[0]
	}
	read.Values = read.Samples(read.Unit.Name)
	read.Summary = stats.Summarise(read.Values)
	return &read
}

func (r *Row) series() *results.Series { return r.states[r.Core] }

// count returns the number of samples in a state.
func (r *Row) count(state core.State) (most int) {
	if series := r.states[state]; series != nil {
		for _, values := range series.Values {
			most = max(most, len(values))
		}
	}
	return most
}

// Samples returns those of any unit, such as "B/op".
func (r *Row) Samples(unit string) []float64 { return r.series().Values[unit] }

// Metric returns their median.
func (r *Row) Metric(unit string) (median float64, ok bool) {
	if values := r.Samples(unit); len(values) > 0 {
		return stats.Summarise(values).Median, true
	}
	return 0, false
}

// Units lists the row's units: wall time, other times, rates, the rest, and allocations.
func (r *Row) Units() (units []results.Unit) {
	for _, name := range slices.Sorted(maps.Keys(r.series().Values)) {
		units = append(units, r.run.Unit(name))
	}
	rank := func(u results.Unit) int {
		return slices.Index([]bool{u.Name == results.TimeUnit, u.IsTime(), u.IsRate(), !u.IsAllocation(), true}, true)
	}
	slices.SortStableFunc(units, func(a, b results.Unit) int { return cmp.Compare(rank(a), rank(b)) })
	return units
}

// Allocates reports whether a timed loop that should allocate nothing does.
func (r *Row) Allocates() bool {
	allocations, _ := r.Metric("allocs/op")
	return r.IsDeclared && allocations > 0
}

// IsShared reports whether the row is read on a shared core.
func (r *Row) IsShared() bool { return r.Core == core.Shared }

// mayMixStates reports whether the probe, which told the states of its run's other samples, could not tell the row's.
func (r *Row) mayMixStates() bool {
	hasState := func(s *results.Series) bool { return s.Core != core.Unknown }
	return r.IsDeclared && r.Core == core.Unknown && slices.ContainsFunc(r.run.Series, hasState)
}

// Marks returns what follows any of the row's times.
func (r *Row) Marks() string {
	var caveats Caveats
	caveats.add(r.mayMixStates(), unknownState)
	caveats.add(r.Allocates(), allocates)
	return r.Core.Mark() + caveats.String()
}

// Gains compares the row with itself in each of its run's other builds, by their names.
func (r *Row) Gains() map[string]*Figure {
	gains := map[string]*Figure{}
	for _, other := range r.along(buildAxis) {
		if other.key != r.key && other.Language == r.Language {
			gains[other.key[buildAxis]] = Between(r, other)
		}
	}
	return gains
}

func every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(value T) bool { return !holds(value) })
}

package compare

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Figure says how many times better one row is than another, and carries all that qualifies that.
type Figure struct {
	stats.Ratio      // zero if the two cannot be compared
	Base, Other *Row // as read in the figure's state and unit
	Core        core.State
	Views       []View // those that it is shown in
	CPURounds   int    // the rounds that are compared by processor time

	base, other []float64 // the independent samples behind it
}

// Between is the speed-up of other over base, in one state of the core. Its interval covers a rerun.
func Between(base, other *Row) *Figure {
	f := withinRun(base, other)
	if unit := f.Other.Unit; !unit.Exact && (unit.IsTime() || unit.IsRate()) {
		f.Ratio = f.Widened(f.rerunReach())
	}
	return f
}

// withinRun is Between with the interval of this run alone.
func withinRun(base, other *Row) *Figure {
	pair := Abreast(base, other)
	base, other = pair[0], pair[1]
	if base.Core != other.Core || !areComparable(base, other) {
		return &Figure{Base: base, Other: other}
	}
	return figureOf(base, other)
}

func areComparable(a, b *Row) bool { return a.Unit.Name == b.Unit.Name && a.Median > 0 && b.Median > 0 }

// Exists is false if the two rows have no state in common, or no unit in which both are above 0.
func (f *Figure) Exists() bool { return f != nil && f.Samples > 0 }

// Abreast returns rows that are to be read side by side, all in one state if they share any.
func Abreast(rows ...*Row) []*Row {
	if every(rows, func(r *Row) bool { return r.Core == rows[0].Core }) {
		return rows
	}
	return inState(bestState(core.States, stats.MinSamples, rows), rows)
}

// FiguresAbreast is Abreast for figures, lest a change of state pass for an effect of build or size.
func FiguresAbreast(figures []*Figure) (abreast []*Figure) {
	var rows []*Row
	for _, f := range figures {
		rows = append(rows, f.Base, f.Other)
	}
	rows = Abreast(rows...)
	for i, f := range figures {
		abreast = append(abreast, Between(rows[2*i], rows[2*i+1]).As(f.Views...))
	}
	return abreast
}

// fullest returns two rows in the state in which they have most samples, which is where a change
// shows best. Results that know no state go with any. It fails if one was only ever quiet and the other only shared.
func fullest(a, b *Row) (_, _ *Row, ok bool) {
	pair := inState(bestState(core.States, math.MaxInt, []*Row{a, b}), []*Row{a, b})
	a, b = pair[0], pair[1]
	return a, b, a.Core == b.Core || a.Core == core.Unknown || b.Core == core.Unknown
}

// settle chooses the state and the unit that a workload's rows are shown in. Programs in
// other languages are timed apart from the rest, so they follow if they can, and have no say.
func settle(w *Workload, preferred core.State) {
	order := append([]core.State{preferred}, core.States...)
	voters := w.Rows[0].along(implAxis)
	order = append([]core.State{bestState(order, stats.MinSamples, voters)}, order...)
	for _, row := range w.Rows {
		state := order[0]
		if state == "" || row.Language != voters[0].Language {
			state = bestState(order, stats.MinSamples, []*Row{row})
		}
		*row = *row.in(state, results.Unit{})
	}
	for _, unit := range w.Rows[0].Units() {
		if every(w.Rows, func(r *Row) bool { return r.Samples(unit.Name) != nil }) {
			for _, row := range w.Rows {
				*row = *row.in(row.Core, row.run.Unit(unit.Name))
			}
			return
		}
	}
}

// bestState returns the first state in which all rows have enough samples, or else the
// one in which they have most. It is "" if they have none in common.
func bestState(order []core.State, enough int, rows []*Row) (best core.State) {
	most := 0
	for _, state := range order {
		fewest := enough
		for _, row := range rows {
			fewest = min(fewest, row.count(state))
		}
		if fewest > most {
			best, most = state, fewest
		}
	}
	return best
}

func inState(state core.State, rows []*Row) (read []*Row) {
	if state == "" {
		return rows
	}
	for _, row := range rows {
		read = append(read, row.in(state, row.Unit))
	}
	return read
}

// figureOf compares two rows as they are read. The times of one run are paired by round.
func figureOf(base, other *Row) *Figure {
	f := &Figure{Base: base, Other: other, Core: core.Unknown}
	if base.Core == other.Core {
		f.Core = base.Core
	}
	if f.takeSamples() {
		f.Ratio = stats.Paired(f.base, f.other)
	} else {
		f.Ratio = stats.Unpaired(f.base, f.other)
	}
	switch a, b := base.Median, other.Median; { // unlike a time, other figures can be 0 or less
	case a == b && !f.Paired && base.Unit.Name != results.TimeUnit:
		f.Value = 1
	case min(a, b) < 0:
		f.Value = math.Pow(1+math.Abs((a-b)/b), float64(cmp.Compare(a, b)))
	}
	if base.Unit.Exact || other.Unit.Exact {
		f.P, f.LeastP = float64(1-cmp.Compare(math.Abs(base.Median-other.Median), 0)), 0
	}
	if cmp.Or(base.Unit.Better, other.Unit.Better) > 0 {
		f.Ratio = f.Inverse()
	}
	return f
}

// takeSamples takes wall times, but processor times for a run's sample that waited for a
// core, and for the one paired with it. It pairs them unless that would leave too few.
func (f *Figure) takeSamples() (arePaired bool) {
	a, b := roundsOf(f.Base), roundsOf(f.Other)
	if a == nil || b == nil || f.Base.run != f.Other.run {
		f.base, f.other = independent(f.Base, a), independent(f.Other, b)
		return false
	}
	pairedA, pairedB := map[int]timed{}, map[int]timed{}
	for round, x := range a {
		if y, ok := b[round]; ok {
			if (x.waited || y.waited) && min(x.cpu, y.cpu) > 0 {
				x.waited, y.waited = true, true
				f.CPURounds++
			}
			pairedA[round], pairedB[round] = x, y
		}
	}
	arePaired = len(pairedA) >= min(stats.MinSamples, len(a), len(b))
	if arePaired {
		a, b = pairedA, pairedB
	} else {
		f.CPURounds = 0
	}
	f.base, f.other = independent(f.Base, a), independent(f.Other, b)
	return arePaired
}

// timed is one round's sample.
type timed struct {
	wall, cpu float64
	waited    bool
}

// roundsOf returns a row's times by round. It is nil if it has no rounds, or is read in another unit.
func roundsOf(r *Row) map[int]timed {
	if r.series().Rounds == nil || r.Unit.Name != results.TimeUnit {
		return nil
	}
	cpu, times := r.Samples(results.CPUUnit), map[int]timed{}
	hasCPU := len(cpu) == len(r.Values) && slices.Min(cpu) > 0
	for i, round := range r.series().Rounds {
		sample := timed{wall: r.Values[i]}
		if hasCPU {
			sample.cpu, sample.waited = cpu[i], core.WasDescheduled(sample.wall, cpu[i])
		}
		times[round] = sample
	}
	return times
}

// independent makes one sample, their geometric mean, of rounds that share a link layout, since they share its luck.
func independent(r *Row, rounds map[int]timed) (samples []float64) {
	if rounds == nil {
		return r.Values
	}
	layouts := map[int][]float64{}
	for _, round := range slices.Sorted(maps.Keys(rounds)) {
		time, layout := rounds[round].wall, r.run.LayoutOf(round)
		if rounds[round].waited {
			time = rounds[round].cpu
		}
		layouts[layout] = append(layouts[layout], time)
	}
	for _, layout := range slices.Sorted(maps.Keys(layouts)) {
		samples = append(samples, stats.GeometricMean(layouts[layout]))
	}
	return samples
}

// Shift is the operation one level up: how many times greater a speed-up has become on another
// machine or day. Times say nothing there, so its samples are the speed-ups of single rounds.
func Shift(was, is *Figure) *Figure {
	f := &Figure{Base: was.Other, Other: is.Other, Core: is.Core, base: is.speedups(), other: was.speedups()}
	f.Ratio = stats.Unpaired(f.base, f.other)
	f.Value = is.Value / was.Value
	if f.HasInterval() {
		f.Low, f.High = min(f.Low, f.Value), max(f.High, f.Value)
	}
	return f
}

func (f *Figure) speedups() (each []float64) {
	for i := range min(len(f.base), len(f.other)) {
		speedup := f.base[i] / f.other[i]
		if f.Other.Unit.Better > 0 {
			speedup = 1 / speedup
		}
		each = append(each, speedup)
	}
	return each
}

// BenchstatP is the p-value that benchstat gives, which knows nothing of pairs.
func (f *Figure) BenchstatP() float64 {
	if f.Paired {
		return stats.PValue(f.Base.Values, f.Other.Values)
	}
	return f.P
}

package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// OfStored judges two results that were measured apart.
func (g Gate) OfStored(before, after []*results.Run, known results.Catalog) (*Ruling, error) {
	var faults []string
	for _, run := range slices.Concat(before, after) {
		faults = append(faults, run.Faults...)
	}
	if len(faults) > 0 {
		return nil, fmt.Errorf("results are missing, so a regression could be among them:\n%s",
			strings.Join(lists.Distinct(faults), "\n"))
	}
	sides, err := tabulate(Options{Catalog: known}, before, after)
	if err != nil {
		return nil, err
	}
	r := &Ruling{Gate: g, Old: WithOtherBuilds(sides[0]...), New: WithOtherBuilds(sides[1]...)}
	if err := r.compare(); err != nil {
		return nil, err
	}
	r.checkWhole(before, after[0], r.Added, r.shortInOld)
	r.checkWhole(after, before[0], r.Removed, r.shortInNew)
	return r, r.judge()
}

// checkWhole looks for a side that was cut short. missing and short are the benchmarks of
// which it has no samples, and fewer than the other side.
func (r *Ruling) checkWhole(side []*results.Run, other *results.Run, missing, short []string) {
	if r.isChoosy() && len(missing)+len(short) == 0 {
		return
	}
	for _, run := range side {
		problem := run.WhyCutShort(other, len(missing) > 0, len(short) > 0)
		if problem == "" {
			continue
		}
		if len(missing) > 0 {
			problem += " It lacks: " + firstFew(missing) + "."
		}
		if len(short) > 0 {
			problem += " It has fewer samples of: " + firstFew(short) + "."
		}
		r.CutShort = append(r.CutShort, problem)
	}
}

// Suspects returns the benchmarks that are worth measuring afresh, given a
// run in which an old and a new build took turns.
func (g Gate) Suspects(run *results.Run) (suspects []*results.Series, err error) {
	r, err := g.ofRun(run)
	if err != nil {
		return nil, err
	}
	for _, c := range r.Changes {
		// Half the threshold, so that a true change just past it is not lost to chance.
		if max(c.Value, 1/c.Value) > 1+c.Threshold/2 || c.HasTooFewSamples() {
			suspects = append(suspects, c.Base.series())
		}
	}
	return lists.Distinct(suspects), nil
}

// OfTurns judges such a run. again, unless nil, measured its suspects afresh, and they are
// judged on those samples alone, which played no part in choosing them.
func (g Gate) OfTurns(run, again *results.Run) (*Ruling, error) {
	r, err := g.ofRun(run)
	afresh := new(Ruling)
	if again != nil && err == nil {
		afresh, err = g.ofRun(again)
	}
	if err != nil {
		return nil, err
	}
	for _, fresh := range afresh.Changes {
		// Among fewer benchmarks it may have got a shorter name.
		if at := slices.IndexFunc(r.Changes, fresh.isOfTheSame); at >= 0 {
			fresh.Name, fresh.Threshold = r.Changes[at].Name, r.Changes[at].Threshold
			r.Changes[at] = fresh
		}
	}
	if r.CutShort = run.Faults; again != nil {
		r.CutShort = lists.Distinct(slices.Concat(run.Faults, again.Faults))
	}
	return r, r.judge()
}

func (c *Change) isOfTheSame(other *Change) bool {
	a, b := c.Base, other.Base
	return a.series().Name == b.series().Name && a.Workload.Pkg == b.Workload.Pkg && a.Unit.Name == b.Unit.Name
}

func (g Gate) ofRun(run *results.Run) (*Ruling, error) {
	sides, err := tabulate(Options{}, []*results.Run{run})
	if err != nil {
		return nil, err
	}
	side := func(build string) []*Set { return lists.Where(sides[0], func(s *Set) bool { return s.Build == build }) }
	r := &Ruling{Gate: g, Interleaved: true, Old: side(results.OldBuild), New: side(results.NewBuild)}
	return r, r.compare()
}

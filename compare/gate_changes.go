package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// compare accounts for every wanted benchmark: as changes, as added or removed, or as not compared.
func (r *Ruling) compare() (err error) {
	if r.pairs, err = pairUp(r.Old, r.New); err != nil {
		return err
	}
	p := r.pairs
	for _, old := range lists.Where(p.olds, func(old *Row) bool { return p.isFree(old) && r.wants(old) }) {
		name := old.series().Name
		hasSkipped := func(s *Set) bool {
			stem := strings.TrimSuffix(name, old.key[procsAxis])
			return slices.ContainsFunc([]string{name, stem, results.QualifiedName(old.Workload.Pkg, stem)}, s.Runs[0].HasSkipped)
		}
		if slices.ContainsFunc(r.New, hasSkipped) {
			r.omit(old, "it skipped itself on the new side; let it run")
		} else {
			r.Removed = append(r.Removed, p.names[old])
		}
	}
	for _, current := range lists.Where(p.news, r.wants) {
		if old := p.oldOf[current]; old != nil {
			r.omit(current, r.comparePair(old, current))
			continue
		}
		r.Added = append(r.Added, p.names[current])
		if rival := p.rivalOf[current]; rival != nil && rival.key[procsAxis] == current.key[procsAxis] {
			r.omit(current, differenceIn(rival, current, differingKeys(configOf(rival), configOf(current))))
		} else if rival != nil {
			r.omit(current, "its name's last digits differ, so it is another benchmark, "+
				"or the two ran on different core counts; --ignore /gomaxprocs compares them")
		}
	}
	r.noteChoices(slices.Concat(p.news, lists.Where(p.olds, p.isFree)))
	return nil
}

func (r *Ruling) wants(row *Row) bool { return r.Wants(r.pairs.namesOf(row)...) }

func (r *Ruling) omit(row *Row, reason string) {
	if reason != "" {
		r.NotCompared = append(r.NotCompared, Omission{Name: r.pairs.names[row], Reason: reason})
	}
}

// noteChoices names what the user left out, and the patterns that match nothing.
func (r *Ruling) noteChoices(all []*Row) {
	matching := func(pattern Pattern) []*Row {
		return lists.Where(all, func(row *Row) bool { return pattern.matches(r.pairs.namesOf(row)) })
	}
	for _, row := range matching(r.Skip) {
		r.Skipped = append(r.Skipped, r.pairs.names[row])
	}
	if r.Skip.Text != "" && r.Interleaved {
		r.note("What matches --skip %s was not measured.", r.Skip.Text)
	} else if r.Skip.Text != "" && len(r.Skipped) == 0 {
		r.note("--skip %s matches no benchmark.", r.Skip.Text)
	}
	for _, allowance := range r.Allowances {
		if len(matching(allowance.Pattern)) == 0 {
			r.note("The --threshold for %s matches no benchmark.", allowance.Text)
		}
	}
}

func (r *Ruling) note(format string, args ...any) {
	r.Notes = lists.Distinct(append(r.Notes, fmt.Sprintf(format, args...)))
}

func differenceIn(old, current *Row, keys []string) string {
	return fmt.Sprintf("the old one has %s and the new one %s; --ignore %s compares them",
		describe(configOf(old), keys), describe(configOf(current), keys), strings.Join(keys, ","))
}

// comparePair returns the reason, with its remedy, if it cannot judge the two by their time.
func (r *Ruling) comparePair(old, current *Row) (reason string) {
	elsewhere, keys := areOfDifferentMachines(old, current), differingKeys(configOf(old), configOf(current))
	was, is, haveOneState := fullest(old, current)
	switch others := lists.Where(keys, func(key string) bool { return !elsewhere || !slices.Contains(machineKeys, key) }); {
	case len(others) > 0:
		return differenceIn(old, current, others)
	case bothDiffer(old.Workload.answer(), current.Workload.answer()):
		return "its work or its answer changed, so its times say nothing; if that was meant, leave it out this once"
	case !haveOneState:
		return "the core was quiet for one side and shared for the other; measure one of them again"
	case was.series().Conflict+is.series().Conflict != "":
		return cmp.Or(was.series().Conflict, is.series().Conflict) + "; keep one run to a file"
	}
	hasAddedRuns := slices.ContainsFunc(current.along(machineAxis, buildAxis), r.pairs.isFree)
	if repeats, goesOn := is.series().Repeats(was.series()); goesOn || repeats && hasAddedRuns {
		return "the new file holds several runs, and begins with the old file's; keep one run to a file"
	}
	r.noteShortfall(old, current)
	r.compareUnits(current, was, is, elsewhere)
	switch unit := is.Units()[0]; {
	case was.Units()[0].Name != unit.Name:
		return fmt.Sprintf("the old one is in %s and the new one in %s; report one unit on both sides",
			was.Units()[0].Written, unit.Written)
	case elsewhere && !r.compareSpeedups(current, was, is):
		reason = "it ran on different machines, and has no speed-up over another implementation to compare; " +
			"measure both sides on one"
		if len(keys) > 0 {
			reason += ". Here " + differenceIn(old, current, keys)
		}
	case unit.Better == 0 && !r.isAsked(unit):
		return fmt.Sprintf("it has no ns/op, and nothing says whether more %s is better; "+
			"--unit %[1]s takes less for better", unit.Written)
	}
	return reason
}

func (r *Ruling) noteShortfall(old, current *Row) {
	total := func(row *Row) int { return row.count(core.Quiet) + row.count(core.Shared) + row.count(core.Unknown) }
	if name := r.pairs.names[current]; total(old) < total(current) {
		r.shortInOld = append(r.shortInOld, name)
	} else if total(current) < total(old) {
		r.shortInNew = append(r.shortInNew, name)
	}
}

// compareUnits gives a change in each unit that both sides have. The first unit
// can fail the gate, and so can any that was asked for.
func (r *Ruling) compareUnits(row, was, is *Row, elsewhere bool) {
	lost := lists.Where(was.Units(), func(u results.Unit) bool { return is.Samples(u.Name) == nil })
	for i, unit := range slices.Concat(is.Units(), lost) {
		isAsked, isSpeed := r.isAsked(unit), unit.IsTime() || unit.IsRate()
		omit := func(reason string) {
			if isAsked && unit.Name != results.TimeUnit {
				r.omit(row, unit.Written+" "+reason)
			}
		}
		switch {
		case was.Samples(unit.Name) == nil || is.Samples(unit.Name) == nil:
			omit("is on one side only; measure it on both")
		case elsewhere && isSpeed:
			omit("depends on the machine, and the machines differ; measure both sides on one")
		case isAsked || i == 0 && unit.Better != 0:
			if unit.Better == 0 {
				r.note(`Less %s is taken for better. `+
					`If more is, add the line "Unit %[1]s better=higher" to the new results.`, unit.Written)
			}
			r.Changes = append(r.Changes, r.changeIn(unit, row, was, is))
		case !isSpeed || !row.IsDeclared: // a game's other times and rates only repeat its first
			r.OtherChanges = append(r.OtherChanges, r.changeIn(unit, row, was, is))
		}
	}
}

func (r *Ruling) changeIn(unit results.Unit, row, was, is *Row) *Change {
	cost := figureOf(is.in(is.Core, unit), was.in(was.Core, unit))
	return r.newChange(row, cost, stats.Summarise(cost.other).Median, stats.Summarise(cost.base).Median)
}

func (r *Ruling) newChange(row *Row, cost *Figure, was, is float64) *Change {
	return &Change{
		Figure: cost, Name: r.pairs.names[row], Threshold: r.thresholdOf(r.pairs.namesOf(row)), Old: was, New: is,
	}
}

// compareSpeedups stands in for times, which say nothing about a change if they come from different machines.
// A baseline is judged together with the rows that are compared with it.
func (r *Ruling) compareSpeedups(row, was, is *Row) (isJudged bool) {
	oldBase, base := was.Workload.Baseline, is.Workload.Baseline
	if row == base {
		return slices.ContainsFunc(row.Workload.Rows, func(other *Row) bool {
			return other != base && r.pairs.oldOf[other] != nil && r.wants(other)
		})
	}
	if oldBase.Name != base.Name || oldBase.count(was.Core) == 0 || base.count(is.Core) == 0 {
		return false
	}
	before, after := withinRun(oldBase.in(was.Core, was.Unit), was), withinRun(base.in(is.Core, is.Unit), is)
	if !before.Exists() || !after.Exists() {
		return false
	}
	change := r.newChange(row, Shift(after, before), before.Value, after.Value)
	change.Baseline, r.Changes = base.Name, append(r.Changes, change)
	r.note("They come from different CPUs, so only speed-ups over the baseline are compared, " +
		"and those too can differ between CPUs.")
	return true
}

package compare

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// Options say what is compared with what.
type Options struct {
	// Col tells implementations apart: a key in the names, a configuration key,
	// or .name, .last or .file. The default is impl.
	Col string
	// Baseline is the value of Col to compare with. The default is array, or else the first.
	Baseline string
	// Catalog describes today's games, for the results that do not.
	Catalog results.Catalog
	// Core is the state to show wherever it has enough samples. The default is quiet.
	Core core.State
}

const maxRows = 1000

// Analyse makes one table of some runs, and finds its speed-ups. It returns a set for each machine.
// Three or more runs of one commit on one model of CPU make one set.
func Analyse(runs []*results.Run, options Options) ([]*Set, error) {
	runs = withoutDisplacers(runs)
	namesakes := map[string]int{}
	for _, run := range runs {
		if namesakes[run.Name]++; namesakes[run.Name] > 1 {
			run.Name += fmt.Sprint("#", namesakes[run.Name])
		}
		if options.Col == ".file" && options.Baseline == run.Path {
			options.Baseline = run.Name
		}
	}
	sides, err := tabulate(options, runs)
	if err != nil {
		return nil, err
	}
	sets := gatherReruns(sides[0])
	var impls []string
	for _, set := range WithOtherBuilds(sides[0]...) {
		// No figure would be true of a row that pools runs which disagree.
		set.Workloads = lists.Where(set.Workloads, func(w *Workload) bool {
			return every(w.Rows, func(r *Row) bool { return r.series().Conflict == "" })
		})
		for _, w := range set.Workloads {
			if len(w.Rows) > maxRows {
				return nil, fmt.Errorf("%s: %s has more than the limit of %d implementations",
					set.Runs[0].Path, w.ID, maxRows)
			}
			w.compare()
			for _, row := range lists.Where(w.Rows, func(r *Row) bool { return r.Name != "" }) {
				impls = append(impls, row.Name)
			}
		}
	}
	label(sets)
	return sets, checkColumn(runs, options, slices.Compact(slices.Sorted(slices.Values(impls))))
}

func checkColumn(runs []*results.Run, options Options, impls []string) error {
	hasConflict := func(s *results.Series) bool { return s.Conflict != "" }
	switch col := options.column(); {
	case len(impls) == 0 && slices.ContainsFunc(runs[0].Series, hasConflict):
		return errors.New(strings.Join(runs[0].Warnings, "\n"))
	case len(impls) == 0 && len(runs[0].Packages) > 0 && col == "impl" && options.Baseline == "": // it has times alone
	case len(impls) == 0:
		return fmt.Errorf("%s: no benchmark has %s=...; say what to compare with --col, one of: %s",
			runs[0].Path, col, strings.Join(columnChoices(runs), ", "))
	case options.Baseline != "" && !slices.Contains(impls, options.Baseline):
		return fmt.Errorf("no benchmark has %s=%s; there are: %s", col, options.Baseline, strings.Join(impls, ", "))
	}
	return nil
}

func (o Options) column() string { return cmp.Or(strings.TrimPrefix(o.Col, "/"), "impl") }

// withoutDisplacers leaves out each unfinished run that has a workload of a finished one.
func withoutDisplacers(runs []*results.Run) (kept []*results.Run) {
	finished := map[string]bool{}
	for _, run := range runs {
		for _, w := range run.Catalog {
			finished[w.ID] = finished[w.ID] || run.Finished
		}
	}
	var warnings []string
	for _, run := range runs {
		if run.Finished || every(run.Catalog, func(w results.Workload) bool { return !finished[w.ID] }) {
			kept = append(kept, run)
			continue
		}
		warnings = append(warnings, fmt.Sprintf(
			"%s is left out: it stopped after %d of %d rounds, and a finished run has its work. "+
				"Name it alone to see it.",
			run.Name, run.RoundsDone, run.Rounds))
	}
	kept[0].Warnings = append(kept[0].Warnings, warnings...)
	return kept
}

// tabulate makes one table of some lists of runs, and returns the sets of each. Only within a list are shards merged.
func tabulate(options Options, lists ...[]*results.Run) (sides [][]*Set, err error) {
	namer, err := newNamer(options.column())
	if err != nil {
		return nil, err
	}
	t, machines := &table{lines: map[string]map[key][]*Row{}}, 0
	for _, runs := range lists {
		var sets []*Set
		for _, run := range runs {
			for _, set := range setsOf(run, namer, options.Catalog) {
				sets = mergeInto(sets, set, namer.col == ".file")
			}
		}
		sets = nest(sets)
		for _, machine := range sets {
			machines++
			for _, set := range WithOtherBuilds(machine) {
				t.add(set, fmt.Sprint(machines), options.Catalog)
			}
		}
		sides = append(sides, sets)
	}
	for _, set := range WithOtherBuilds(slices.Concat(sides...)...) {
		for _, w := range slices.Concat(set.Workloads, set.checks) {
			settle(w, options.Core)
			w.Baseline = w.Row(cmp.Or(options.Baseline, results.Array))
			if options.Baseline == "" {
				w.Baseline = cmp.Or(w.Baseline, w.Rows[0])
			}
		}
		set.Noise = measureNoise(set.checks)
	}
	return sides, nil
}

// setsOf makes a set for each configuration that a run's samples came from.
func setsOf(run *results.Run, namer namer, known results.Catalog) (sets []*Set) {
	type group struct {
		set *Set
		pkg string
	}
	var order []group
	members, byIdentity := map[group][]*results.Series{}, map[string]*Set{}
	for _, series := range run.Series {
		config := maps.Clone(series.Config)
		delete(config, namer.col)
		pkg := config["pkg"]
		delete(config, "pkg")
		origin := run.OriginOf(config)
		identity := origin.Identity()
		if byIdentity[identity] == nil {
			byIdentity[identity] = &Set{Origin: origin, Runs: []*results.Run{run}, byName: map[[2]any]*Workload{}}
			sets = append(sets, byIdentity[identity])
		}
		g := group{set: byIdentity[identity], pkg: pkg}
		order, members[g] = append(order, g), append(members[g], series)
	}
	for _, g := range lists.Distinct(order) {
		for i, name := range namer.names(run, members[g]) {
			g.set.add(g.pkg, name, members[g][i], known)
		}
	}
	// A run's lines come in the order in which they were finished.
	place := func(s *Set) int {
		return slices.IndexFunc(run.Builds, func(b results.Build) bool { return b.ID() == s.BuildID() })
	}
	slices.SortStableFunc(sets, func(a, b *Set) int { return place(a) - place(b) })
	return sets
}

// add files a series under its workload and its implementation.
func (s *Set) add(pkg string, full name, series *results.Series, known results.Catalog) {
	run, impl := s.Runs[0], full.impl
	full.impl = ""
	w := s.byName[[2]any{pkg, full}]
	if w == nil {
		w = &Workload{Workload: s.Catalog.Find(full.workload, known), Pkg: pkg, name: full}
	}
	if s.WhyNotMeasured(w.ID, impl) != "" {
		return
	}
	if len(w.Rows) == 0 {
		s.take(w)
	}
	row := w.Row(impl)
	if row == nil || row.states[series.Core] != nil {
		row = &Row{Impl: w.Impl(impl), run: run, states: map[core.State]*results.Series{}}
		row.Language = cmp.Or(row.Language, s.Language)
		w.Rows = append(w.Rows, row)
	}
	row.states[series.Core] = series
}

// take adds a workload, or its rows if the set has one of that name.
func (s *Set) take(w *Workload) {
	switch same := s.byName[[2]any{w.Pkg, w.name}]; {
	case same != nil:
		same.Rows = append(same.Rows, w.Rows...)
		return
	case strings.HasPrefix(w.Benchmark, results.ControlPrefix):
		s.checks = append(s.checks, w)
	default:
		s.Workloads = append(s.Workloads, w)
	}
	s.byName[[2]any{w.Pkg, w.name}] = w
}

// mergeInto adds a set to one of the same machine and build, if they have no workload in common or may overlap.
func mergeInto(sets []*Set, shard *Set, mayOverlap bool) []*Set {
	identity := shard.Identity()
	for _, set := range sets {
		isNew := func(w *Workload) bool { return set.byName[[2]any{w.Pkg, w.name}] == nil }
		isAlike := !slices.Contains(set.Runs, shard.Runs[0]) && set.Identity() == identity
		if isAlike && (mayOverlap || every(shard.Workloads, isNew)) {
			set.Merge(&shard.Origin)
			set.Runs, set.checks = append(set.Runs, shard.Runs...), append(set.checks, shard.checks...)
			for _, w := range shard.Workloads {
				set.take(w)
			}
			return sets
		}
	}
	return append(sets, shard)
}

// nest moves each run's other builds into its default one.
func nest(all []*Set) (sets []*Set) {
	defaults := lists.Where(all, func(s *Set) bool { return s.BuildID() == results.DefaultBuild })
	for _, set := range all {
		at := slices.IndexFunc(defaults, func(s *Set) bool {
			isOfTheBuild := func(key string) bool { return key == results.BuildKey || key == results.PortKey }
			return s.BuildID() != set.BuildID() && slices.Contains(s.Runs, set.Runs[0]) &&
				every(differingKeys(s.Config, set.Config), isOfTheBuild)
		})
		switch {
		case at < 0:
			sets = append(sets, set)
		case set.Language != "":
			defaults[at].Ports = append(defaults[at].Ports, set)
		default:
			defaults[at].OtherBuilds = append(defaults[at].OtherBuilds, set)
		}
	}
	return sets
}

// add gives a set's rows their keys, and puts them in the catalogue's order.
func (t *table) add(set *Set, machine string, known results.Catalog) {
	catalog := set.Catalog
	if len(set.Runs) > 1 { // shards interleave the catalogue
		catalog = known
	}
	rank := map[string]int{}
	for i, w := range catalog {
		rank[w.Benchmark], rank[results.ControlPrefix+w.Game] = i, i
	}
	for _, list := range [][]*Workload{set.Workloads, set.checks} {
		slices.SortStableFunc(list, func(a, b *Workload) int { return rank[a.Benchmark] - rank[b.Benchmark] })
	}
	set.identify()
	for i, w := range slices.Concat(set.Workloads, set.checks) {
		w.Set = set
		slices.SortStableFunc(w.Rows, func(a, b *Row) int { return w.Place(a.Name) - w.Place(b.Name) })
		workload := w.name.workload
		if i >= len(set.Workloads) { // two shards may each have a control of one game
			workload += fmt.Sprint(i)
		}
		for _, row := range w.Rows {
			build := set.BuildID()
			if row.Language != set.Language {
				build = row.Language
			}
			row.Workload, row.table = w, t
			row.key = key{machine, build, w.Pkg, workload, w.name.procs, row.Name}
			t.rows = append(t.rows, row)
		}
	}
}

func label(sets []*Set) {
	keys := lists.Where(KeysApart(sets), func(key string) bool { return key != "cpu" })
	for i, set := range sets {
		set.Label = cmp.Or(set.CPU, set.Arch, "unknown CPU")
		if len(keys) > 0 && set.Keys != nil {
			set.Label += "; " + describe(set.Config, keys)
		}
		if len(sets) > 1 {
			set.Label = fmt.Sprintf("%d: %s (%s)", i+1, set.Runs[0].Name, set.Label)
		}
		for _, other := range WithOtherBuilds(set)[1:] {
			other.Label = set.Label + ", build " + other.BuildID()
		}
	}
}

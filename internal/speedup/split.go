package speedup

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
)

var procsSuffix = regexp.MustCompile(`-\d+$`)

// split makes a set for each machine and build that a run's samples came from.
func split(run *results.Run, options Options) (sets []*Set) {
	catalog := options.Catalog
	if run.Manifest != nil {
		catalog = run.Manifest.Catalog
	}
	described := map[string]results.Workload{}
	for _, w := range catalog {
		described[w.Benchmark] = w
	}
	type tableKey struct {
		set            *Set
		pkg, benchmark string
	}
	tables := map[tableKey]*Table{}
	naming := newNaming(run, options.Col)
	for _, series := range run.Series {
		build := buildOf(run, series, options.Col)
		at := slices.IndexFunc(sets, func(s *Set) bool { return s.build == build })
		if at < 0 {
			at, sets = len(sets), append(sets, newSet(run, series, build))
		}
		benchmark, impl := naming.split(series)
		key := tableKey{sets[at], series.Config["pkg"], benchmark}
		if options.Col == "pkg" {
			key.pkg = ""
		}
		table := tables[key]
		if table == nil {
			table = newTable(benchmark, key.pkg, described[benchmark], naming.manyPackages)
			tables[key] = table
			if strings.HasPrefix(benchmark, results.ControlPrefix) {
				key.set.controls = append(key.set.controls, table)
			} else {
				key.set.Tables = append(key.set.Tables, table)
			}
		}
		table.add(impl, series, run)
	}
	for _, set := range sets {
		for _, table := range slices.Concat(set.Tables, set.controls) {
			table.settle(options.Core)
		}
		if run.Manifest != nil && len(run.Manifest.Passages) > 0 { // its lines are grouped by state
			set.sortBy(catalog)
		}
	}
	if m := run.Manifest; m != nil { // lines come in the order that they were finished
		place := func(set *Set) int {
			return slices.IndexFunc(m.Builds, func(b results.Build) bool { return b.Name == set.Build })
		}
		slices.SortStableFunc(sets, func(a, b *Set) int { return place(a) - place(b) })
	}
	return sets
}

func buildOf(run *results.Run, series *results.Series, col string) string {
	if m := run.Manifest; m != nil {
		return fmt.Sprint(m.Machine, m.Preset, cmp.Or(series.Config[results.BuildKey], results.DefaultBuild))
	}
	var values []string
	for _, key := range results.BuildKeys {
		if key != col {
			values = append(values, series.Config[key])
		}
	}
	return strings.Join(values, "\n")
}

func newSet(run *results.Run, series *results.Series, build string) *Set {
	config := series.Config
	set := &Set{
		Runs: []*results.Run{run}, build: build, NotMeasured: map[string]string{}, Tools: map[string]string{}, Answers: map[string]string{},
		Evidence: results.Evidence{Facts: map[string]float64{}, Curves: map[string][][2]float64{}},
		Machine:  results.Machine{CPU: config["cpu"], OS: config["goos"], Arch: config["goarch"], Code: results.Code{Commit: config["commit"]}},
		Build:    cmp.Or(config[results.BuildKey], results.DefaultBuild),
		Costs:    results.Costs{Counts: map[string]results.Counts{}, Memory: map[string]results.Memory{}},
	}
	if m := run.Manifest; m != nil {
		set.Machine, set.BuildsNotMeasured = m.Machine, m.BuildsNotMeasured
		for _, build := range m.Builds {
			if build.Name == set.Build {
				set.Machine.Code = build.Code
				maps.Copy(set.Answers, build.Answers)
			}
		}
		if set.Build == results.DefaultBuild {
			set.addCosts(m.Costs)
		}
		maps.Copy(set.Facts, m.Facts)
		maps.Copy(set.Curves, m.Curves)
		maps.Copy(set.NotMeasured, m.NotMeasured)
		maps.Copy(set.Tools, m.Tools)
	}
	return set
}

// naming splits a run's benchmark names into a workload and an implementation.
type naming struct {
	col, file    string
	sharedSuffix string // the -GOMAXPROCS that every name ends with, if they all do
	manyCPUs     bool   // -cpu ran the same names at several GOMAXPROCS
	manyPackages bool
}

func newNaming(run *results.Run, col string) naming {
	n := naming{col: col, file: run.Path, sharedSuffix: procsSuffix.FindString(run.Series[0].Name)}
	suffixes, packages := map[string]bool{}, map[string]bool{}
	names, whole := map[string]bool{}, map[[2]string]bool{}
	for _, series := range run.Series {
		suffix := procsSuffix.FindString(series.Name)
		suffixes[suffix], packages[series.Config["pkg"]] = true, true
		names[strings.TrimSuffix(series.Name, suffix)], whole[[2]string{series.Name, fmt.Sprint(series.Config)}] = true, true
	}
	n.manyPackages = len(packages) > 1 && col != "pkg"
	if len(suffixes) > 1 {
		// With -cpu every name recurs. Otherwise the digits belong to the names, as in "sha-256".
		n.sharedSuffix, n.manyCPUs = "", 2*len(names) <= len(whole)
	}
	return n
}

func (n naming) split(series *results.Series) (benchmark, impl string) {
	suffix := n.sharedSuffix
	if n.manyCPUs {
		suffix = procsSuffix.FindString(series.Name)
	}
	parts := strings.Split(strings.TrimSuffix(series.Name, suffix), "/")
	keyed := slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(part, n.col+"=") })
	switch last := len(parts) - 1; {
	case n.col == ".file":
		impl = n.file
	case n.col == ".name":
		impl, parts[0] = strings.TrimPrefix(parts[0], "Benchmark"), "Benchmark*"
	case n.col == ".last" && last > 0:
		impl, parts = parts[last], parts[:last]
	case keyed > 0:
		impl = parts[keyed][len(n.col)+1:]
		parts = slices.Delete(parts, keyed, keyed+1)
	default:
		impl = series.Config[n.col]
	}
	if !n.manyCPUs {
		suffix = ""
	}
	return strings.Join(parts, "/") + suffix, impl
}

func columnChoices(runs []*results.Run) []string {
	var keys []string
	for _, run := range runs {
		for _, series := range run.Series {
			for part := range strings.SplitSeq(series.Name, "/") {
				if key, _, ok := strings.Cut(part, "="); ok && !slices.Contains(keys, key) {
					keys = append(keys, key)
				}
			}
		}
	}
	return append(keys, ".last (the last part of a name)", ".name (the first)", ".file")
}

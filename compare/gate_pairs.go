package compare

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// pairing is the two sides' rows, and which of them are one benchmark.
type pairing struct {
	olds, news []*Row
	oldOf      map[*Row]*Row
	// rivalOf has, for a new row that is in no pair, an old one that is in none and differs only in its conditions.
	rivalOf map[*Row]*Row
	isTaken map[*Row]bool
	names   map[*Row]string // as they are shown
}

func rowsOf(sets []*Set) (rows []*Row) {
	for _, set := range sets {
		for _, w := range set.Workloads {
			rows = append(rows, w.Rows...)
		}
	}
	return rows
}

// configOf leaves out the key that only says which side a row is of, or that it is of the usual build.
func configOf(r *Row) map[string]string {
	set := r.Workload.Set
	config := maps.Clone(set.Config)
	if slices.Contains([]string{results.DefaultBuild, results.OldBuild, results.NewBuild}, set.Build) {
		delete(config, results.BuildKey)
	}
	return config
}

// Along the machines and builds, two rows are a pair if they agree in the first of these that leaves one on each side.
var likenesses = []func(*Row) string{
	func(r *Row) string { return fmt.Sprintf("%s %q", r.key[procsAxis], configOf(r)) },
	func(r *Row) string { return r.key[procsAxis] },
	func(*Row) string { return "" },
}

func pairUp(oldSets, newSets []*Set) (*pairing, error) {
	p := &pairing{
		olds: rowsOf(oldSets), news: rowsOf(newSets),
		oldOf: map[*Row]*Row{}, rivalOf: map[*Row]*Row{}, isTaken: map[*Row]bool{},
	}
	isNew, isDone := map[*Row]bool{}, map[*Row]bool{}
	for _, row := range p.news {
		isNew[row] = true
	}
	for _, row := range slices.Concat(p.news, p.olds) {
		if line := row.along(machineAxis, buildAxis, procsAxis); !isDone[line[0]] {
			isDone[line[0]] = true
			olds := lists.Where(line, func(r *Row) bool { return !isNew[r] })
			news := lists.Where(line, func(r *Row) bool { return isNew[r] })
			if err := p.match(olds, news); err != nil {
				return nil, err
			}
		}
	}
	p.tellApart()
	return p, nil
}

// match pairs the rows of one benchmark.
func (p *pairing) match(olds, news []*Row) error {
	for level, likeness := range likenesses {
		alike := map[string][2][]*Row{}
		for side, rows := range [][]*Row{olds, news} {
			for _, row := range lists.Where(rows, p.isFree) {
				sides := alike[likeness(row)]
				sides[side] = append(sides[side], row)
				if level == 0 && len(sides[side]) > 1 {
					return fmt.Errorf("%s: %s is there for several runs; name one", row.run.Path, shortName(row))
				}
				alike[likeness(row)] = sides
			}
		}
		for _, sides := range alike {
			if len(sides[0]) != 1 || len(sides[1]) != 1 {
				continue
			}
			// On one machine, other digits make another benchmark.
			old, current := sides[0][0], sides[1][0]
			if old.key[procsAxis] == current.key[procsAxis] || areOfDifferentMachines(old, current) {
				p.oldOf[current], p.isTaken[old], p.isTaken[current] = old, true, true
			}
		}
	}
	if left := lists.Where(olds, p.isFree); len(left) > 0 {
		for _, current := range lists.Where(news, p.isFree) {
			p.rivalOf[current] = left[0]
		}
	}
	return nil
}

func (p *pairing) isFree(r *Row) bool { return !p.isTaken[r] }

var machineKeys = []string{"cpu", "goarch", "goos"}

// areOfDifferentMachines needs evidence: a CPU that one side does not name may be the same.
func areOfDifferentMachines(a, b *Row) bool {
	m, n := a.Workload.Set, b.Workload.Set
	if slices.ContainsFunc(machineKeys, func(key string) bool { return bothDiffer(m.Config[key], n.Config[key]) }) {
		return true
	}
	return m.Config["cpu"] != "" && (bothDiffer(m.Chip, n.Chip) || bothDiffer(m.Cores, n.Cores))
}

func bothDiffer[T comparable](a, b T) bool {
	var unknown T
	return a != unknown && b != unknown && a != b
}

func shortName(r *Row) string {
	return strings.TrimSuffix(r.Workload.shortID+"/impl="+r.Name, "/impl=")
}

// namesOf lists what a pattern may call a row.
func (p *pairing) namesOf(r *Row) []string {
	full := r.series().Name
	return []string{
		p.names[r], shortName(r), r.Workload.shortID, r.Workload.Benchmark, full,
		strings.TrimSuffix(full, r.key[procsAxis]),
	}
}

// tellApart adds to the names what it takes to make each mean one benchmark.
func (p *pairing) tellApart() {
	shown := slices.Concat(lists.Where(p.olds, p.isFree), p.news)
	varies := func(a axis) bool { return !every(shown, func(r *Row) bool { return r.key[a] == shown[0].key[a] }) }
	procsVary, packagesVary := varies(procsAxis), varies(packageAxis)
	p.names = map[*Row]string{}
	namesakes := map[string][]*Row{}
	for _, row := range shown {
		name := shortName(row)
		if procsVary {
			name += row.key[procsAxis]
		}
		if build := configOf(row)[results.BuildKey]; build != "" {
			name += "/build=" + build
		}
		if packagesVary && row.Workload.Pkg != "" {
			name = row.Workload.Pkg + "." + name
		}
		p.names[row], namesakes[name] = name, append(namesakes[name], row)
	}
	for _, rows := range namesakes {
		var configs []map[string]string
		for _, row := range rows {
			configs = append(configs, configOf(row))
		}
		if keys := differingKeys(configs...); len(keys) > 0 {
			for i, row := range rows {
				p.names[row] += " (" + describe(configs[i], keys) + ")"
			}
		}
	}
}

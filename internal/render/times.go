package render

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

func operationTimes(workloads []*compare.Workload) *table {
	t := timesTable("The times for "+operationInWords(workloads), workloads, withNames)
	t.Name = "times/" + workloads[0].Operation()
	return t
}

func undeclaredTimes(set *compare.Set) *table {
	_, undeclared := set.ByGame()
	return timesTable("The times", undeclared, withNames)
}

// A row of times opens with one of these.
func withNames(row *compare.Row) (impl, source phrase)   { return say("%s", row.Name), phrase{} }
func withSources(row *compare.Row) (impl, source phrase) { return explained(row), sourceOf(row) }

// timesTable has a row for each implementation of each workload. A workload that has
// no time is compared in the unit that has the ± beside it.
func timesTable(caption string, workloads []*compare.Workload, opening func(*compare.Row) (impl, source phrase)) *table {
	units := otherUnits(workloads)
	t := &table{Caption: caption, TextColumns: 3, Header: slices.Concat(
		[]string{"Workload", "Implementation", "Source", "Time per op", "Speed-up", "p", "Samples"},
		lists.Map(units, unitTitle), []string{"Board", "Tables"},
	)}
	for _, w := range workloads {
		name := strings.TrimPrefix(strings.TrimPrefix(w.ID, w.Operation()), "/")
		for _, row := range w.Rows {
			var speedup, p any = "", ""
			if f := w.Speedup(row); f != nil {
				speedup, p = f, stats.PText(f.BenchstatP())
			} else if row == w.Baseline && len(w.Rows) > 1 {
				speedup = "baseline"
			}
			impl, source := opening(row)
			time := metricText(row, results.UnitOf(results.TimeUnit))
			cells := []any{name, impl, source, time, speedup, p, strconv.Itoa(len(row.Values))}
			for _, unit := range units {
				cells = append(cells, metricText(row, unit))
			}
			t.add(append(cells, bytesText(row.Cost().BoardBytes), bytesText(row.Cost().TableBytes()))...)
		}
	}
	return t.trimmed()
}

// otherUnits lists the metrics beside wall time: rates, other times, the rest, then any allocations.
func otherUnits(workloads []*compare.Workload) []results.Unit {
	units := map[string]results.Unit{}
	for _, w := range workloads {
		for _, row := range w.Rows {
			for _, unit := range row.Units() {
				isExpectedZero := row.IsDeclared && unit.IsAllocation() && slices.Max(row.Samples(unit.Name)) == 0
				if !isExpectedZero {
					units[unit.Name] = unit
				}
			}
		}
	}
	delete(units, results.TimeUnit)
	rank := func(u results.Unit) int {
		return slices.Index([]bool{u.IsRate(), u.IsTime(), !u.IsAllocation(), true}, true)
	}
	return slices.SortedFunc(maps.Values(units), func(a, b results.Unit) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name))
	})
}

func unitTitle(unit results.Unit) string {
	if unit.Name == results.CPUUnit {
		return "CPU time"
	}
	if item, ok := strings.CutPrefix(unit.Name, "sec/"); ok {
		return "Time per " + item
	}
	return unit.Written
}

func metricText(row *compare.Row, unit results.Unit) phrase {
	switch value, ok := row.Metric(unit.Name); {
	case !ok:
		return phrase{}
	case unit.Name != row.Unit.Name:
		return phrase{Text: quantity(value, unit)}
	default:
		return marked(row, joined(" ± ", quantity(value, unit), row.Spread))
	}
}

// quantity writes a time with its own prefix, and anything else in the unit as it was written.
func quantity(value float64, unit results.Unit) string {
	switch {
	case unit.IsTime() && value >= 0:
		return stats.Scaled(value, "s")
	case unit.IsRate() && unit.Scale == 1 && value >= 0:
		return strings.TrimSpace(stats.Scaled(value, ""))
	}
	return stats.Rounded(value / unit.Scale)
}

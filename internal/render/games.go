package render

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

func games(set *speedup.Set) (names []string) {
	for _, t := range set.Tables {
		if t.Game != "" && !slices.Contains(names, t.Game) {
			names = append(names, t.Game)
		}
	}
	return names
}

// operations groups a game's workloads by operation.
func operations(set *speedup.Set, game string) (groups [][]*speedup.Table) {
	for _, t := range tablesWhere(set, func(t *speedup.Table) bool { return t.Game == game }) {
		if at := slices.IndexFunc(groups, func(group []*speedup.Table) bool { return group[0].Op == t.Op }); at >= 0 {
			groups[at] = append(groups[at], t)
		} else {
			groups = append(groups, []*speedup.Table{t})
		}
	}
	return groups
}

func gameSection(set *speedup.Set, game string, level detail) []block {
	groups := operations(set, game)
	views := &table{ID: game, Header: []string{"Workload", "Plain", "Best against best", "As in the article"}, TextColumns: 1}
	for _, t := range slices.Concat(groups...) {
		views.add(t.ID, viewText(t, speedup.Plain), viewText(t, speedup.Best), viewText(t, speedup.Article))
	}
	blocks := slices.Concat([]block{heading{2, groups[0][0].Title}, views.withoutEmptyColumns()}, caveatsKey(slices.Concat(groups...)), gameFigures(set, game))
	for _, e := range claims.Exhibits(set) {
		if e.Game == game {
			blocks = append(blocks, heading{3, e.Title}, &table{e.ID, e.Header, e.TextColumns, e.Rows}, paragraph(e.Note))
		}
	}
	if level == brief {
		return append(blocks, rankings(set, game)...)
	}
	for _, tables := range groups {
		id := game + "/" + tables[0].Op
		blocks = append(blocks, heading{3, id}, paragraph(tables[0].About), techniquesTable(tables), timesTable(set, "times/"+id, tables))
		for _, t := range tables {
			if whyNotCounted(set, t) == "" {
				blocks = append(blocks, paragraph("What "+t.ID+" executes."), costsTable(set, t))
			}
		}
	}
	return blocks
}

func techniquesTable(tables []*speedup.Table) *table {
	techniques := &table{Header: []string{"Implementation", "Technique", "Source"}, TextColumns: 3}
	for _, t := range tables {
		for _, impl := range t.Impls {
			if !slices.ContainsFunc(techniques.Rows, func(row []string) bool { return row[0] == impl.Name }) {
				techniques.add(impl.Name, impl.About, impl.Source)
			}
		}
	}
	return techniques
}

// timesTable has a row for each implementation of each workload.
func timesTable(set *speedup.Set, id string, tables []*speedup.Table) *table {
	units := otherUnits(tables)
	times := &table{
		ID: id, TextColumns: 2,
		Header: slices.Concat([]string{"Workload", "Implementation", "Time per op", "Speed-up", "p", "Samples"}, mapped(units, unitTitle), []string{"Board", "Tables"}),
	}
	for _, t := range tables {
		name := t.ID
		if t.Game != "" {
			name = strings.TrimPrefix(strings.TrimPrefix(t.ID, t.Game+"/"+t.Op), "/")
		}
		for _, row := range t.Rows {
			cells := []string{name, row.Impl, stats.Scaled(row.Median, "s"), "", "", strconv.Itoa(len(row.Times))}
			if row.Spread != "" {
				cells[2] += " ± " + row.Spread
			}
			cells[2] += stats.Marked(row.Core)
			if c := t.AgainstBaseline(row); c != nil {
				cells[3], cells[4] = t.Labelled(c), fmt.Sprintf("%.3f", c.BenchstatP)
			} else if row == t.Baseline && len(t.Rows) > 1 {
				cells[3] = "baseline"
			}
			for _, unit := range units {
				cells = append(cells, metricText(row, unit))
			}
			cost := set.CostOf(t, row)
			times.add(append(cells, bytesText(cost.BoardBytes), bytesText(cost.TableBytes()))...)
		}
	}
	return times.withoutEmptyColumns()
}

// otherUnits lists the metrics beside wall time: rates, other times, the rest, then any allocations.
func otherUnits(tables []*speedup.Table) []string {
	rank := map[string]int{}
	for _, t := range tables {
		for _, row := range t.Rows {
			for unit, values := range row.Series.Values {
				if t.Game != "" && (unit == "B/op" || unit == "allocs/op") && slices.Max(values) == 0 {
					continue
				}
				rank[unit] = slices.Index([]string{"B/op", "allocs/op"}, unit) + 3
				if strings.HasSuffix(unit, "/s") {
					rank[unit] = 0
				} else if isTime(unit) {
					rank[unit] = 1
				}
			}
		}
	}
	delete(rank, results.TimeUnit)
	return slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(rank))), func(a, b string) int { return rank[a] - rank[b] })
}

func isTime(unit string) bool { return unit == results.CPUUnit || strings.HasPrefix(unit, "sec/") }

func unitTitle(unit string) string {
	if unit == results.CPUUnit {
		return "CPU time"
	}
	if item, ok := strings.CutPrefix(unit, "sec/"); ok {
		return "Time per " + item
	}
	return unit
}

func metricText(row *speedup.Row, unit string) string {
	value, ok := row.Metric(unit)
	switch {
	case !ok:
		return ""
	case isTime(unit):
		return stats.Scaled(value, "s")
	case strings.HasSuffix(unit, "/s"):
		return strings.TrimSpace(stats.Scaled(value, ""))
	}
	return stats.Rounded(value)
}

package speedup

import (
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// View is a way to choose the two sides of a comparison.
type View string

// The views. A suite that showed only the first would flatter bitboards.
const (
	Plain   View = "plain"   // array against bitboard
	Best    View = "best"    // the fastest of each family
	Article View = "article" // the two techniques that an article compared
)

// Table is one workload. Only ID and Benchmark are set if no catalogue describes it.
type Table struct {
	results.Workload
	Pkg         string
	Rows        []*Row
	Baseline    *Row // nil if the wanted baseline is missing
	Comparisons []*Comparison
}

// Row is one implementation's samples.
type Row struct {
	Impl  string
	Times []float64 // seconds per iteration, in the order taken
	stats.Summary
	Series *results.Series

	run *results.Run
}

// Comparison is the speed-up of Impl over Baseline.
type Comparison struct {
	Baseline, Impl *Row
	stats.Ratio
	BenchstatP float64
	CPURounds  int // those compared by processor time
	Views      []View
}

func newTable(benchmark, pkg string, w results.Workload, namePackage bool) *Table {
	if w.ID == "" {
		w = results.Workload{ID: strings.TrimPrefix(benchmark, "Benchmark"), Benchmark: benchmark}
		if namePackage {
			w.ID = pkg + "." + w.ID
		}
	}
	return &Table{Workload: w, Pkg: pkg}
}

func newRow(impl string, series *results.Series, run *results.Run) *Row {
	times := series.Values[results.TimeUnit]
	return &Row{Impl: impl, Times: times, Summary: stats.Summarise(times), Series: series, run: run}
}

// Metric returns the median of another unit, such as "B/op".
func (r *Row) Metric(unit string) (float64, bool) {
	values := r.Series.Values[unit]
	if len(values) == 0 {
		return 0, false
	}
	return stats.Summarise(values).Median, true
}

// Family is "array" or "bitboard" for the implementations of those families, else "".
func (r *Row) Family() string {
	if family, _, _ := strings.Cut(r.Impl, "-"); family == "array" || family == "bitboard" {
		return family
	}
	return ""
}

// Row returns the implementation with that name. It is nil if it, or the table, is missing.
func (t *Table) Row(impl string) *Row {
	if t == nil {
		return nil
	}
	for _, row := range t.Rows {
		if row.Impl == impl {
			return row
		}
	}
	return nil
}

// View returns the comparison that a view chooses, or nil.
func (t *Table) View(view View) *Comparison {
	for _, c := range t.Comparisons {
		if slices.Contains(c.Views, view) {
			return c
		}
	}
	return nil
}

// AgainstBaseline returns a row's comparison with the baseline, or nil.
func (t *Table) AgainstBaseline(row *Row) *Comparison { return t.find(t.Baseline, row) }

func (t *Table) find(baseline, impl *Row) *Comparison {
	for _, c := range t.Comparisons {
		if c.Baseline == baseline && c.Impl == impl {
			return c
		}
	}
	return nil
}

func (t *Table) compare() {
	for _, row := range t.Rows {
		t.add(t.Baseline, row)
	}
	t.add(t.Row("array"), t.Row("bitboard"), Plain)
	t.add(t.fastest("array"), t.fastest("bitboard"), Best)
	if t.Article[0] != "" {
		t.add(t.Row(t.Article[0]), t.Row(t.Article[1]), Article)
	}
}

func (t *Table) add(baseline, impl *Row, views ...View) {
	if baseline == nil || impl == nil || baseline == impl {
		return
	}
	c := t.find(baseline, impl)
	if c == nil {
		c = &Comparison{Baseline: baseline, Impl: impl, Ratio: Between(baseline, impl)}
		if c.BenchstatP = c.P; c.Paired {
			c.BenchstatP = stats.PValue(baseline.Times, impl.Times)
			_, _, c.CPURounds = ComparableTimes(baseline, impl)
		}
		t.Comparisons = append(t.Comparisons, c)
	}
	c.Views = append(c.Views, views...)
}

func (t *Table) fastest(family string) (best *Row) {
	for _, row := range t.Rows {
		if row.Family() == family && (best == nil || row.Median < best.Median) {
			best = row
		}
	}
	return best
}

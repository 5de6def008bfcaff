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

// Comparison is the speed-up of Impl over Baseline.
type Comparison struct {
	Baseline, Impl         *Row
	BaselineTime, ImplTime float64 // their medians in the state compared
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
		t.pair(t.Baseline, row)
	}
	t.pair(t.Row("array"), t.Row("bitboard"), Plain)
	t.pair(t.fastest("array"), t.fastest("bitboard"), Best)
	if t.Article[0] != "" {
		t.pair(t.Row(t.Article[0]), t.Row(t.Article[1]), Article)
	}
}

func (t *Table) pair(baseline, impl *Row, views ...View) {
	if baseline == nil || impl == nil || baseline == impl {
		return
	}
	c := t.find(baseline, impl)
	if c == nil {
		a, b := inOneState(baseline, impl)
		if a == nil {
			return
		}
		c = &Comparison{Baseline: baseline, Impl: impl, BaselineTime: a.Median, ImplTime: b.Median, Ratio: ratioOf(a, b)}
		if c.BenchstatP = c.P; c.Paired {
			c.BenchstatP = stats.PValue(a.Times, b.Times)
			_, _, c.CPURounds = comparableTimes(a, b)
		}
		t.Comparisons = append(t.Comparisons, c)
	}
	c.Views = append(c.Views, views...)
}

// fastest counts assembly only if both families have some.
func (t *Table) fastest(family string) (best *Row) {
	hasAssembly := func(family string) bool {
		return slices.ContainsFunc(t.Rows, func(row *Row) bool { return row.Family == family && t.isAssembly(row.Impl) })
	}
	likeWithLike := hasAssembly("array") && hasAssembly("bitboard")
	for _, row := range t.Rows {
		if row.Family == family && (likeWithLike || !t.isAssembly(row.Impl)) && (best == nil || row.Median < best.Median) {
			best = row
		}
	}
	return best
}

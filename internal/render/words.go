package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

const onASharedCore = "on a shared core"

var viewTitles = map[speedup.View]string{speedup.Best: "Best against best", speedup.Plain: "Plain", speedup.Article: "As in the article"}

// isShared reports whether some words of a report hold a figure from a shared core.
func isShared(text string) bool {
	return strings.Contains(text, stats.Marked(core.Shared)) || strings.Contains(text, onASharedCore)
}

// sidesIn names the two sides of the best or the plain view.
func sidesIn(view speedup.View) (impl, baseline string) {
	if view == speedup.Best {
		return "the best bitboard", "the best array"
	}
	return "a portable bitboard", "a plain array"
}

// sidesOf names the two sides of a comparison, as a view sees them.
func sidesOf(t *speedup.Table, c *speedup.Comparison, view speedup.View) (impl, baseline string) {
	if view == speedup.Best || view == speedup.Plain {
		return sidesIn(view)
	}
	inWords := func(impl string) string {
		if t.Game == "" {
			return impl
		}
		usual := map[string]string{"array": "a plain array", "array-tuned": "the tuned array", "bitboard": "a portable bitboard", "bitboard-tuned": "the tuned bitboard"}
		return cmp.Or(usual[impl], "the implementation "+impl)
	}
	return inWords(c.Impl.Impl), inWords(c.Baseline.Impl)
}

func hasAssembly(t *speedup.Table) bool {
	return slices.ContainsFunc(t.Rows, func(row *speedup.Row) bool { return t.IsAssembly(row.Impl) })
}

func isOfAssembly(t *speedup.Table, c *speedup.Comparison) bool {
	return t.IsAssembly(c.Impl.Impl) && t.IsAssembly(c.Baseline.Impl)
}

// remarksFor says what "best" means where there is assembly, and whether the core was shared.
func remarksFor(t *speedup.Table, c *speedup.Comparison, view speedup.View) (remarks []string) {
	switch {
	case view != speedup.Best:
	case isOfAssembly(t, c):
		remarks = append(remarks, "both in assembly")
	case hasAssembly(t):
		remarks = append(remarks, "leaving out assembly, which only one side has")
	}
	if c.Core == core.Shared {
		remarks = append(remarks, onASharedCore)
	}
	return remarks
}

// viewsOf returns the comparisons that sum a workload up, the fairer first.
func viewsOf(t *speedup.Table) []*speedup.Comparison {
	cited := slices.Compact(slices.DeleteFunc([]*speedup.Comparison{t.View(speedup.Best), t.View(speedup.Plain)}, func(c *speedup.Comparison) bool { return c == nil }))
	if len(cited) == 0 {
		return t.Comparisons[:min(1, len(t.Comparisons))]
	}
	return cited
}

// sentenceOn needs a workload that has a comparison.
func sentenceOn(t *speedup.Table) string {
	var clauses []string
	for _, c := range viewsOf(t) {
		var view speedup.View
		switch c {
		case t.View(speedup.Plain):
			view = speedup.Plain
		case t.View(speedup.Best):
			view = speedup.Best
		}
		impl, baseline := sidesOf(t, c, view)
		clauses = append(clauses, impl+" is "+c.Than(baseline, remarksFor(t, c, view)...))
	}
	return fmt.Sprintf("For %s, %s.", t.InWords(), strings.Join(clauses, ", and "))
}

// itemOf is one of what a workload counts: "board".
func itemOf(t *speedup.Table) string { return cmp.Or(strings.TrimSuffix(t.Unit, "s"), "op") }

func itemTime(set *speedup.Set, t *speedup.Table, row *speedup.Row) string {
	if seconds := set.CostOf(t, row).Seconds; seconds != nil {
		return stats.Scaled(*seconds, "s")
	}
	if t.Game != "" {
		return "" // its op is of many items
	}
	return quantity(row.Median, row.Unit)
}

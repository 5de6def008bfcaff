package compare

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// View is a way to choose the two sides of a speed-up.
type View string

// The views. The first three are the rungs, on which both sides have had the same care.
const (
	Plain   View = "plain"   // array against the bitboard that is declared plain, or else against bitboard
	Best    View = "best"    // the fastest of each family in portable Go
	Vector  View = "vector"  // the same in assembly, for the widest instruction set that both have
	Article View = "article" // the two techniques that an article compared
)

// Rungs and Views list them.
var (
	Rungs = []View{Plain, Best, Vector}
	Views = []View{Plain, Best, Vector, Article}
)

// Workload is the rows of a set that differ only in their implementation, or its language.
type Workload struct {
	results.Workload
	Set      *Set
	Pkg      string
	Rows     []*Row
	Baseline *Row      // nil if the wanted one is missing
	Figures  []*Figure // each row against the baseline, and the views

	name    name   // with no implementation
	shortID string // without the package and the number of CPUs that may tell it from others
}

// Row returns the implementation with a name. It is nil if it, or the workload, is missing.
func (w *Workload) Row(impl string) *Row {
	if w != nil {
		for _, row := range w.Rows {
			if row.Name == impl {
				return row
			}
		}
	}
	return nil
}

// InGo returns the rows that are not programs in other languages.
func (w *Workload) InGo() []*Row {
	return lists.Where(w.Rows, func(r *Row) bool { return r.Language == "" })
}

// View returns the figure that a view chooses, or nil.
func (w *Workload) View(view View) *Figure {
	for _, f := range w.Figures {
		if slices.Contains(f.Views, view) {
			return f.As(view)
		}
	}
	return nil
}

// Speedup returns a row's over the baseline, or nil.
func (w *Workload) Speedup(row *Row) *Figure {
	if f := w.figure(w.Baseline, row); f != nil {
		return f.As()
	}
	return nil
}

func (w *Workload) figure(base, other *Row) *Figure {
	for _, f := range w.Figures {
		if base != nil && f.Base.key == base.key && f.Other.key == other.key {
			return f
		}
	}
	return nil
}

// compare sets each row against the baseline, and finds the views.
func (w *Workload) compare() {
	add := func(base, other *Row, views ...View) {
		if base == nil || other == nil || base == other {
			return
		}
		if f := w.figure(base, other); f != nil {
			f.Views = append(f.Views, views...)
		} else if f = Between(base, other); f.Exists() {
			w.Figures = append(w.Figures, f.As(views...))
		}
	}
	for _, row := range w.Rows {
		add(w.Baseline, row)
	}
	plain := append(lists.Where(w.Rows, func(r *Row) bool { return r.Plain }), w.Row(results.Bitboard))
	add(w.Row(results.Array), plain[0], Plain)
	if !w.Ported { // which the plain pair alone does
		add(w.fastest(results.Array, ""), w.fastest(results.Bitboard, ""), Best)
	}
	if set := w.widestInstructionSet(); set != "" {
		add(w.fastest(results.Array, set), w.fastest(results.Bitboard, set), Vector)
	}
	if w.Article[0] != "" {
		add(w.Row(w.Article[0]), w.Row(w.Article[1]), Article)
	}
}

// fastest is of a family and an instruction set, which is "" for portable Go.
func (w *Workload) fastest(family, instructionSet string) (best *Row) {
	competes := func(r *Row) bool { return r.Family == family && r.InstructionSet() == instructionSet && !r.OtherWork }
	for _, row := range lists.Where(w.InGo(), competes) {
		if best == nil || row.Unit == best.Unit && (row.Median < best.Median) == (row.Unit.Better <= 0) {
			best = row
		}
	}
	return best
}

// widestInstructionSet is one that both families have, or "".
func (w *Workload) widestInstructionSet() (widest string) {
	for _, row := range w.Rows {
		set := row.InstructionSet()
		isPaired := set != "" && w.fastest(results.Array, set) != nil && w.fastest(results.Bitboard, set) != nil
		if isPaired && slices.Index(results.InstructionSets, set) >= slices.Index(results.InstructionSets, widest) {
			widest = set
		}
	}
	return widest
}

// Summary returns the figures that sum the workload up, best against best first. It is empty if there is none at all.
func (w *Workload) Summary() []*Figure {
	var figures []*Figure
	for _, view := range []View{Best, Plain, Vector} {
		figures = append(figures, lists.Where(w.Figures, func(f *Figure) bool { return slices.Contains(f.Views, view) })...)
	}
	if len(figures) == 0 {
		return w.Figures[:min(1, len(w.Figures))]
	}
	return lists.Distinct(figures)
}

// Ladder ranks the implementations in the set's language that have a speed-up, and the baseline. The fastest comes first.
func (w *Workload) Ladder() []*Row {
	speed := func(r *Row) float64 {
		if f := w.figure(w.Baseline, r); f != nil {
			return f.Value
		}
		return 1
	}
	rows := lists.Where(w.Rows, func(r *Row) bool {
		return r.Language == w.Set.Language && (r == w.Baseline || w.figure(w.Baseline, r) != nil)
	})
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(speed(b), speed(a)) })
	return rows
}

// follow returns a view of the workload wherever some axes lead.
func (w *Workload) follow(view View, free ...axis) (track Track) {
	var others []*Workload
	for _, row := range w.Rows[0].along(append(free, implAxis)...) {
		others = append(others, row.Workload)
	}
	for _, other := range lists.Distinct(others) {
		if f := other.View(view); f != nil && other.ID == w.ID {
			track = append(track, f)
		}
	}
	return track
}

// InBuilds returns a view in each build of the workload's run, all in one state. It is nil unless all have it.
func (w *Workload) InBuilds(view View) []*Figure {
	track := lists.Where(w.follow(view, buildAxis), func(f *Figure) bool { return f.Set().Language == "" })
	if len(track) == 1+len(w.Set.OtherBuilds) {
		return FiguresAbreast(track)
	}
	return nil
}

var errNoWorkload = errors.New("is no workload")

// Find returns the place of the workload that a name stands for. A game or an operation stands
// for its program, or else its primitive.
func Find(catalog results.Catalog, id string) (int, error) {
	var within []int
	for i, w := range catalog {
		if strings.EqualFold(w.ID, id) || strings.EqualFold(w.Benchmark, id) {
			return i, nil
		}
		if strings.HasPrefix(strings.ToLower(w.ID), strings.ToLower(id)+"/") {
			within = append(within, i)
		}
	}
	for _, stands := range []func(int) bool{
		func(i int) bool { return catalog[i].Headline || len(within) == 1 },
		func(i int) bool { return catalog[i].SumsUp() },
	} {
		if at := slices.IndexFunc(within, stands); at >= 0 {
			return within[at], nil
		}
	}
	problem, names := errors.New("names several workloads"), []string{}
	for _, i := range within {
		names = append(names, catalog[i].ID)
	}
	if len(within) == 0 {
		problem = errNoWorkload
		for _, w := range catalog {
			names = append(names, cmp.Or(w.Operation(), w.ID))
		}
	}
	return 0, fmt.Errorf("%q %w; there are: %s", id, problem, strings.Join(lists.Distinct(names), ", "))
}

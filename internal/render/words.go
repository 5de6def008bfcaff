package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// viewTitle heads a view's column. "Plain against plain" would claim equal care, so it needs the figures.
func viewTitle(view compare.View, figures compare.Track) string {
	if view == compare.Plain && !haveEqualCare(figures) {
		return "Plain"
	}
	if view == compare.Article {
		return "As in the article"
	}
	return stats.Capitalised(fmt.Sprintf("%s against %[1]s", view))
}

func haveEqualCare(plain compare.Track) bool {
	return len(plain) > 0 && !slices.ContainsFunc(plain, func(f *compare.Figure) bool { return !f.Other.Plain })
}

// sidesOf names the two sides of a figure.
func sidesOf(f *compare.Figure) (impl, baseline string) {
	switch {
	case slices.Contains(f.Views, compare.Best):
		return "the best bitboard", "the best array"
	case slices.Contains(f.Views, compare.Vector):
		return "the " + f.InstructionSet() + " bitboard", "the " + f.InstructionSet() + " array"
	}
	return called(f.Other), called(f.Base)
}

// sidesIn names the two sides of some figures of one view, in words that are true of them all.
func sidesIn(view compare.View, figures compare.Track) (impl, baseline string) {
	switch {
	case view == compare.Best:
		return "the best bitboard", "the best array"
	case view == compare.Vector:
		return "a vector bitboard", "a vector array"
	case haveEqualCare(figures):
		return "a plain bitboard", "a plain array"
	}
	return "a portable bitboard", "a plain array"
}

func called(r *compare.Row) string {
	switch {
	case !r.IsDeclared:
		return r.Name
	case r.Language != r.Workload.Set.Language:
	case r.Name == results.Array || r.Plain:
		return "a plain " + r.Family
	case r.Tuned && r.Name == r.Family+"-tuned", r.Tuned && r.Workload.Row(r.Name+"-tuned") == nil:
		return "the tuned " + r.Family
	case r.Name == results.Bitboard:
		return "a portable bitboard"
	}
	return "the implementation " + r.Name
}

// sentenceOn needs a workload that has a figure. Further sentences explain its caveats.
func sentenceOn(w *compare.Workload) phrase {
	cited := compare.Track(w.Summary())
	if w.Set.Language != "" { // a port has a second bitboard only where the choice is the lesson
		cited = w.Figures
	}
	clauses := lists.Map(cited, func(f *compare.Figure) string {
		impl, baseline := sidesOf(f)
		return impl + " is " + f.Than(baseline)
	})
	return about(cited,
		fmt.Sprintf("For %s, %s.%s", w.InWords(), strings.Join(clauses, ", and "), meanings(cited.Caveats())))
}

// briefly completes "this is ..." with no interval, but with all that qualifies the figure.
func briefly(f *compare.Figure) phrase {
	_, baseline := sidesOf(f)
	remarks := f.Caveats().Labels()
	if f.IsShared() {
		remarks = append(remarks, compare.OnASharedCore)
	}
	return about(f, f.Briefly(baseline)+bracketed(remarks...))
}

// meanings explains some caveats, with a space before each sentence.
func meanings(caveats compare.Caveats) (text string) {
	for _, caveat := range caveats {
		text += " " + caveat.Meaning
	}
	return text
}

// caveatsKey explains the labels on some workloads' views, a paragraph to each meaning.
func caveatsKey(workloads []*compare.Workload, views []compare.View) []block {
	var caveats compare.Caveats
	places := map[compare.Caveat][]string{}
	for _, w := range workloads {
		shown := lists.Where(compare.Track(lists.Map(views, w.View)), (*compare.Figure).Exists)
		for _, caveat := range shown.Caveats() {
			caveats, places[caveat] = append(caveats, caveat), append(places[caveat], w.Operation())
		}
	}
	return lists.Map(lists.Distinct(caveats), func(caveat compare.Caveat) block {
		label := caveat.Label
		if label == compare.UnequalOutputs || label == compare.MostlyShared {
			label += ", in " + strings.Join(lists.Distinct(places[caveat]), ", ")
		}
		return paragraph(fmt.Sprintf("(%s): %s", label, caveat.Meaning))
	})
}

// itemOf is one of what a workload counts: "board".
func itemOf(w *compare.Workload) string { return cmp.Or(strings.TrimSuffix(w.Unit, "s"), "op") }

// itemTime is "" if an op is of many items, and the run did not count them.
func itemTime(r *compare.Row) string {
	if seconds := r.Cost().Seconds; seconds != nil {
		return stats.Scaled(*seconds, "s")
	}
	if r.Workload.Unit != "" {
		return ""
	}
	return quantity(r.Median, r.Unit)
}

// marked follows one of a row's times with its marks.
func marked(r *compare.Row, time string) phrase {
	if time == "" {
		return phrase{}
	}
	return about(r, time+r.Marks())
}

func joined(separator string, parts ...string) string {
	return strings.Join(lists.Where(parts, func(part string) bool { return part != "" }), separator)
}

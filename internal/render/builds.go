package render

import (
	"fmt"
	"maps"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

const buildsKey = "v3 is GOAMD64=v3, which lets the compiler use newer instructions. " +
	"pgo is guided by a profile in which all implementations weigh the same."

// buildsSection sets the other builds of a run beside the default one.
func buildsSection(set *compare.Set) (blocks []block) {
	add := func(words string, tables []*table) {
		for _, t := range tables {
			blocks = append(blocks, paragraph(words), t)
		}
	}
	add("Best against best in each build. "+buildsKey+" The builds took turns, and are never pooled; "+
		"default is the one to cite.", buildsTable.of(set))
	add("Plain in each build.", plainBuildTable.of(set))
	add("Vector against vector in each build.", vectorBuildTable.of(set))
	add("How much faster each implementation is than it is in the default build.", gainsTable.of(set))
	if note := allocationsByBuild(set); note != "" {
		blocks = append(blocks, paragraph(note))
	}
	for _, name := range slices.Sorted(maps.Keys(set.BuildsNotMeasured)) {
		blocks = append(blocks,
			paragraph(fmt.Sprintf("The build %s is %s: %s.", name, notMeasured, set.BuildsNotMeasured[name])))
	}
	return folded(2, "In other builds", blocks...)
}

// allocationsByBuild owns up to work that allocates in another build, where inlining can move a value to the heap.
func allocationsByBuild(set *compare.Set) string {
	return joined(" ", lists.Map(set.OtherBuilds, func(build *compare.Set) string {
		var places []string
		for _, w := range build.Workloads {
			for _, row := range lists.Where(w.Rows, (*compare.Row).Allocates) {
				places = append(places, row.Name+" in "+w.InWords())
			}
		}
		if len(places) == 0 {
			return ""
		}
		return fmt.Sprintf("In the build %s, the times of %s include allocations on the heap.", build.Build,
			stats.Listed(places))
	})...)
}

// byBuild starts a table that has a column for each of some builds.
func byBuild(set *compare.Set, caption string, builds []*compare.Set, header ...string) *table {
	return &table{
		Caption: caption, Note: joined(" ", buildsKey, allocationsByBuild(set)), TextColumns: len(header),
		Header: append(header, lists.Map(builds, func(build *compare.Set) string { return build.Build })...),
	}
}

func viewByBuild(view compare.View) func(*compare.Set) *table {
	return func(set *compare.Set) *table {
		impl, baseline := sidesIn(view, viewOf(set.Headlines(), view))
		t := byBuild(set, "How much faster "+impl+" is than "+baseline+", in each build",
			append([]*compare.Set{set}, set.OtherBuilds...), "Work")
		for _, w := range set.Workloads {
			if figures := w.InBuilds(view); len(figures) > 1 {
				t.add(append([]any{w.InWords()}, lists.Map(figures, func(f *compare.Figure) any { return f })...)...)
			}
		}
		return t.trimmed()
	}
}

func gainsByBuild(set *compare.Set) *table {
	t := byBuild(set, "What each implementation gains over the default build", set.OtherBuilds, "Work",
		"Implementation")
	for _, w := range set.Workloads {
		for _, row := range w.InGo() {
			if gains := row.Gains(); len(gains) > 0 {
				cells := lists.Map(set.OtherBuilds, func(build *compare.Set) any { return gains[build.Build] })
				t.add(append([]any{w.InWords(), row.Name}, cells...)...)
			}
		}
	}
	return t.trimmed()
}

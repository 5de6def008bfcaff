package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const languagesTitle = "How much faster a plain bitboard is than a plain array, by language"

// languagesSection sets the ports beside Go.
func languagesSection(set *compare.Set) []block {
	blocks := beside(languagesChart.of(set))
	blocks = append(blocks, beside(languagesTable.of(set))...)
	for _, words := range append(lists.Map(reversals(set), phrase.String), languageNotes(set)...) {
		blocks = append(blocks, paragraph(words))
	}
	return section("In other languages", blocks...)
}

func portedWork(set *compare.Set) []*compare.Workload {
	return lists.Where(set.Workloads, func(w *compare.Workload) bool { return w.Ported })
}

// portFigures lists the speed-up of each of the ports' bitboards at one of Go's workloads.
func portFigures(w *compare.Workload) (figures compare.Track) {
	for _, port := range w.Set.Ports {
		if own := port.Workload(w.ID); own != nil {
			figures = append(figures, lists.Where(own.Figures, func(f *compare.Figure) bool { return f.Base.Name == results.Array })...)
		}
	}
	return figures
}

// portName names a figure's language, and its bitboard unless that is the plain one.
func portName(f *compare.Figure) string {
	title := cmp.Or(f.Set().Title, f.Set().BuildID())
	switch {
	case f.Set().Language == "":
		return "Go"
	case f.Other.Name == results.Bitboard:
		return title
	}
	return title + ", " + f.Other.Name
}

func gamesByLanguage(set *compare.Set) *table {
	workloads := portedWork(set)
	t := &table{
		Caption: languagesTitle, Note: joined(" ", languageNotes(set)...), TextColumns: 1,
		Header: append([]string{"Language"}, lists.Map(workloads, func(w *compare.Workload) string { return w.Title })...),
	}
	var all compare.Track
	for _, w := range workloads {
		all = append(all, portFigures(w)...)
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *compare.Figure) int {
		return slices.Index(set.Ports, a.Set()) - slices.Index(set.Ports, b.Set())
	})
	all = append(viewOf(workloads, compare.Plain), all...)
	for _, name := range lists.Keys(all, portName) {
		cells := slices.Repeat([]any{""}, len(t.Header))
		for _, f := range lists.Where(all, func(f *compare.Figure) bool { return portName(f) == name }) {
			column := slices.IndexFunc(workloads, func(w *compare.Workload) bool { return w.ID == f.Other.Workload.ID })
			cells[0], cells[1+column] = name, f
		}
		t.add(cells...)
	}
	return t
}

// reversals has a sentence for each bitboard whose outcome is clear, and is not that of Go's.
func reversals(set *compare.Set) (sentences []phrase) {
	for _, inGo := range viewOf(portedWork(set), compare.Plain) {
		for _, f := range portFigures(inGo.Other.Workload) {
			if f.Outcome() == inGo.Outcome() || f.Outcome() == stats.Unclear || inGo.Outcome() == stats.Unclear {
				continue
			}
			impl, _ := sidesOf(f)
			sentences = append(sentences, say("For %s, %s is %v, where in Go it is %v.",
				workOf(f), impl, briefly(f), briefly(inGo)))
		}
	}
	return sentences
}

// languageNotes names the ports' tools, and says why any lacks a figure.
func languageNotes(set *compare.Set) (notes []string) {
	var tools []string
	for _, b := range lists.Where(set.Builds, func(b results.Build) bool { return b.Language != "" }) {
		if reason := set.NotMeasured[b.ID()]; reason != "" {
			notes = append(notes, fmt.Sprintf("%s is %s: %s.", b.Title, notMeasured, reason))
		} else if tool := set.Tools[b.ID()]; tool != "" {
			tools = append(tools, b.Title+": "+tool)
		}
		for _, w := range b.Catalog {
			for _, impl := range w.Impls {
				if reason := set.NotMeasured[b.Failed(w.ID, impl.Name)]; reason != "" {
					notes = append(notes, fmt.Sprintf("For %s, %s is %s: %s.", w.InWords(), impl.Name, notMeasured, reason))
				}
			}
		}
	}
	if len(tools) > 0 {
		notes = append(notes, "A slow language takes a part of Go's inputs, the same on both sides. The tools were "+
			joined("; ", lists.Distinct(tools)...)+".")
	}
	return lists.Distinct(notes)
}

func languagesPicture(set *compare.Set) *picture {
	p := &picture{Alt: languagesTitle}
	var groups [][]chart.Bar
	for _, w := range lists.Where(portedWork(set), func(w *compare.Workload) bool { return len(portFigures(w)) > 0 }) {
		figures := append(viewOf([]*compare.Workload{w}, compare.Plain), portFigures(w)...)
		p.isShared = p.isShared || figures.IsShared()
		groups = append(groups, lists.Map(figures, func(f *compare.Figure) chart.Bar {
			winner := map[stats.Outcome]chart.Style{stats.Faster: chart.Bitboard, stats.Slower: chart.Array}[f.Outcome()]
			return chart.Bar{Ratio: ratioOf(f), Label: w.Title + ": " + portName(f), Figure: f.String(), Style: winner}
		}))
	}
	if len(groups) == 0 {
		return nil
	}
	caption := captionFor(set, languagesTitle)
	tools := lists.Map(set.Ports, func(port *compare.Set) string { return port.Tools[port.BuildID()] })
	caption.Source = joined("; ", append([]string{caption.Source}, tools...)...)
	p.Chart = chart.Bars(caption, "Times faster than the array (log scale)", groups)
	return p
}

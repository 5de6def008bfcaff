package render

import (
	"cmp"
	"net/url"
	"path"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// operationsOf lists the operations of all a set's games.
func operationsOf(set *compare.Set) (operations [][]*compare.Workload) {
	games, _ := set.ByGame()
	for _, game := range games {
		operations = append(operations, game.Operations...)
	}
	return operations
}

func gameSection(set *compare.Set, game *compare.Game, level detail) []block {
	workloads := slices.Concat(game.Operations...)
	blocks := slices.Concat(beside(viewsTables(game)), caveatsKey(workloads), beside(gameLadder(game)))
	for _, w := range where(game.Headlines(), func(w *compare.Workload) bool { return w.Headline }) {
		if p := linesPicture(w); p != nil {
			blocks = append(blocks, p)
		}
	}
	for _, plot := range plotCharts[game.Name] {
		blocks = append(blocks, beside(plot.of(set))...)
	}
	for _, exhibit := range exhibitTables[game.Name] {
		for _, t := range exhibit.of(set) {
			blocks = append(blocks, heading{Level: 3, Text: t.Caption}, t, paragraph(t.Note))
		}
	}
	if level == brief && len(set.Workloads) <= fewWorkloads {
		blocks = append(blocks, slices.Concat(mapped(workloads, ranking)...)...)
	}
	return section(game.Title, append(blocks, level.only(mapped(game.Operations, operationSection)...)...)...)
}

func operationSection(workloads []*compare.Workload) []block {
	first := workloads[0]
	blocks := []block{
		heading{Level: 3, Text: first.Operation()}, paragraph(first.About),
		techniquesTable(workloads, func(r *compare.Row) string { return r.About }), operationTimes(workloads),
	}
	for _, w := range workloads {
		if costs := countedCosts(w); costs != nil {
			blocks = append(blocks, paragraph("What "+w.ID+" executes."), costs)
		}
	}
	return blocks
}

// viewsTables gives a game one table, and another to each operation that would swamp it.
func viewsTables(game *compare.Game) []*table {
	const manyWorkloads = 8
	var few []*compare.Workload
	var own []*table
	for _, workloads := range game.Operations {
		if len(workloads) > manyWorkloads && len(game.Operations) > 1 {
			caption := "How much faster a bitboard is than an array at " + operationInWords(workloads)
			own = append(own, viewsTable(workloads[0].Operation(), caption, workloads))
		} else {
			few = append(few, workloads...)
		}
	}
	main := viewsTable(game.Name, game.Title+": how much faster a bitboard is than an array", few)
	return where(append([]*table{main}, own...), func(t *table) bool { return t != nil })
}

func allViewsTables(set *compare.Set) []*table {
	games, _ := set.ByGame()
	return slices.Concat(mapped(games, viewsTables)...)
}

func viewsTable(name, caption string, workloads []*compare.Workload) *table {
	wide := &table{
		label: label{Name: name}, Caption: caption, TextColumns: 2,
		Header: append([]string{"Work", "Workload"}, viewTitles(workloads, compare.Views)...),
	}
	narrow := &table{Header: slices.Clone(wide.Header[1:]), TextColumns: 1}
	for _, w := range workloads {
		cells := append([]any{w.Activity, w.ID}, viewCells(w, compare.Views)...)
		wide.add(cells...)
		narrow.add(cells[1:]...)
	}
	wide.Narrow = narrow.trimmed()
	return wide.trimmed()
}

// operationInWords names an operation's workloads by the first of them.
func operationInWords(workloads []*compare.Workload) string {
	if len(workloads) == 1 {
		return workloads[0].InWords()
	}
	return workloads[0].InWords() + ", and " + stats.Counted(len(workloads)-1, "variant")
}

func techniquesTable(workloads []*compare.Workload, describe func(*compare.Row) string) *table {
	t, listed := &table{Header: []string{"Implementation", "Technique", "Source"}, TextColumns: 3}, map[string]bool{}
	for _, w := range workloads {
		for _, row := range where(w.Rows, func(r *compare.Row) bool { return !listed[r.Name] }) {
			listed[row.Name] = true
			t.add(row.Name, describe(row), phrase{Text: row.Source, Link: sourceLink(w.Set.Code, row.Source)})
		}
	}
	return t
}

// sourceLink leads to a file as it was measured. Another module's run does not say whose each file is.
func sourceLink(code results.Code, file string) string {
	if code.Module != "" || file == "" {
		return ""
	}
	blob := path.Join("/boardbench/boardbench/blob", cmp.Or(code.Commit, "HEAD"), file)
	return (&url.URL{Scheme: "https", Host: "github.com", Path: blob}).String()
}

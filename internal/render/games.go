package render

import (
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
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

// gameSection has all of a game that the report's opening lacks.
func gameSection(set *compare.Set, game *compare.Game) []block {
	workloads := slices.Concat(game.Operations...)
	others := lists.Without(workloads, game.Headlines())
	pictures := slices.Concat(gameLadder(game), sizePicturesOf(set, game))
	for _, plot := range plotCharts[game.Name] {
		pictures = append(pictures, plot.of(set)...)
	}
	blocks := slices.Concat(
		beside(pictures),
		titled("Other work", viewsTable("", "", others, compare.Rungs)),
		titled("As in the article", articleTable(workloads)),
		caveatsKey(workloads, compare.Views),
	)
	for _, exhibit := range exhibitTables[game.Name] {
		for _, t := range exhibit.of(set) {
			blocks = append(append(blocks, titled(t.Caption, t)...), paragraph(t.Note))
		}
	}
	blocks = append(blocks, titled("The techniques", techniquesTable(workloads))...)
	return folded(2, game.Title, slices.Concat(blocks, slices.Concat(lists.Map(game.Operations, operationSection)...))...)
}

// titled is nil if the table is.
func titled(title string, t *table) []block {
	if t == nil {
		return nil
	}
	return []block{heading{Level: 3, Text: title}, t}
}

func operationSection(workloads []*compare.Workload) []block {
	blocks := []block{paragraph(workloads[0].About), timesTable("", workloads, withSources)}
	for _, w := range workloads {
		if costs := countedCosts(w); costs != nil {
			blocks = append(blocks, paragraph("What "+w.ID+" executes."), costs.drop("Time", "Board", "Tables"))
		}
	}
	return folded(3, "The times for "+workloads[0].Operation(), blocks...)
}

// viewsTables gives a game one table, and another to each operation that would swamp it.
func viewsTables(game *compare.Game) []*table {
	const manyWorkloads = 8
	var few []*compare.Workload
	var own []*table
	for _, workloads := range game.Operations {
		if len(workloads) > manyWorkloads && len(game.Operations) > 1 {
			caption := "How much faster a bitboard is than an array at " + operationInWords(workloads)
			own = append(own, viewsTable(workloads[0].Operation(), caption, workloads, compare.Views))
		} else {
			few = append(few, workloads...)
		}
	}
	main := viewsTable(game.Name, game.Title+": how much faster a bitboard is than an array", few, compare.Views)
	return lists.Where(append([]*table{main}, own...), func(t *table) bool { return t != nil })
}

func allViewsTables(set *compare.Set) []*table {
	games, _ := set.ByGame()
	return slices.Concat(lists.Map(games, viewsTables)...)
}

func viewsTable(name, caption string, workloads []*compare.Workload, views []compare.View) *table {
	wide := &table{
		label: label{Name: name}, Caption: caption, TextColumns: 2,
		Header: append([]string{"Work", "Workload"}, viewTitles(workloads, views)...),
	}
	narrow := &table{Header: slices.Clone(wide.Header[1:]), TextColumns: 1}
	for _, w := range workloads {
		cells := append([]any{w.Activity, w.ID}, viewCells(w, views)...)
		wide.add(cells...)
		narrow.add(cells[1:]...)
	}
	wide.Narrow = narrow.trimmed()
	return wide.trimmed()
}

func articleTable(workloads []*compare.Workload) *table {
	t := &table{Header: []string{"Workload", "Implementation", "Against", "Speed-up"}, TextColumns: 3}
	for _, f := range viewOf(workloads, compare.Article) {
		t.add(f.Other.Workload.ID, explained(f.Other), explained(f.Base), f)
	}
	return t.trimmed()
}

// operationInWords names an operation's workloads by the first of them.
func operationInWords(workloads []*compare.Workload) string {
	if len(workloads) == 1 {
		return workloads[0].InWords()
	}
	return workloads[0].InWords() + ", and " + stats.Counted(len(workloads)-1, "variant")
}

// techniquesTable describes each implementation once, or once for each way that it has of doing the work.
func techniquesTable(workloads []*compare.Workload) *table {
	rows := slices.Concat(lists.Map(workloads, func(w *compare.Workload) []*compare.Row { return w.Rows })...)
	aboutOf := func(r *compare.Row) string { return r.About }
	t := &table{Header: []string{"Implementation", "For", "Technique"}, TextColumns: 3}
	for _, name := range lists.Distinct(lists.Map(rows, func(r *compare.Row) string { return r.Name })) {
		own := lists.Where(rows, func(r *compare.Row) bool { return r.Name == name })
		for _, technique := range lists.Keys(own, aboutOf) {
			alike := lists.Where(own, func(r *compare.Row) bool { return r.About == technique })
			operations := lists.Distinct(lists.Map(alike, func(r *compare.Row) string { return r.Workload.Op }))
			if len(alike) == len(own) {
				operations = nil
			}
			t.add(explained(own[0]), strings.Join(operations, ", "), technique)
		}
	}
	return t.trimmed()
}

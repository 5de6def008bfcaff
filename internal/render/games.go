package render

import (
	"cmp"
	"net/url"
	"path"
	"slices"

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

// manyWorkloads is the most that an operation may have and still be in its game's table.
const manyWorkloads = 8

func viewsTable(id, caption string, tables []*speedup.Table) *table {
	views := &table{ID: id, Caption: caption, Header: []string{"Work", "Workload", "Best against best", "Plain", "As in the article"}, TextColumns: 2}
	views.Narrow = &table{ID: id, Caption: caption, Header: slices.Clone(views.Header[1:]), TextColumns: 1}
	for _, t := range tables {
		cells := []string{t.Activity, t.ID, viewText(t, speedup.Best), viewText(t, speedup.Plain), viewText(t, speedup.Article)}
		views.add(cells...)
		views.Narrow.add(slices.Clone(cells[1:])...)
	}
	views.Narrow.withoutEmptyColumns()
	return views.withoutEmptyColumns()
}

// operationInWords names an operation's workloads by the first of them.
func operationInWords(tables []*speedup.Table) string {
	if len(tables) == 1 {
		return tables[0].InWords()
	}
	return tables[0].InWords() + ", and " + stats.Counted(len(tables)-1, "variant")
}

func gameSection(set *speedup.Set, game string, level detail) []block {
	groups := operations(set, game)
	title, few := groups[0][0].Title, slices.DeleteFunc(slices.Clone(groups), func(tables []*speedup.Table) bool { return len(tables) > manyWorkloads && len(groups) > 1 })
	blocks := []block{heading{Level: 2, Text: title}, viewsTable(game, title+": how much faster a bitboard is than an array", slices.Concat(few...))}
	for _, tables := range groups {
		if id := game + "/" + tables[0].Op; len(tables) > manyWorkloads && len(groups) > 1 {
			blocks = append(blocks, viewsTable(id, "How much faster a bitboard is than an array at "+operationInWords(tables), tables))
		}
	}
	blocks = slices.Concat(blocks, caveatsKey(slices.Concat(groups...)), gameFigures(set, game))
	for _, e := range claims.Exhibits(set) {
		if e.Game == game {
			blocks = append(blocks, heading{Level: 3, Text: e.Title}, &table{ID: e.ID, Caption: e.Title, Note: e.Note, Header: e.Header, TextColumns: e.TextColumns, Rows: e.Rows}, paragraph(e.Note))
		}
	}
	if level == brief {
		return append(blocks, rankings(set, game)...)
	}
	for _, tables := range groups {
		id := game + "/" + tables[0].Op
		blocks = append(blocks, heading{Level: 3, Text: id}, paragraph(tables[0].About), techniquesTable(set, tables), timesTable(set, "times/"+id, "The times for "+operationInWords(tables), tables))
		for _, t := range tables {
			if whyNotCounted(set, t) == "" {
				blocks = append(blocks, paragraph("What "+t.ID+" executes."), costsTable(set, t))
			}
		}
	}
	return blocks
}

// sourceLink leads to a file as it was measured. Another module's run does not say whose each file is.
func sourceLink(code results.Code, file string) string {
	if code.Module != "" || file == "" {
		return ""
	}
	return (&url.URL{Scheme: "https", Host: "github.com", Path: path.Join("/boardbench/boardbench/blob", cmp.Or(code.Commit, "HEAD"), file)}).String()
}

func techniquesTable(set *speedup.Set, tables []*speedup.Table) *table {
	techniques := &table{Header: []string{"Implementation", "Technique", "Source"}, TextColumns: 3, Links: map[string]string{}}
	for _, t := range tables {
		for _, impl := range t.Impls {
			if !slices.ContainsFunc(techniques.Rows, func(row []string) bool { return row[0] == impl.Name }) {
				techniques.add(impl.Name, impl.About, impl.Source)
				techniques.Links[impl.Source] = sourceLink(set.Machine.Code, impl.Source)
			}
		}
	}
	return techniques
}

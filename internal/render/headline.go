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

// answerSection opens a report: the answer in words, then as tables and charts, and where it was measured.
func answerSection(set *compare.Set) (blocks []block) {
	if len(operationsOf(set)) == 0 {
		return []block{paragraph(provenance(set))}
	}
	for _, t := range headlineTable.of(set) {
		blocks = append(blocks, paragraph(answer(set).Text), withPages(t, set.Programs()))
	}
	blocks = slices.Concat(blocks, []block{paragraph(joined(" ", rungsKey(set), linesKeyOf(set)))},
		beside(headlineChart.of(set)), beside(plainChart.of(set)),
		caveatsKey(set.Headlines(), compare.Rungs), []block{paragraph(provenance(set))})
	for _, t := range primitivesTable.of(set) {
		blocks = append(blocks, section("One operation on the board", paragraph(primitivesKey), withPages(t, primitivesOf(set)))...)
	}
	return append(blocks, section("Speed against lines of code", beside(linesCharts.of(set))...)...)
}

func arrayWinsSection(set *compare.Set) []block {
	if wins := beside(arrayWinsTable.of(set)); wins != nil || len(operationsOf(set)) == 0 {
		return folded(2, "Where arrays win", wins...)
	}
	return section("Where arrays win", paragraph("The best array beats the best bitboard in none of the workloads measured."))
}

const primitivesKey = "A program is what people run, such as a search. A primitive is one operation on the board."

// rungsKey explains the columns that a set has.
func rungsKey(set *compare.Set) string {
	key := "Plain sets a portable bitboard against the array that one writes first, which may have had less care. "
	if haveEqualCare(viewOf(set.Headlines(), compare.Plain)) {
		key = "Plain against plain sets the bitboard that one writes first against the array that one writes first. "
	}
	key += "Best against best takes the fastest of each in portable Go. "
	if len(viewOf(set.Workloads, compare.Vector)) > 0 {
		key += "Vector against vector takes assembly for one instruction set. "
	}
	return key + "Brackets hold 95% intervals."
}

func linesKeyOf(set *compare.Set) string {
	if len(set.Lines) == 0 {
		return ""
	}
	return linesKey
}

const programsCaption = "How much faster a bitboard is than an array"

func programsTable(set *compare.Set) *table { return rungsTable(programsCaption, set.Programs()) }

func primitivesOf(set *compare.Set) []*compare.Workload {
	return lists.Without(set.Headlines(), set.Programs())
}

func primitivesByGame(set *compare.Set) *table {
	return rungsTable("How much faster a bitboard is than an array at one operation on the board", primitivesOf(set))
}

// shortProgramsTable has only the games and their speed-ups.
func shortProgramsTable(set *compare.Set) *table {
	programs := set.Programs()
	t := &table{Caption: programsCaption, Header: append([]string{"Game"}, viewTitles(programs, compare.Rungs)...), TextColumns: 1}
	for _, w := range programs {
		t.add(append([]any{w.Title}, viewCells(w, compare.Rungs)...)...)
	}
	return t.trimmed()
}

// rungsTable has a row for each game: its speed-up on each rung, and the code that those take.
func rungsTable(caption string, workloads []*compare.Workload) *table {
	header := slices.Concat(viewTitles(workloads, compare.Rungs), []string{"Plain lines", "Best lines"})
	wide := &table{Caption: caption, Header: append([]string{"Game", "Work"}, header...), TextColumns: 2}
	narrow := &table{Header: append([]string{"Game"}, header...), TextColumns: 1}
	for _, w := range workloads {
		cells := append(viewCells(w, compare.Rungs), linesOf(w.View(compare.Plain)), linesOf(w.View(compare.Best)))
		wide.add(append([]any{w.Title, w.InWords()}, cells...)...)
		narrow.add(append([]any{w.Title}, cells...)...)
		if w.Rows[0].Cost().Lines > 0 {
			wide.Note = linesKey
		}
	}
	if len(workloads) > 0 {
		wide.Narrow = narrow.trimmed()
	}
	return wide.trimmed()
}

func viewTitles(workloads []*compare.Workload, views []compare.View) []string {
	return lists.Map(views, func(view compare.View) string { return viewTitle(view, viewOf(workloads, view)) })
}

func viewCells(w *compare.Workload, views []compare.View) []any {
	return lists.Map(views, func(view compare.View) any { return w.View(view) })
}

func answerPicture(view compare.View) func(*compare.Set) *picture {
	styles := map[string]chart.Style{results.Program: chart.Program, results.Primitive: chart.Primitive}
	bar := func(f *compare.Figure) chart.Bar {
		return chart.Bar{
			Ratio: ratioOf(f), Label: stats.Capitalised(workOf(f)), Figure: f.String(), Style: styles[f.Other.Workload.Role],
		}
	}
	return func(set *compare.Set) *picture {
		figures := viewOf(set.Headlines(), view)
		if len(figures) == 0 {
			return nil
		}
		groups := lists.Map(lists.Keys(figures, titleOf), func(game string) []chart.Bar {
			return lists.Map(lists.Where(figures, func(f *compare.Figure) bool { return titleOf(f) == game }), bar)
		})
		impl, baseline := sidesIn(view, figures)
		title := stats.Capitalised(impl + " against " + baseline)
		return &picture{
			label: label{isShared: figures.IsShared()},
			Alt:   title + ", in each game's program and primitive",
			Chart: chart.Bars(captionFor(set, title), "Times faster than the array (log scale)", groups),
		}
	}
}

// arrayWins names, operation by operation, where the best array beats the best bitboard.
func arrayWins(set *compare.Set) *table {
	t := &table{
		Caption: "Where the best array beats the best bitboard, in portable Go or in assembly",
		Header:  []string{"Work", "Array", "Against", "Faster by"}, TextColumns: 3,
	}
	for _, workloads := range operationsOf(set) {
		for _, view := range []compare.View{compare.Best, compare.Vector} {
			won := ending(viewOf(workloads, view), stats.Slower)
			if len(won) == 0 {
				continue
			}
			widest := slices.MinFunc(won, func(a, b *compare.Figure) int { return cmp.Compare(a.Value, b.Value) })
			work, turned := workOf(widest), widest.As()
			if len(workloads) > 1 {
				work += fmt.Sprintf(" (the widest win; the array wins in %d of %d variants)", len(won), len(workloads))
			}
			turned.Ratio = turned.Inverse()
			t.add(work, widest.Base.Name, widest.Other.Name, turned)
		}
	}
	return t.trimmed()
}

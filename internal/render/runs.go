package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// runsSection sums up runs of several machines or dates.
func runsSection(sets []*compare.Set) (blocks []block) {
	over := "each machine's latest run"
	if len(compare.NewHistory(sets).Machines) == 1 {
		over = "the runs, which are all of one machine"
	}
	for _, ranges := range rangesTable.of(sets...) {
		words := paragraph(fmt.Sprintf("%s. Runs are never pooled: a range is over %s. "+
			"A trend is the change in best against best from a machine's first run to its last.", ranges.Caption, over))
		blocks = slices.Concat([]block{words, ranges}, beside(runsTable.of(sets...)), beside(runsChart.of(sets...)))
	}
	return blocks
}

func letterOf(h compare.History, set *compare.Set) string {
	n := h.MachineOf[set]
	return string(rune('A'+n%26)) + strings.Repeat("'", n/26)
}

func machineText(set *compare.Set) string {
	return joined(", ", cpuText(set.Machine), flagsText(set.Code))
}

func listOfRuns(h compare.History) *table {
	t := &table{Caption: "The runs", Header: []string{"Machine", "Date", "Code", "Preset", "Run"}, TextColumns: 5}
	for _, set := range h.Sets {
		t.add(letterOf(h, set)+": "+machineText(set), dateText(set), joined(", ", set.GoVersion, commitText(set)),
			set.Preset, set.Runs[0].Name)
	}
	return t.trimmed()
}

func rangesByWork(h compare.History) *table {
	t := &table{
		Caption: fmt.Sprintf("How much faster a bitboard is than an array, in %d runs on %s", len(h.Sets),
			stats.Counted(len(h.Machines), "machine")),
		Header: []string{"Work", "Plain", "Best against best", "Vector against vector", "Trend", "Runs"}, TextColumns: 1,
	}
	for _, w := range h.Followed() {
		ranges := lists.Map(compare.Rungs, func(view compare.View) any { return spreadText(h, h.Track(w, view)) })
		best := h.Track(w, compare.Best)
		t.add(slices.Concat([]any{w.InWords()}, ranges, []any{trendText(h, best), strconv.Itoa(len(best))})...)
	}
	return t.trimmed()
}

func runsPicture(h compare.History) *picture {
	const title = "The best bitboard against the best array, run by run"
	p := &picture{Alt: title}
	tracks := lists.Map(h.Followed(), func(w *compare.Workload) chart.Track {
		best := h.Track(w, compare.Best)
		p.isShared = p.isShared || best.IsShared()
		runs := lists.Map(best, func(f *compare.Figure) chart.Run {
			return chart.Run{Ratio: ratioOf(f), Machine: h.MachineOf[f.Set()]}
		})
		return chart.Track{Label: stats.Capitalised(w.InWords()), Figure: spreadText(h, best).Text, Runs: runs}
	})
	if len(tracks) == 0 {
		return nil
	}
	machines := lists.Map(h.Machines, func(set *compare.Set) string { return letterOf(h, set) + ": " + machineText(set) })
	commits := slices.Compact(lists.Map(h.Sets, func(set *compare.Set) string {
		return fmt.Sprintf("%.12s", cmp.Or(set.Commit, "unknown"))
	}))
	if len(commits) > 3 {
		commits = []string{commits[0] + " to " + commits[len(commits)-1]}
	}
	dates := joined(" to ", lists.Distinct([]string{dateText(h.Sets[0]), dateText(h.Sets[len(h.Sets)-1])})...)
	source := joined("; ", "In each row the oldest run is on top, and a dark line is a 95% interval", dates,
		"commit "+stats.Listed(commits))
	p.Chart = chart.Tracks(chart.Caption{Title: title, Source: source}, "Times faster than the array (log scale)",
		machines, tracks)
	return p
}

// remarksOn labels what makes the figures of a track less than alike, or less than fair.
func remarksOn(track compare.Track) phrase {
	remarks := track.Caveats().Labels()
	for _, f := range lists.Where(track, func(f *compare.Figure) bool { return f.InstructionSet() != "" }) {
		remarks = append(remarks, f.InstructionSet())
	}
	if track.WorkDiffers() {
		remarks = append(remarks, "the work changed")
	}
	text := bracketed(strings.Join(lists.Distinct(slices.Sorted(slices.Values(remarks))), ", "))
	if track.IsShared() {
		text += core.Shared.Mark()
	}
	return about(track, text)
}

func spreadText(h compare.History, track compare.Track) phrase {
	if len(track) == 0 {
		return phrase{}
	}
	points, _ := h.Spread(track)
	return say("%s%s%v", rangeText(points), bracketed(levelText(points, "run")), remarksOn(points))
}

func trendText(h compare.History, track compare.Track) (trends phrase) {
	for _, own := range lists.Where(h.ByMachine(track), func(own compare.Track) bool { return len(own) > 1 }) {
		change, isWithinIntervals := own.Trend()
		trend := percentText(change.Value)
		if isWithinIntervals {
			trend += " (within the intervals)"
		}
		if len(h.Machines) > 1 {
			trend = letterOf(h, own[0].Set()) + ": " + trend
		}
		if trends.Text != "" {
			trend = "; " + trend
		}
		trends = say("%v%s%v", trends, trend, remarksOn(compare.Track{own[0], own[len(own)-1]}))
	}
	return trends
}

func citeRange(sets []*compare.Set, id string) (Citation, error) {
	h := compare.NewHistory(sets)
	w, err := h.Find(id)
	if err != nil {
		return Citation{}, err
	}
	best, overMachines := h.Spread(h.Track(w, compare.Best))
	if len(best) == 0 {
		return Citation{}, fmt.Errorf("%s has no array and bitboard to compare; name one run with --from", w.ID)
	}
	if len(best) == 1 {
		return citeWorkload(best[0].Other.Workload)
	}
	plain, _ := h.Spread(h.Track(w, compare.Plain))
	vector, _ := h.Spread(h.Track(w, compare.Vector))
	over := fmt.Sprintf("%d runs on %s", len(best), machineText(best[0].Set()))
	if overMachines {
		machines := lists.Map(best, func(f *compare.Figure) string { return machineText(f.Set()) })
		over = fmt.Sprintf("%d machines: %s", len(best), stats.Listed(machines))
	}
	measured := lists.Where(h.Sets, func(set *compare.Set) bool {
		return slices.ContainsFunc(best, func(f *compare.Figure) bool { return f.Set() == set })
	})
	versions := lists.Where(lists.Map(measured, func(set *compare.Set) string { return set.GoVersion }),
		func(v string) bool { return v != "" })
	codes := joined(", built with ", "They measured "+stats.Listed(lists.Keys(measured, codeText)),
		stats.Listed(lists.Distinct(versions)))
	quoted := slices.Concat(best, plain, vector)
	clauses := joined(", and ", rangeClause(best), rangeClause(plain), rangeClause(vector))
	sentence := fmt.Sprintf("For %s, %s.%s Each range is over %s. %s.",
		w.InWords(), clauses, meanings(quoted.Caveats()), over, codes)
	return Citation{Sentence: printable(sentence), Filter: filterFor(w), IsShared: quoted.IsShared()}, nil
}

func rangeClause(points compare.Track) string {
	if len(points) == 0 {
		return ""
	}
	remarks := []string{levelText(points, "run")}
	if points.WorkDiffers() {
		remarks = append(remarks, "the work changed between runs")
	}
	// What holds of only some of the runs says so.
	runsWith := map[string]int{}
	for _, f := range points {
		if set := f.InstructionSet(); set != "" {
			runsWith["with "+set]++
		}
		if f.IsShared() {
			runsWith[compare.OnASharedCore]++
		}
	}
	for _, remark := range slices.Sorted(maps.Keys(runsWith)) {
		if n := runsWith[remark]; n < len(points) {
			remark += fmt.Sprintf(" in %d of %d runs", n, len(points))
		}
		remarks = append(remarks, remark)
	}
	impl, baseline := sidesIn(points[0].Views[0], points)
	return impl + " is " + rangeText(points) + " than " + baseline + bracketed(remarks...)
}

func errSeveral(sets []*compare.Set) error {
	return fmt.Errorf("this needs one run, and there are %d runs, machines or configurations; name one with --from",
		len(sets))
}

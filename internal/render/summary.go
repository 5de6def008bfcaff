package render

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// fewWorkloads is the most that a run may have for its summary to rank each one's implementations.
const fewWorkloads = 6

// Summary returns as much of a run's speed-ups as fits in some lines of a terminal, the most wanted first.
// Its warnings, and where it was measured, always stand.
func Summary(set *compare.Set, lines int) ([]byte, error) {
	kept, ending := alerts(set.Warnings()), briefProvenance(set)
	var verdicts []block
	if judgements := claims.Judge(set); len(judgements) > 0 {
		verdicts = []block{tally(judgements)}
	}
	whole := func(part []block) ([]byte, error) {
		return text(slices.Concat(kept, part, verdicts, []block{paragraph(ending)}))
	}
	fits := func(part []block) bool {
		written, err := whole(part)
		return err != nil || bytes.Count(written, []byte("\n")) <= lines // an error comes again below
	}
	for _, part := range summaryParts(set) {
		kept = append(kept, fitted(part, fits)...)
	}
	if ending = provenance(set); !fits(nil) {
		ending = briefProvenance(set)
	}
	return whole(nil)
}

// summaryParts each end in a table, or have none.
func summaryParts(set *compare.Set) (parts [][]block) {
	add := func(words string, tables ...*table) {
		for _, t := range lists.Where(tables, func(t *table) bool { return t != nil }) {
			parts = append(parts, []block{paragraph(words), t})
		}
	}
	for _, t := range shortTable.of(set) {
		add(answer(set).Text, t)
	}
	add(languagesTitle+":", languagesTable.of(set)...)
	if len(set.Headlines()) > 0 {
		parts = append(parts, []block{paragraph(rungsKey(set))})
	}
	add("Best against best in each build:", buildsTable.of(set)...)
	add("At one operation on the board:", viewsTable("", "", primitivesOf(set), compare.Rungs))
	games := slices.Concat(operationsOf(set)...)
	others := lists.Without(games, set.Headlines())
	add("How much faster a bitboard is than an array, by workload:", viewsTable("", "", others, compare.Rungs))
	add("The times:", ownTimesTable.of(set)...)
	parts = append(parts, whatIsNotMeasured(set))
	if len(games) <= fewWorkloads {
		parts = append(parts, lists.Map(games, ranking)...)
		add("What each implementation gains over the default build:", gainsTable.of(set)...)
	}
	return parts
}

// whatIsNotMeasured repeats what a run said as it began, a line for each reason.
func whatIsNotMeasured(set *compare.Set) []block {
	names := slices.Sorted(maps.Keys(set.NotMeasured))
	reasons := lists.Distinct(lists.Map(names, func(name string) string { return set.NotMeasured[name] }))
	return lists.Map(reasons, func(reason string) block {
		own := lists.Where(names, func(name string) bool { return set.NotMeasured[name] == reason })
		return paragraph(fmt.Sprintf("For %s, the time is %s: %s.", stats.Listed(own), notMeasured, reason))
	})
}

// fitted cuts rows off a part's table until it fits. It is nil if too few would be left.
func fitted(part []block, fits func([]block) bool) []block {
	if len(part) == 0 || fits(part) {
		return part
	}
	whole, ok := part[len(part)-1].(*table)
	if !ok {
		return nil
	}
	const fewest, screenful = 3, 60
	cut, all := *whole.narrowest(), whole.narrowest().Rows
	for rows := min(len(all)-1, screenful); rows >= fewest; rows-- {
		cut.Rows = all[:rows]
		rest := paragraph(fmt.Sprintf("The report has %s.", stats.Counted(len(all)-rows, "more row")))
		if shorter := append(slices.Clone(part[:len(part)-1]), &cut, rest); fits(shorter) {
			return shorter
		}
	}
	return nil
}

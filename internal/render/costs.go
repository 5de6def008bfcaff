package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

const notMeasured = "not measured"

func countsKey(set *compare.Set) paragraph {
	return paragraph(fmt.Sprintf("Counts are of the timed work alone, for each item, from the Cachegrind of %s. "+
		"A speed-up is the product of its two causes: fewer instructions, and more of them done in a nanosecond. "+
		"Mispredicted branches, where shown, are simulated by a predictor far simpler than a real one.", set.Counter))
}

const memoryKey paragraph = "A board is one position, without the working space of a search, " +
	"but with any record that the board itself keeps for taking moves back. " +
	"Tables are the implementation's own lookup tables that the work reads; " +
	"what both sides share, such as a transposition table, is left out."

// countText keeps three digits.
func countText(n float64) string {
	switch {
	case n < 0.0005:
		return "0"
	case n < 1:
		return strconv.FormatFloat(n, 'f', 3, 64)
	case n < 10:
		return strconv.FormatFloat(n, 'f', 2, 64)
	case n < 100:
		return strconv.FormatFloat(n, 'f', 1, 64)
	}
	return stats.Rounded(n)
}

func bytesText(bytes *int) string {
	switch {
	case bytes == nil:
		return ""
	case *bytes >= 1<<20:
		return fmt.Sprintf("%.3g MiB", float64(*bytes)/(1<<20))
	case *bytes >= 100<<10:
		return fmt.Sprintf("%.0f KiB", float64(*bytes)/(1<<10))
	case *bytes >= 1<<10:
		return fmt.Sprintf("%.3g KiB", float64(*bytes)/(1<<10))
	}
	return fmt.Sprint(*bytes, " B")
}

func linesText(lines int) string {
	if lines == 0 {
		return ""
	}
	return strconv.Itoa(lines)
}

// factorText says "3.10x fewer", or "1.20x more".
func factorText(factor float64, above, below string) string {
	if factor < 1 {
		factor, above = 1/factor, below
	}
	return countText(factor) + "x " + above
}

func isCounted(f *compare.Figure) bool { return f.Causes() != nil }

// causesCells are a speed-up and its two causes.
func causesCells(f *compare.Figure) []any {
	causes := f.Causes()
	return []any{
		f, factorText(causes.FewerInstructions, "fewer", "more"),
		factorText(causes.FasterInstructions, "more", "fewer"),
	}
}

// costsTable has a row for each of a workload's implementations in Go.
func costsTable(w *compare.Workload) *table {
	t := &table{
		label: label{Name: "costs/" + w.ID}, Caption: "What " + w.InWords() + " executes", TextColumns: 1,
		Header: []string{
			"Per " + itemOf(w), "Time", "Instructions", "Branches", "Mispredicted", "Loads", "Stores", "Board",
			"Tables", "Lines",
		},
	}
	for _, row := range w.InGo() {
		cost, counts := row.Cost(), []any{"", "", "", "", ""}
		if c := cost.Counts; c != nil {
			counts = []any{
				countText(c.Instructions), countText(c.Branches), countText(c.Mispredicts), countText(c.Loads),
				countText(c.Stores),
			}
		} else if w.HasCounts() {
			counts[0] = notMeasured
		}
		t.add(slices.Concat([]any{row.Name, marked(row, itemTime(row))}, counts,
			[]any{bytesText(cost.BoardBytes), bytesText(cost.TableBytes()), linesText(cost.Lines)})...)
	}
	return t.trimmed()
}

func countedCosts(w *compare.Workload) *table {
	if !w.HasCounts() {
		return nil
	}
	return costsTable(w)
}

// fastestPairs are best against best, and after it any vector against vector, for each program and primitive.
func fastestPairs(set *compare.Set) (pairs compare.Track) {
	for _, w := range set.Headlines() {
		pairs = append(pairs, w.View(compare.Best), w.View(compare.Vector))
	}
	return lists.Where(pairs, (*compare.Figure).Exists)
}

func causesByWork(set *compare.Set) *table {
	t := &table{
		Caption: "Why the best bitboard is faster or slower than the best array", TextColumns: 1,
		Header: []string{"Work", "Best against best", "Bitboard's instructions", "Its instructions a nanosecond"},
	}
	for _, best := range lists.Where(fastestPairs(set), isCounted) {
		t.add(append([]any{workOf(best)}, causesCells(best)...)...)
	}
	return t.trimmed()
}

func memoryByWork(set *compare.Set) *table {
	if len(set.Memory) == 0 {
		return nil
	}
	t := &table{
		Caption: "The memory that the best array and the best bitboard take", Note: string(memoryKey), TextColumns: 3,
		Header: []string{
			"Work", "Best array", "Best bitboard", "Array's board", "Bitboard's board", "Array's tables",
			"Bitboard's tables",
		},
	}
	for _, best := range fastestPairs(set) {
		array, bitboard := best.Base.Cost(), best.Other.Cost()
		t.add(workOf(best), best.Base.Name, best.Other.Name,
			bytesText(array.BoardBytes), bytesText(bitboard.BoardBytes),
			bytesText(array.TableBytes()), bytesText(bitboard.TableBytes()))
	}
	return t.trimmed()
}

func missingCounts(counts string, hasOthers bool, reason string) paragraph {
	if hasOthers {
		counts = "The other counts"
	}
	return paragraph(fmt.Sprintf("%s are %s: %s.", counts, notMeasured, reason))
}

// whySection gives the causes of each program's and primitive's speed-up.
func whySection(set *compare.Set) []block {
	why := beside(whyTable.of(set), countsKey(set))
	if reason := whyNotCounted(set); reason != "" && len(why)+len(set.Memory) > 0 {
		why = append(why, missingCounts("Counts of instructions", len(set.Counts) > 0, reason))
	}
	return folded(2, "Why one board is faster", why...)
}

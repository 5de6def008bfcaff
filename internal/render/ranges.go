package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// factor is a ratio without its interval: "1.4x slower".
type factor struct {
	exact    float64 // 1 or more
	rounded  string
	isSlower bool
}

func factorOf(r stats.Ratio) factor {
	isSlower := r.Value < 1
	if isSlower {
		r = r.Inverse()
	}
	rounded, _, _ := r.Figures()
	return factor{exact: r.Value, rounded: rounded, isSlower: isSlower}
}

func (f factor) String() string {
	if f.isSlower {
		return f.rounded + "x slower"
	}
	return f.rounded + "x faster"
}

// roundsTo reports whether a factor reads as another does, when given as many decimals.
func (f factor) roundsTo(other factor) bool {
	_, decimals, _ := strings.Cut(other.rounded, ".")
	return f.isSlower == other.isSlower && strconv.FormatFloat(f.exact, 'f', len(decimals), 64) == other.rounded
}

// rangeText gives the least and the greatest of the figures that show a difference: "1.4x to 3.8x faster".
// levelText accounts for the others.
func rangeText(figures compare.Track) string {
	figures = slices.DeleteFunc(slices.Clone(figures), (*compare.Figure).ShowsNoWinner)
	if len(figures) == 0 {
		return "not clearly faster or slower"
	}
	byValue := func(a, b *compare.Figure) int { return cmp.Compare(a.Value, b.Value) }
	least, most := factorOf(slices.MinFunc(figures, byValue).Ratio), factorOf(slices.MaxFunc(figures, byValue).Ratio)
	switch {
	case least.roundsTo(most): // or "1.73x to 1.7x" would seem to run backwards
		return most.String()
	case most.roundsTo(least):
		return least.String()
	case !least.isSlower:
		return fmt.Sprintf("%sx to %v", least.rounded, most)
	case most.isSlower:
		return fmt.Sprintf("%sx to %v", most.rounded, least)
	}
	return fmt.Sprintf("%v to %v", least, most)
}

func levelText(figures compare.Track, noun string) string {
	level := len(lists.Where(figures, (*compare.Figure).ShowsNoWinner))
	if level == 0 || level == len(figures) {
		return ""
	}
	return fmt.Sprintf("no clear difference in %d of %s", level, stats.Counted(len(figures), noun))
}

// bracketed is some remarks to follow a figure, space included, or "".
func bracketed(remarks ...string) string {
	if text := joined("; ", remarks...); text != "" {
		return " (" + text + ")"
	}
	return ""
}

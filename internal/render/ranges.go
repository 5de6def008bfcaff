package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/stats"
)

func median(ratios []stats.Ratio) float64 {
	var values []float64
	for _, r := range ratios {
		values = append(values, r.Value)
	}
	return stats.Summarise(values).Median
}

// factor gives a ratio without its interval: "1.4x slower".
func factor(r stats.Ratio) string {
	comparative := "x faster"
	if r.Value < 1 {
		r, comparative = r.Inverse(), "x slower"
	}
	value, _, _ := r.Figures()
	return value + comparative
}

// withADirection leaves out the ratios whose intervals include 1.
func withADirection(ratios []stats.Ratio) []stats.Ratio {
	return slices.DeleteFunc(slices.Clone(ratios), func(r stats.Ratio) bool { return r.HasInterval() && !r.IsFaster() && !r.IsSlower() })
}

// rangeText gives the least and the greatest of the ratios that show a difference: "1.4x to 3.8x faster".
// levelText accounts for the others.
func rangeText(ratios []stats.Ratio) string {
	if ratios = withADirection(ratios); len(ratios) == 0 {
		return "not measurably faster or slower"
	}
	byValue := func(a, b stats.Ratio) int { return cmp.Compare(a.Value, b.Value) }
	low, high := slices.MinFunc(ratios, byValue), slices.MaxFunc(ratios, byValue)
	least, most := factor(low), factor(high)
	switch {
	case roundsTo(low, most): // or "1.73x to 1.7x" would seem to run backwards
		return most
	case roundsTo(high, least):
		return least
	case strings.HasSuffix(least, "faster"):
		return strings.TrimSuffix(least, " faster") + " to " + most
	case strings.HasSuffix(most, "slower"):
		return strings.TrimSuffix(most, " slower") + " to " + least
	}
	return least + " to " + most
}

// roundsTo reports whether a ratio reads as another's factor does, when given as many decimals.
func roundsTo(r stats.Ratio, other string) bool {
	number, direction, _ := strings.Cut(other, "x")
	_, decimals, _ := strings.Cut(number, ".")
	return strings.HasSuffix(factor(r), direction) && strconv.FormatFloat(max(r.Value, 1/r.Value), 'f', len(decimals), 64) == number
}

func levelText(ratios []stats.Ratio, noun string) string {
	level := len(ratios) - len(withADirection(ratios))
	if level == 0 || level == len(ratios) {
		return ""
	}
	return fmt.Sprintf("no measurable difference in %d of %s", level, stats.Counted(len(ratios), noun))
}

func medianText(ratios []stats.Ratio) string {
	if len(ratios) < 3 {
		return ""
	}
	middle := stats.Ratio{Value: median(ratios), Low: 0.9 * median(ratios), High: 1.1 * median(ratios)} // for two digits
	return "median " + strings.TrimSuffix(factor(middle), " faster")
}

// bracketed is some remarks to follow a figure, space included, or "".
func bracketed(remarks ...string) string {
	if text := joined("; ", remarks...); text != "" {
		return " (" + text + ")"
	}
	return ""
}

package compare

import (
	"fmt"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Warnings lists what a reader must know before trusting the set's numbers.
func (s *Set) Warnings() (warnings []string) {
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	for _, run := range lists.Where(s.Runs, func(run *results.Run) bool { return !run.Finished }) {
		warn("This run is incomplete: it stopped after %d of %d rounds. "+
			"Finish it with run --resume --out and its folder.",
			run.RoundsDone, run.Rounds)
	}
	if s.Noise.Failure != "" {
		warn("This run's controls failed: %s. Measure again on a quieter machine before citing it.", s.Noise.Failure)
	}
	fewest := stats.MinSamples
	var apart []string
	for _, w := range s.Workloads {
		for _, row := range w.Rows {
			fewest = min(fewest, len(row.Values))
			if reason := whyApart(w.Baseline, row); reason != "" {
				apart = append(apart,
					fmt.Sprintf("%s: %s is not compared with %s, since %s.", w.ID, row.Name, w.Baseline.Name, reason))
			}
		}
	}
	if fewest < stats.MinSamples && s.Rounds == 0 {
		warn("An interval needs %d samples, in one state of the core, and a benchmark has only %d. "+
			"Use go test -count 10, or more.",
			stats.MinSamples, fewest)
	}
	warnings = append(warnings, apart...)
	for _, run := range s.Runs {
		warnings = append(warnings, run.Warnings...)
	}
	return warnings
}

func whyApart(base, row *Row) string {
	if base == nil || base == row {
		return ""
	}
	switch pair := Abreast(base, row); {
	case pair[0].Core != pair[1].Core:
		return fmt.Sprintf("one was timed only on a %s core and the other never", row.Core)
	case !areComparable(pair[0], pair[1]):
		return "they have no unit in which both are above 0"
	}
	return ""
}

// AllWarnings lists the warnings of some sets, each once.
func AllWarnings(sets []*Set) (warnings []string) {
	for _, set := range sets {
		warnings = append(warnings, set.Warnings()...)
	}
	return lists.Distinct(warnings)
}

// Cautions lists the reasons not to cite a set.
func (s *Set) Cautions() []string {
	cautions := s.Warnings()
	add := func(applies bool, format string, args ...any) {
		if applies {
			cautions = append(cautions, fmt.Sprintf(format, args...))
		}
	}
	add(s.Rounds == 0, "These samples come from a bare file: they were not interleaved, "+
		"and nothing records their build.")
	add(s.Preset == "quick", "This is a quick run; use --preset publish for figures to cite.")
	add(s.Noise.Floor > 0.1, "This run is noisy: its noise floor is ±%.0f%%, so quote the interval with the ratio.",
		100*s.Noise.Floor)
	add(s.Layouts == 1, "This run has one link layout, which alone can move a ratio by 20%%. "+
		"A run in a checkout, with Go, has many.")
	add(s.Flags != "", "This run is not of the default build: it has %s.", s.Flags)
	add(s.Dirty || s.Suite == results.UnknownSuite || strings.HasSuffix(s.Suite, results.DirtySuite),
		"This run is from a dirty tree: nobody can check out the code that it measured.")
	return cautions
}

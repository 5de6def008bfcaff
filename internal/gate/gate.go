// Package gate decides whether benchmarks have regressed.
package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/stats"
)

const falseAlarmRate = 1 - stats.Confidence

// Verdict is what the gate makes of a change.
type Verdict string

// The verdicts. Only a change that is both large and significant is better or worse.
const (
	Unchanged   Verdict = "unchanged"
	Regression  Verdict = "regression"
	Improvement Verdict = "improvement"
	TooFew      Verdict = "too few samples"
)

// Change is one benchmark, before and after.
type Change struct {
	Name string
	// OfSpeedup is set if Old and New are speed-ups, and not times in seconds.
	OfSpeedup bool
	Old, New  float64
	// Cost is above 1 if things got worse: the time rose, or the speed-up fell.
	Cost       stats.Ratio
	CorrectedP float64
	Verdict    Verdict
}

// Result is the whole comparison.
type Result struct {
	Interleaved    bool
	Threshold      float64
	Changes        []Change
	Added, Removed []string
	Notes          []string
}

// Regressions names the benchmarks that fail the gate.
func (r *Result) Regressions() (names []string) {
	for _, c := range r.Changes {
		if c.Verdict == Regression {
			names = append(names, c.Name)
		}
	}
	return names
}

// judge fails if the gate could never fire, since passing would then mean nothing.
func (r *Result) judge() error {
	if len(r.Changes) == 0 {
		return fmt.Errorf("the two sides have no benchmark in common that can be compared (%d added, %d removed). %s",
			len(r.Added), len(r.Removed), strings.Join(r.Notes, " "))
	}
	var ps []float64
	for _, c := range r.Changes {
		ps = append(ps, c.Cost.P)
	}
	for i, p := range stats.Holm(ps) {
		c := &r.Changes[i]
		switch c.CorrectedP = p; {
		case p < falseAlarmRate && c.Cost.Value > 1+r.Threshold:
			c.Verdict = Regression
		case p < falseAlarmRate && 1/c.Cost.Value > 1+r.Threshold:
			c.Verdict = Improvement
		case c.Cost.LeastP*float64(len(ps)) < falseAlarmRate:
			c.Verdict = Unchanged
		case !r.Interleaved:
			c.Verdict = TooFew
		case c.Cost.Value > 1+r.Threshold: // it was measured afresh, and still cannot fail
			return fmt.Errorf("%s seems slower, but its %d samples in one state of the core are too few to be significant; run the gate again", c.Name, c.Cost.Samples)
		default:
			c.Verdict = Unchanged
		}
	}
	if !slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Verdict != TooFew }) {
		return errors.New("too few samples for any change to be significant, so this gate could never fail; use go test -count 10, or more")
	}
	return nil
}

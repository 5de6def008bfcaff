package stats

import "math"

// Outcome is what a ratio shows.
type Outcome string

// The outcomes.
const (
	Faster  Outcome = "faster"
	Slower  Outcome = "slower"
	Level   Outcome = "level"
	Unclear Outcome = "unclear"
)

// Margin is the factor within which two speeds are level. Other inputs alone can move a ratio almost as far.
const Margin = 1.05

// Outcome is Level if the interval lies within the margin. A side wins only if the interval
// excludes 1 and the ratio is past the margin.
func (r Ratio) Outcome() Outcome {
	switch {
	case !r.HasInterval():
		return Unclear
	case max(r.High, 1/r.Low) < Margin+rounding:
		return Level
	case r.Low > 1+rounding && r.Value > Margin:
		return Faster
	case r.High < 1-rounding && r.Value < 1/Margin:
		return Slower
	}
	return Unclear
}

// ShowsNoWinner reports whether there is an interval, and by it neither side wins.
func (r Ratio) ShowsNoWinner() bool {
	return r.HasInterval() && r.Outcome() != Faster && r.Outcome() != Slower
}

// Widened takes an independent doubt into the interval. reach is half the width of that doubt's own
// interval, as a logarithm. Independent doubts add as squares.
func (r Ratio) Widened(reach float64) Ratio {
	if r.HasInterval() {
		r.Low = r.Value / math.Exp(math.Hypot(math.Log(r.Value/r.Low), reach))
		r.High = r.Value * math.Exp(math.Hypot(math.Log(r.High/r.Value), reach))
	}
	return r
}

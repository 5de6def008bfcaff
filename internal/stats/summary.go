package stats

import (
	"math"
	"slices"

	moremath "github.com/aclements/go-moremath/stats"
	"golang.org/x/perf/benchmath"
)

// Summary is a median and its interval, as benchstat gives them.
type Summary struct {
	Median    float64
	Low, High float64 // 0 if there are too few samples
	Spread    string  // benchstat's "± 3%", without the sign
}

// Summarise describes a sample that is not empty.
func Summarise(values []float64) Summary { return summarise(newSample(values)) }

func summarise(sample *benchmath.Sample) Summary {
	s := benchmath.AssumeNothing.Summary(sample, Confidence)
	if math.IsInf(s.Lo, 0) || math.IsInf(s.Hi, 0) {
		return Summary{Median: s.Center}
	}
	return Summary{s.Center, s.Lo, s.Hi, s.PctRangeString()}
}

// GeometricMean leaves a single value as it is, to the last bit.
func GeometricMean(values []float64) float64 {
	if len(values) == 1 {
		return values[0]
	}
	return moremath.GeoMean(values)
}

// Deviation is the standard deviation of a sample.
func Deviation(values []float64) float64 { return moremath.StdDev(values) }

// PValue is that of the Mann-Whitney test, which ignores pairing: twice the smaller tail.
// It is benchstat's, except with ties and unequal counts, where benchstat can take the wrong tail.
func PValue(a, b []float64) float64 {
	p := 1.0
	for _, sides := range [][2][]float64{{a, b}, {b, a}} {
		// it fails if all are equal
		if test, err := moremath.MannWhitneyUTest(sides[0], sides[1], moremath.LocationLess); err == nil {
			p = min(p, 2*test.P)
		}
	}
	return p
}

// newSample copies the values, because benchmath sorts them and pairing needs their order.
func newSample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(slices.Clone(values), &benchmath.DefaultThresholds)
}

package stats

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRatioInWords(t *testing.T) {
	for want, r := range map[string]Ratio{
		"15.2x [14.6, 15.9]":         {Value: 15.2345, Low: 14.61, High: 15.88},
		"15x [12, 19]":               {Value: 15.2345, Low: 12.6, High: 18.1},
		"4.00x [3.96, 4.04]":         {Value: 4, Low: 3.96, High: 4.04},
		"620x [570, 690]":            {Value: 623.4, Low: 577, High: 681},
		"1.20x [1.04, 1.40]":         {Value: 1.2, Low: 1.04, High: 1.4},
		"2.0x slower [1.6, 2.5]":     {Value: 0.5, Low: 0.4, High: 0.6},
		"level [0.97, 1.04]":         {Value: 1.01, Low: 0.97, High: 1.04},
		"level [1.01, 1.04]":         {Value: 1.03, Low: 1.01, High: 1.04},
		"unclear [1.01, 1.07]":       {Value: 1.04, Low: 1.01, High: 1.07},
		"unclear [0.9, 1.6]":         {Value: 1.2, Low: 0.9, High: 1.6},
		"4.00x (no interval)":        {Value: 4},
		"4.00x slower (no interval)": {Value: 0.25},
	} {
		assert.Equal(t, want, r.String())
	}
}

func TestAWinNeedsBothTheIntervalAndTheMargin(t *testing.T) {
	mirror := map[Outcome]Outcome{Faster: Slower, Level: Level, Unclear: Unclear}
	for r, want := range map[Ratio]Outcome{
		{Value: 1.06, Low: 1.01, High: 1.11}: Faster,
		{Value: 1.06, Low: 0.99, High: 1.13}: Unclear,
		{Value: 1.04, Low: 1.02, High: 1.06}: Unclear,
		{Value: 1.03, Low: 1.02, High: 1.05}: Level,
		{Value: 1.00, Low: 0.94, High: 1.04}: Unclear,
		{Value: 4}:                           Unclear,
	} {
		assert.Equal(t, want, r.Outcome(), "%+v", r)
		assert.Equal(t, mirror[want], r.Inverse().Outcome(), "%+v", r)
	}
}

func TestARatioBriefly(t *testing.T) {
	for value, want := range map[float64]string{
		1.44: "1.4x faster than it", 0.5: "2.0x slower than it", 9.97: "10x faster than it", 103: "100x faster than it",
		1.02: "level with it", 1.045: "not clearly faster or slower than it",
	} {
		assert.Equal(t, want, Ratio{Value: value, Low: value / 1.01, High: value * 1.01}.Briefly("it"))
	}
}

func TestDoubtsAddAsSquares(t *testing.T) {
	wider := Ratio{Value: 2, Low: 2 / math.Exp(0.03), High: 2 * math.Exp(0.03)}.Widened(0.04)
	assert.InDeltaSlice(t, []float64{2 / math.Exp(0.05), 2, 2 * math.Exp(0.05)}, []float64{wider.Low, wider.Value, wider.High}, 1e-12)
	assert.False(t, Ratio{Value: 2}.Widened(0.04).HasInterval())
}

func TestNumbers(t *testing.T) {
	assert.Equal(t, "12.6 µs", Scaled(12.64e-6, "s"))
	assert.Equal(t, "1.00 ms", Scaled(999.9e-6, "s"))
	assert.Equal(t, "0 B", Scaled(0, "B"))
	assert.Equal(t, "1,827,879", Rounded(1827879))
	assert.Equal(t, "18.3", Rounded(18.268))
	assert.Equal(t, "-100", Rounded(-100))
}

// The critical values at 5%, two-sided, are those of the standard tables.
func TestCriticalRanks(t *testing.T) {
	for n, want := range map[int]int64{6: 0, 10: 8, 20: 52, 30: 137} {
		assert.Equal(t, want, criticalRank(signedRankCDF(n), int64(n*(n+1)/2)), n)
	}
	for n, want := range map[int]int64{6: 5, 10: 23, 20: 127} {
		assert.Equal(t, want, criticalRank(rankSumCDF(n, n), int64(n*n)), n)
	}
}

func TestNthQuotientMatchesSorting(t *testing.T) {
	a, b := []float64{1, 2, 2, 5, 9}, []float64{0.5, 3, 3, 4}
	var all []float64
	for _, x := range a {
		for _, y := range b {
			all = append(all, x/y)
		}
	}
	slices.Sort(all)
	for k, want := range all {
		assert.InEpsilon(t, want, nthQuotient(a, b, int64(k)), 1e-12)
	}
}

func TestHolm(t *testing.T) {
	assert.InDeltaSlice(t, []float64{0.06, 0.03, 0.06}, Holm([]float64{0.04, 0.01, 0.03}), 1e-12)
}

func TestAStraySampleIsExcusedOnlyAcrossAWideGap(t *testing.T) {
	among := func(slowed ...float64) float64 {
		changes := []Ratio{Unpaired(slowed, []float64{100, 101, 102, 103, 300})}
		for range 20 {
			changes = append(changes, Unpaired([]float64{10, 10, 10, 10, 10}, []float64{10, 10, 10, 10, 10}))
		}
		return Corrected(changes)[0]
	}
	assert.Less(t, among(200, 201, 202, 203, 204), 0.05)
	assert.Greater(t, among(130, 131, 132, 133, 134), 0.05)
}

func TestThePairedEstimateIgnoresAWildRound(t *testing.T) {
	assert.InDelta(t, 2, Paired([]float64{2, 2, 2, 2, 2, 200}, []float64{1, 1, 1, 1, 1, 1}).Value, 1e-12)
}

// noise multiplies a true time. drift is shared by the two samples of a round.
type noise struct {
	sample func(*rand.Rand) float64
	drift  bool
}

func skewed(r *rand.Rand) float64 { return 1 + 0.1*r.ExpFloat64() }

func withOutliers(r *rand.Rand) float64 {
	if r.IntN(10) == 0 {
		return 2 + 3*r.Float64()
	}
	return math.Exp(0.02 * r.NormFloat64())
}

func coverage(n noise, rounds int, estimate func(a, b []float64) Ratio) float64 {
	const trials, truth = 4000, 3.0
	random := rand.New(rand.NewPCG(uint64(rounds), 1))
	a, b := make([]float64, rounds), make([]float64, rounds)
	covered := 0
	for range trials {
		speed := 1.5
		for i := range rounds {
			if n.drift {
				speed = min(2, max(1, speed+0.3*random.NormFloat64()))
			}
			a[i], b[i] = truth*speed*n.sample(random), speed*n.sample(random)
		}
		if r := estimate(a, b); r.Low <= truth && truth <= r.High {
			covered++
		}
	}
	return 100 * float64(covered) / trials
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	for name, n := range map[string]noise{
		"skewed": {skewed, false}, "outliers": {withOutliers, false},
		"drift": {skewed, true}, "drift and outliers": {withOutliers, true},
	} {
		for _, rounds := range []int{10, 30} {
			paired := coverage(n, rounds, Paired)
			t.Logf("%s, %d rounds, paired: %.1f%%", name, rounds, paired)
			assert.InDelta(t, 95.5, paired, 2.5)
			if !n.drift { // the unpaired method assumes independent samples
				unpaired := coverage(n, rounds, Unpaired)
				t.Logf("%s, %d rounds, unpaired: %.1f%%", name, rounds, unpaired)
				assert.InDelta(t, 95.5, unpaired, 2.5)
			}
		}
	}
}

func TestPairingCancelsDrift(t *testing.T) {
	other := []float64{1, 2, 1.1, 1.9, 1.5, 1.2, 1.8, 1.3, 1.7, 1.4}
	var baseline []float64
	for _, time := range other {
		baseline = append(baseline, 1.1*time)
	}
	assert.Equal(t, "1.10x [1.10, 1.10]", Paired(baseline, other).String())
	assert.InDelta(t, 2.0/1024, Paired(baseline, other).P, 1e-12)
	assert.Equal(t, Unclear, Unpaired(baseline, other).Outcome())
}

// enumeratedP tries every way to deal the values out again, and doubles the smaller tail.
func enumeratedP(a, b []float64) float64 {
	all := slices.Concat(a, b)
	wins := func(hand uint) (halves int) {
		for i, x := range all {
			for j, y := range all {
				if hand>>i&1 == 1 && hand>>j&1 == 0 {
					halves += cmp.Compare(x, y) + 1
				}
			}
		}
		return halves
	}
	seen := wins(1<<len(a) - 1)
	var atMost, atLeast, deals float64
	for hand := range uint(1) << len(all) {
		if bits.OnesCount(hand) != len(a) {
			continue
		}
		dealt := wins(hand)
		if deals++; dealt <= seen {
			atMost++
		}
		if dealt >= seen {
			atLeast++
		}
	}
	return min(1, 2*min(atMost, atLeast)/deals)
}

func TestPValuesWithTiesEqualEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		var sides [2][]float64
		kinds := 1 + random.IntN(5)
		for i := range sides {
			for range 1 + random.IntN(6) {
				sides[i] = append(sides[i], float64(1+random.IntN(kinds+i)))
			}
		}
		assert.InDelta(t, enumeratedP(sides[0], sides[1]), Unpaired(sides[0], sides[1]).P, 1e-9, sides)
	}
}

package compare

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

var tenPercent = Gate{Threshold: 0.1}

// turns is a run of two builds. Each benchmark takes 1 s in the old, and about the given time in the new.
func turns(rounds int, costs map[string]float64) *results.Run {
	builds := []results.Build{{Name: results.NewBuild}, {Name: results.OldBuild}}
	run := &results.Run{Manifest: &results.Manifest{Format: results.Format, Finished: true, Builds: builds}}
	for name, cost := range costs {
		for build, time := range map[string]float64{results.OldBuild: 1, results.NewBuild: cost} {
			series := &results.Series{Name: "Benchmark" + name, Config: map[string]string{results.BuildKey: build}, Core: core.Quiet, Values: map[string][]float64{}}
			for round := range rounds {
				series.Rounds = append(series.Rounds, round)
				series.Values[results.TimeUnit] = append(series.Values[results.TimeUnit], time+(time-1)*float64(round)/1000)
			}
			run.Series = append(run.Series, series)
		}
	}
	return run
}

func ruling(t *testing.T, run, again *results.Run) *Ruling {
	r, err := tenPercent.OfTurns(run, again)
	require.NoError(t, err)
	return r
}

func TestTheThresholdDecidesTheVerdict(t *testing.T) {
	for cost, want := range map[float64]Verdict{1.09: Unchanged, 1.11: Regression, 1 / 1.09: Unchanged, 1 / 1.11: Improvement} {
		assert.Equal(t, want, ruling(t, turns(10, map[string]float64{"A": cost}), nil).Changes[0].Verdict, cost)
	}
}

func namesOf(series []*results.Series) (names []string) {
	for _, s := range series {
		names = append(names, strings.TrimPrefix(s.Name, "Benchmark"))
	}
	return names
}

func TestAChangeOfHalfItsThresholdIsMeasuredAfresh(t *testing.T) {
	run := turns(10, map[string]float64{"Under": 1.04, "Over": 1.06, "Faster": 1 / 1.06, "Lenient": 1.2, "Strict": 1.02})
	gate := tenPercent
	for name, threshold := range map[string]float64{"Lenient": 0.5, "Strict": 0.03} {
		pattern, err := NewPattern("", name)
		require.NoError(t, err)
		gate.Allowances = append(gate.Allowances, Allowance{Pattern: pattern, Threshold: threshold})
	}
	suspects, err := gate.Suspects(run)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"Over", "Faster", "Strict"}, namesOf(suspects))

	suspects, err = gate.Suspects(turns(5, map[string]float64{"Few": 1}))
	require.NoError(t, err)
	assert.Equal(t, []string{"Few"}, namesOf(suspects))
}

func TestSignificanceIsCorrectedAndSuspectsAreJudgedAfresh(t *testing.T) {
	costs := map[string]float64{"Slower": 1.3}
	assert.Equal(t, []string{"Slower"}, ruling(t, turns(8, costs), nil).With(Regression))

	for i := range 20 {
		costs[fmt.Sprint("Same", i)] = 1
	}
	run := turns(8, costs)
	assert.ErrorContains(t, ruling(t, run, turns(8, map[string]float64{"Slower": 1.3})).Unjudged(), "could never fail: Slower")
	assert.Equal(t, []string{"Slower"}, ruling(t, run, turns(20, map[string]float64{"Slower": 1.3})).With(Regression))
	cleared := ruling(t, run, turns(20, map[string]float64{"Slower": 1.01}))
	assert.Empty(t, cleared.With(Regression))
	assert.NoError(t, cleared.Unjudged())
}

func TestOtherWorkAndOtherStatesAreNotCompared(t *testing.T) {
	run := turns(10, map[string]float64{"Reworked": 2, "Shared": 2, "Same": 1})
	for i := range run.Builds {
		run.Builds[i].Answers = map[string]string{"Reworked": fmt.Sprint(i), "Same": "7"}
	}
	run.Series[slices.IndexFunc(run.Series, func(s *results.Series) bool { return s.Name == "BenchmarkShared" })].Core = core.Shared
	r := ruling(t, run, nil)
	assert.Len(t, r.Changes, 1)
	assert.Regexp(t, "(?s)Reworked.*answer changed.*Shared.*shared for the other", r.Unjudged().Error())
}

func TestAChangeIsTakenInTheStateThatHasMostSamples(t *testing.T) {
	run := turns(6, map[string]float64{"A": 1})
	for _, series := range turns(20, map[string]float64{"A": 1.3}).Series {
		series.Core, run.Series = core.Shared, append(run.Series, series)
	}
	change := ruling(t, run, nil).Changes[0]
	assert.Equal(t, []any{Regression, core.Shared, 20}, []any{change.Verdict, change.Core, change.Samples})
}

func TestWaitingForACoreIsNoRegression(t *testing.T) {
	// stored is a run in which the array takes 10 s, and the bitboard the given wall and processor times.
	stored := func(cpuName string, wall, cpu float64) []*results.Run {
		run := runOf(cpuName, map[string]float64{"BenchmarkG/impl=array": 10, "BenchmarkG/impl=bitboard": wall})
		for i, series := range run.Series {
			series.Config = map[string]string{"cpu": cpuName}
			series.Values[results.CPUUnit] = slices.Repeat([]float64{[]float64{10, cpu}[i]}, 10)
		}
		return []*results.Run{run}
	}
	for cpuName, verdict := range map[string]Verdict{"same": Regression, "other": Changed} {
		for cpu, count := range map[float64]int{1: 0, 2: 1} {
			r, err := tenPercent.OfStored(stored("same", 1, 1), stored(cpuName, 2, cpu), nil)
			require.NoError(t, err)
			assert.Len(t, r.With(verdict), count, "%s CPU, processor time %v", cpuName, cpu)
		}
	}
}

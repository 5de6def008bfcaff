package compare

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

// runsOf makes a run of one commit for each day. A's speed-up is the day's, and those of the others hardly move.
func runsOf(speedups ...float64) (runs []*results.Run) {
	for day, speedup := range speedups {
		times := map[string]float64{"BenchmarkA/impl=array": speedup, "BenchmarkA/impl=bitboard": 1}
		for _, letter := range "BCEFGHIJK" {
			name := "Benchmark" + string(letter)
			times[name+"/impl=array"], times[name+"/impl=bitboard"] = 3*math.Pow(1.005, float64(day)), 1
		}
		run := runOf("cpu", times)
		run.Name, run.Commit, run.Rounds = "run", "abc", 10
		run.Date = time.Date(2026, 1, 1+day, 0, 0, 0, 0, time.UTC)
		runs = append(runs, run)
	}
	return runs
}

func reachOf(set *Set, workload string) float64 {
	f := set.Workload(workload).View(Plain)
	return math.Log(f.High/f.Low) / 2
}

func TestAnIntervalHasTheAllowanceUntilThereAreThreeRuns(t *testing.T) {
	for _, speedups := range [][]float64{{2}, {2, 2.2}} {
		sets := analysed(t, Options{}, runsOf(speedups...)...)
		require.Len(t, sets, len(speedups))
		assert.InDelta(t, RerunAllowance, reachOf(sets[0], "A"), 0.001)
	}
}

func TestThreeRunsMeasureTheSpread(t *testing.T) {
	runs := runsOf(2/1.1, 2, 2*1.1)
	runs[1].Series = append(runs[1].Series, runOf("cpu", map[string]float64{"BenchmarkD/impl=array": 2, "BenchmarkD/impl=bitboard": 1}).Series...)
	sets := analysed(t, Options{}, runs...)
	require.Len(t, sets, 1)
	assert.Same(t, runs[1], sets[0].Runs[0], "the fullest run gives the figure")
	assert.InEpsilon(t, 2, sets[0].Workload("A").View(Plain).Value, 0.003)
	assert.InDelta(t, 2*math.Log(1.1), reachOf(sets[0], "A"), 0.001)
	assert.InDelta(t, 0.01, reachOf(sets[0], "B"), 0.001)
	assert.InDelta(t, RerunAllowance, reachOf(sets[0], "D"), 0.001, "which one run alone has")
	assert.Len(t, NewHistory(sets).Track(sets[0].Workload("A"), Best), 3)
	assert.Empty(t, sets[0].Warnings())
}

func TestOfEquallyFullRunsTheQuietOneGivesTheFigure(t *testing.T) {
	runs := runsOf(2, 2, 2)
	for i, run := range runs {
		run.Catalog = results.Catalog{{ID: "A", Benchmark: "BenchmarkA", Headline: true}}
		for _, series := range run.Series {
			series.Core = []core.State{core.Shared, core.Quiet, core.Shared}[i]
		}
	}
	assert.Same(t, runs[1], analysed(t, Options{}, runs...)[0].Runs[0])
}

func TestAFigureThatRepeatsByLuckHasTheTypicalSpread(t *testing.T) {
	assert.InDelta(t, 0.01, reachOf(analysed(t, Options{}, runsOf(2, 2, 2)...)[0], "A"), 0.001)
}

func TestAFewRowsThatRepeatKeepTheAllowance(t *testing.T) {
	runs := runsOf(2, 2, 2)
	for _, run := range runs {
		run.Series = run.Series[:4]
	}
	assert.InDelta(t, RerunAllowance, reachOf(analysed(t, Options{}, runs...)[0], "A"), 0.001)
}

func TestOnlyWholeRunsOfOneCodeAndCPUAreReruns(t *testing.T) {
	for name, change := range map[string]func(*results.Run){
		"another commit": func(r *results.Run) { r.Commit = "def" },
		"another CPU":    func(r *results.Run) { r.CPU = "other" },
		"other flags":    func(r *results.Run) { r.GOAMD64 = "v3" },
		"unfinished":     func(r *results.Run) { r.Finished = false },
		"a copy":         func(r *results.Run) { r.Date = r.Date.AddDate(0, 0, -1) },
	} {
		runs := runsOf(2, 2, 2)
		change(runs[2])
		assert.Len(t, analysed(t, Options{}, runs...), 3, name)
	}
	runs := runsOf(2, 2, 2)
	for _, run := range runs {
		run.Dirty = true
	}
	assert.Len(t, analysed(t, Options{}, runs...), 3, "dirty trees may differ")
}

func TestWorkThatOnlyARerunHasIsNotLeftOutInSilence(t *testing.T) {
	runs := runsOf(2, 2, 2)
	runs[2].Series[0].Name, runs[2].Series[1].Name = "BenchmarkZ/impl=array", "BenchmarkZ/impl=bitboard"
	assert.Contains(t, AllWarnings(analysed(t, Options{}, runs...))[0], "lacks some of its workloads")
}

package render

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

// cubeRun is the reference run's cube/win, in the default build alone.
func cubeRun(t *testing.T) *results.Run {
	run := referenceRun(t)
	run.Series = slices.DeleteFunc(run.Series, func(s *results.Series) bool {
		return !strings.HasPrefix(s.Name, "BenchmarkCube/op=win/") || !slices.Contains([]string{"", results.DefaultBuild}, s.Config[results.BuildKey])
	})
	run.Builds, run.Costs = run.Builds[:1], results.Costs{}
	return run
}

func TestASpeedUpIsTheProductOfItsCauses(t *testing.T) {
	run := cubeRun(t)
	run.Counts = map[string]results.Counts{
		"cube/win/impl=array":          {Events: results.Events{Instructions: 4000, Branches: 900, Mispredicts: 20, Loads: 300, Stores: 10}, Items: 10},
		"cube/win/impl=bitboard-plain": {Events: results.Events{Instructions: 500}, Items: 10},
	}
	run.NotCounted = "the disk was full"
	set := analysed(t, run)[0]
	text, err := Explain([]*compare.Set{set}, "cube/win", false)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)array .* 400 │ +90.0 │ +2.00 │ +30.0 │ +1.00 .*not measured: the disk was full.*8.00x fewer.*simulated.*array/cube/board.go`, string(text))

	text, err = Explain([]*compare.Set{set}, "cube/win", true)
	require.NoError(t, err)
	var e report
	require.NoError(t, json.Unmarshal(text, &e))
	plain := e.Comparisons[0]
	for _, c := range e.Comparisons {
		if slices.Contains(c.Views, compare.Plain) {
			plain = c
		}
	}
	assert.InDelta(t, 8, plain.FewerInstructions, 1e-9)
	assert.InDelta(t, plain.Speedup, 8*plain.FasterInstructions, 1e-9)
	assert.Contains(t, reportOf(t, []*compare.Set{set}, "csv"), ",400,90,2,30,1,,,50,0,0,0,0,,,sec/op,")
}

func TestBuildsStandSideBySideAndTheDefaultIsCited(t *testing.T) {
	run := cubeRun(t)
	alone := analysed(t, run)[0]
	run.Builds = append(run.Builds, results.Build{Name: "v3", Code: run.Builds[0].Code})
	run.BuildsNotMeasured = map[string]string{"pgo": "of some reason"}
	for _, series := range run.Series {
		faster := *series
		faster.Config, faster.Values = maps.Clone(series.Config), map[string][]float64{}
		faster.Config[results.BuildKey] = "v3"
		for unit, values := range series.Values {
			for _, value := range values {
				if strings.Contains(series.Name, "bitboard") && strings.HasSuffix(unit, "/op") {
					value /= 2
				}
				faster.Values[unit] = append(faster.Values[unit], value)
			}
		}
		run.Series = append([]*results.Series{&faster}, run.Series...)
	}
	sets := analysed(t, run)
	require.Len(t, sets, 1)

	var document report
	require.NoError(t, json.Unmarshal([]byte(reportOf(t, sets, "json")), &document))
	plain := map[string]float64{}
	for _, c := range document.Comparisons {
		if slices.Contains(c.Views, compare.Plain) {
			plain[c.Build] = c.Speedup
		}
	}
	want := alone.Workload("cube/win").View(compare.Plain).Value
	assert.InDeltaMapValues(t, map[string]float64{"default": want, "v3": 2 * want}, plain, 1e-9)
	assert.Regexp(t, `(?s)\| +default \| +v3 \|.*The build pgo is not measured: of some reason`, reportOf(t, sets, "markdown"))

	before, err := Cite([]*compare.Set{alone}, "cube/win")
	require.NoError(t, err)
	after, err := Cite(sets, "cube/win")
	require.NoError(t, err)
	assert.Equal(t, before.Sentence, after.Sentence)

	// Only the default build found a quiet core, so the row shows every build on a shared one.
	run.Series = slices.DeleteFunc(run.Series, func(s *results.Series) bool { return s.Core != core.Quiet })
	for _, series := range run.Series {
		shared := *series
		if shared.Core = core.Shared; series.Config[results.BuildKey] == "v3" {
			*series = shared
		} else {
			run.Series = append(run.Series, &shared)
		}
	}
	for _, cell := range viewByBuild(compare.Plain)(analysed(t, run)[0]).Rows[0][1:] {
		assert.Contains(t, cell.Text, "(shared)")
	}
}

func TestValgrindLeavesOutAVX512AndCountsTheRest(t *testing.T) {
	text, err := Explain(analysed(t, referenceRun(t)), "othello/solve", false)
	require.NoError(t, err)
	assert.Regexp(t, `array-avx512 +│[^│]+│ not measured │`, string(text))
	assert.Regexp(t, `bitboard-avx2 +│[^│]+│ +\d+ │`, string(text))
	assert.Contains(t, string(text), "The other counts are not measured: Valgrind cannot run AVX-512.")
}

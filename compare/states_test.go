package compare

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

// inStates is a run of 12 rounds in which the ratio is 3 on a shared core, and 2 in some quiet rounds.
func inStates(t *testing.T, quietRounds int) string {
	folder, err := results.Create(t.TempDir(), &results.Manifest{Format: results.Format, Rounds: 12, RoundsDone: 12, Layouts: 12, Finished: true})
	require.NoError(t, err)
	const lines = "core: %s\nBenchmarkA/impl=array-2 1 %d ns/op\nBenchmarkA/impl=bitboard-2 1 %d ns/op\n"
	for round := range 12 {
		require.NoError(t, folder.SaveRound(round, fmt.Appendf(nil, lines, core.Shared, 3*(1600+round), 1600+round)))
	}
	for round := range quietRounds {
		require.NoError(t, folder.SaveRound(11-round, fmt.Appendf(nil, lines, core.Quiet, 2*(1000+round), 1000+round)))
	}
	require.NoError(t, folder.Close())
	return folder.Dir
}

func tableOf(t *testing.T, path string, options Options) *Workload {
	runs, err := results.Load(path)
	require.NoError(t, err)
	return analysed(t, options, runs...)[0].Workloads[0]
}

func TestAFigureHasOneStateAndTheQuietOneIfItCan(t *testing.T) {
	for _, c := range []struct {
		quietRounds int
		asked       core.State
		want        string
		samples     int
	}{
		{0, "", "3.00x [2.91, 3.09] (shared)", 12}, {5, "", "3.00x [2.91, 3.09] (shared)", 12},
		{6, "", "2.00x [1.94, 2.06]", 6}, {12, core.Shared, "3.00x [2.91, 3.09] (shared)", 12},
	} {
		table := tableOf(t, inStates(t, c.quietRounds), Options{Core: c.asked})
		plain := table.View(Plain)
		assert.Equal(t, []any{c.want, c.samples, true}, []any{plain.String(), plain.Samples, plain.Paired})
		assert.InEpsilon(t, plain.Value, table.Rows[0].Median/table.Rows[1].Median, 1e-9)
	}
}

func TestBenchstatKeepsTheStatesApartAndHasOurMedians(t *testing.T) {
	dir := inStates(t, 7)
	theirs := slices.DeleteFunc(benchstatCSV(t, filepath.Join(dir, results.ResultsFile)), func(record []string) bool { return record[0] != "A-2" })
	for i, state := range []core.State{core.Quiet, core.Shared} {
		require.Len(t, theirs, 2)
		for j, row := range tableOf(t, dir, Options{Core: state}).Rows {
			median, err := strconv.ParseFloat(theirs[i][1+2*j], 64)
			require.NoError(t, err)
			assert.InEpsilon(t, median, row.Median, 1e-12)
		}
	}
}

func TestGoTestsMetricKeepsTheStatesApart(t *testing.T) {
	lines := func(impl string, count, time, quiet int) string {
		return strings.Repeat(fmt.Sprintf("BenchmarkA/impl=%s-2 1 %d ns/op %d quiet\n", impl, time, quiet), count)
	}
	table := tableOf(t, saved(t, lines("array", 6, 20, 1)+lines("array", 9, 48, 0)+lines("bitboard", 7, 10, 1)+lines("other", 9, 16, 0)), Options{})
	assert.Equal(t, []any{2.0, core.Quiet}, []any{math.Round(table.View(Plain).Value), table.View(Plain).Core})
	assert.Equal(t, "3.00x [2.91, 3.09] (shared)", table.Speedup(table.Row("other")).String())
	assert.Equal(t, "never timed in the same state of the core", Between(table.Row("bitboard"), table.Row("other")).String())
}

func TestRoundsThatShareALayoutCountOnce(t *testing.T) {
	runs, err := results.Load(inStates(t, 12), "")
	require.NoError(t, err)
	for layouts, want := range map[int]int{12: 12, 6: 6, 1: 12} {
		runs[0].Layouts = layouts
		assert.Equal(t, want, analysed(t, Options{}, runs...)[0].Workloads[0].View(Plain).Samples, layouts)
	}
}

func TestAnotherBuildOrChipIsNoShard(t *testing.T) {
	for _, change := range []func(*results.Machine){func(m *results.Machine) { m.Settings = "-gcflags=-N" }, func(m *results.Machine) { m.Model = 17 }} {
		a, b := runOf("cpu", map[string]float64{"BenchmarkA/impl=array": 1}), runOf("cpu", map[string]float64{"BenchmarkB/impl=array": 1})
		require.Len(t, analysed(t, Options{}, a, b), 1)
		change(&b.Machine)
		assert.Len(t, analysed(t, Options{}, a, b), 2)
	}
}

func TestTheFamilyIsTheCatalogues(t *testing.T) {
	run := runOf("cpu", map[string]float64{"BenchmarkG/impl=array": 8, "BenchmarkG/impl=bitboard": 4, "BenchmarkG/impl=magic": 2})
	run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Impls: []results.Impl{{Name: "magic", Family: "bitboard"}}}}
	assert.Equal(t, "magic", analysed(t, Options{}, run)[0].Workload("g").View(Best).Other.Name)
}

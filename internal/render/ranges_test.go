package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/stats"
)

func TestARangeNeitherRunsBackwardsNorInventsADirection(t *testing.T) {
	within := func(value, share float64) *compare.Figure {
		return &compare.Figure{Ratio: stats.Ratio{Value: value, Low: value * (1 - share), High: value * (1 + share)}}
	}
	for want, ratios := range map[string]compare.Track{
		"1.7x faster":                  {within(1.73, 0.01), within(1.745, 0.1)},
		"1.8x faster":                  {within(1.76, 0.1), within(1.77, 0.01)},
		"1.7x slower":                  {within(1/1.73, 0.01), within(1/1.745, 0.1)},
		"1.73x to 1.9x faster":         {within(1.73, 0.01), within(1.9, 0.1)},
		"2.00x slower to 2.00x faster": {within(0.5, 0.01), within(2, 0.01)},
		"not clearly faster or slower": {within(0.99, 0.05), within(1.01, 0.05)},
		"1.09x faster (no clear difference in 1 of 2 runs)": {within(1.09, 0.01), within(1.12, 0.2)},
	} {
		assert.Equal(t, want, rangeText(ratios)+bracketed(levelText(ratios, "run")))
	}
}

func TestVectorWorksAsBestDoes(t *testing.T) {
	x := NewExcerpter(analysed(t, referenceRun(t)))
	for marker, want := range map[string]string{
		"life vector":         ` \(AVX-512\)$`,
		"phrase life vector":  `faster than the AVX-512 array \(95%`,
		"time life vector":    `per cell \(.* for the AVX-512 array\)$`,
		"range life vector":   `faster \(AVX-512\)$`,
		"sentence life":       `the best bitboard is .*, and the AVX-512 bitboard is`,
		"table life":          `Vector against vector`,
		"table builds/vector": `running Life`,
		"cube vector":         `^error: cube/solve has no comparison "vector"`,
	} {
		assert.Regexp(t, want, excerptOf(x, marker), marker)
	}
}

func TestATableInAPaperExplainsItself(t *testing.T) {
	sets := analysed(t, referenceRun(t))
	probes, err := OneTable(sets, "hash-probes", "latex", "", "")
	require.NoError(t, err)
	assert.Contains(t, string(probes), "the hash? Slots inspected per insert")

	gains, err := OneTable(sets, "builds/gains", "latex", "", "")
	require.NoError(t, err)
	assert.Contains(t, string(gains), "Continued.")
	assert.Equal(t, 1, strings.Count(string(gains), `\label`))
	assert.Equal(t, len(gainsByBuild(sets[0]).Rows), strings.Count(string(gains), " \\\\\n")-strings.Count(string(gains), `\toprule`))
}

func TestABuildThatAllocatesIsNamed(t *testing.T) {
	run := runWith("cpu", 1, 2)
	set, other := analysed(t, runWith("cpu", 1, 2))[0], analysed(t, run)[0]
	other.Build, set.OtherBuilds = "pgo", []*compare.Set{other}
	assert.Empty(t, allocationsByBuild(set))
	run.Series[0].Values["allocs/op"] = []float64{3}
	assert.Equal(t, "In the build pgo, the times of array in playing g0 include allocations on the heap.", allocationsByBuild(set))
}

func TestARangeSaysWhatHoldsOfOnlySomeRuns(t *testing.T) {
	sets := analysed(t, runWith("a", 1, 2), runWith("b", 2, 2))
	track := compare.NewHistory(sets).Track(sets[0].Workloads[0], compare.Best)
	require.Len(t, track, 2)
	assert.NotContains(t, rangeClause(track), "(")
	track[0].Core = core.Shared
	assert.Contains(t, rangeClause(track), "(on a shared core in 1 of 2 runs)")
	track[1].Core = core.Shared
	assert.Contains(t, rangeClause(track), "(on a shared core)")
}

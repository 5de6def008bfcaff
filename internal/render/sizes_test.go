package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

func TestAllSizesOfAChartAreInOneState(t *testing.T) {
	run := referenceRun(t)
	run.Series = slices.DeleteFunc(run.Series, func(s *results.Series) bool {
		return !strings.HasPrefix(s.Name, "BenchmarkLife/") || s.Core != core.Shared
	})
	for i, w := range run.Catalog {
		run.Catalog[i].Cells = map[string]int{"life/step/size=1024": 1 << 20, "life/step/size=4096": 1 << 24}[w.ID]
	}
	shared := analysed(t, run)[0]
	// One size gains quiet samples, each implementation's scaled by its own factor, so that any use of them shows.
	for _, series := range run.Series {
		if strings.Contains(series.Name, "size=1024/impl") {
			quiet := *series
			quiet.Core, quiet.Values = core.Quiet, map[string][]float64{}
			for unit, values := range series.Values {
				for _, value := range values {
					quiet.Values[unit] = append(quiet.Values[unit], value*float64(len(series.Name)))
				}
			}
			run.Series = append(run.Series, &quiet)
		}
	}
	mixed := analysed(t, run)[0]
	require.Equal(t, core.Quiet, mixed.Workload("life/step/size=1024").Rows[0].Core)
	require.Equal(t, core.Shared, mixed.Workload("life/step/size=4096").Rows[0].Core)

	assert.Equal(t, claims.Plots[0].Of(shared), claims.Plots[0].Of(mixed))
	require.NotNil(t, viewsBySize(shared))
	assert.Equal(t, viewsBySize(shared), viewsBySize(mixed))
}

package claims

import (
	"fmt"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/port"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// liveSet has the names, metrics and evidence of a standard run of today's games, with made-up times.
func liveSet(t *testing.T) *compare.Set {
	games, err := bench.Games()
	require.NoError(t, err)
	manifest := &results.Manifest{Catalog: measure.Catalog(games), Evidence: results.Evidence{Facts: map[string]float64{}, Curves: map[string][][2]float64{}}}
	run := &results.Run{Manifest: manifest}
	for _, game := range games {
		evidence := game.Evidence(suite.Glance)
		maps.Copy(manifest.Facts, evidence.Facts)
		maps.Copy(manifest.Curves, evidence.Curves)
		for _, w := range game.Workloads {
			if w.PublishOnly {
				continue
			}
			for _, v := range suite.Entries(w) {
				values := map[string][]float64{results.TimeUnit: {1}, w.Unit + "/s": {1}}
				if v.Name == "bitboard" && game.Name == "connect4" { // the only metrics that a claim reads
					task, err := v.Task()
					require.NoError(t, err)
					timing.Once(task, 0)
					for unit, value := range task.Metrics() {
						values[unit] = []float64{value}
					}
				}
				run.Series = append(run.Series, &results.Series{Name: w.Benchmark() + "/impl=" + v.Name, Core: core.Unknown, Values: values})
			}
		}
	}
	for _, board := range port.Boards("java", "life") {
		run.Series = append(run.Series, &results.Series{
			Name: "BenchmarkLife/op=soups/impl=" + board.Impl, Config: map[string]string{results.PortKey: "java"},
			Core: core.Unknown, Values: map[string][]float64{results.TimeUnit: {1}},
		})
	}
	sets, err := compare.Analyse([]*results.Run{run}, compare.Options{})
	require.NoError(t, err)
	return sets[0]
}

func TestClaimsNameOnlyWhatTheLiveCatalogueHas(t *testing.T) {
	live, reference := liveSet(t), referenceWith(t, nil, nil)
	for _, article := range articles() {
		for _, c := range article.claims {
			for _, s := range c.rule.subjects {
				assert.NotNil(t, s.in(live), "%s names %s on %s", c.id, s.impl, s.workload)
			}
			for _, key := range c.rule.facts {
				assert.Contains(t, live.Facts, key, c.id)
			}
			found := c.rule.judge(live)
			assert.NotEqual(t, NotMeasured, found.verdict, "%s: %s", c.id, found.evidence)
		}
	}

	// An exhibit or a plot leaves out in silence what it cannot find.
	for _, exhibit := range Exhibits {
		assert.GreaterOrEqual(t, len(exhibit.Of(live).Rows), max(1, len(exhibit.Of(reference).Rows)), exhibit.Name)
		assert.NotContains(t, fmt.Sprint(exhibit.Of(live).Rows), "not measured", exhibit.Name)
	}
	for _, plot := range Plots {
		assert.NotEmpty(t, plot.Of(live).Lines, plot.Name)
	}
}

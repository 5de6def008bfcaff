package measure

import (
	"context"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// failing is a port whose bitboard for one operation crashes after some time.
type failing struct{ *simulation }

func (f failing) turn(ctx context.Context, s *subject, v visit, level float64) (taken, probed, error) {
	if s.id() == "g/cheap/impl=bitboard" && f.clock > 3*time.Second {
		return taken{}, probed{}, errors.New("it crashed")
	}
	return f.simulation.turn(ctx, s, v, level)
}

func TestAPortThatFailsLateLosesItsFigureAndNoOtherDoes(t *testing.T) {
	catalogIn := func(language string) (catalog results.Catalog) {
		for _, op := range []string{"cheap", "headline"} {
			catalog = append(catalog, results.Workload{ID: "g/" + op, Benchmark: "BenchmarkG/op=" + op, Game: "g", Op: op, Impls: []results.Impl{
				{Name: "array", Family: "array", Language: language}, {Name: "bitboard", Family: "bitboard", Language: language},
			}})
		}
		return catalog
	}
	inGo, inC := simulate(always(true)), simulate(always(true))
	native := results.Build{Name: "native", Port: results.Port{Language: "c", Catalog: catalogIn("c")}}
	folder, err := results.Create(t.TempDir(), &results.Manifest{
		Format: results.Format, Rounds: 10, Layouts: 10, Catalog: catalogIn(""), Builds: []results.Build{{Name: results.DefaultBuild}, native},
		NotMeasured: map[string]string{}, Tools: map[string]string{},
	})
	require.NoError(t, err)
	cited, port := &build{Build: folder.Manifest.Builds[0], executor: inGo}, &build{Build: native, executor: failing{inC}, worker: new(worker)}
	s := &session{builds: []*build{cited, port}, log: io.Discard, now: func() time.Duration { return inGo.clock + inC.clock }}
	inC.passes["headline"] = 200 * time.Millisecond
	plan, err := NewPlan(Options{Selection: results.Selection{Preset: "quick"}})
	require.NoError(t, err)
	groups := acrossImpls(append(cited.subjects(catalogIn("")), port.subjects(native.Catalog)...), cited)
	require.NoError(t, errors.Join(s.measure(t.Context(), folder, plan, groups, stats.MinSamples, true), folder.Close()))
	require.Len(t, s.failures, 1)
	assert.Equal(t, "g/cheap/impl=bitboard (build c/native)", s.failures[0].name)

	runs, err := results.Load(folder.Dir)
	require.NoError(t, err)
	sets, err := compare.Analyse(runs, compare.Options{})
	require.NoError(t, err)
	require.Len(t, sets, 1)
	stored, err := sets[0].In("c/native")
	require.NoError(t, err)
	assert.Equal(t, quietFigure, sets[0].Workload("g/cheap").View(compare.Plain).String())
	assert.Equal(t, quietFigure, stored.Workload("g/headline").View(compare.Plain).String())
	assert.Len(t, stored.Workload("g/cheap").Row("array").Values, 10)
	assert.Nil(t, stored.Workload("g/cheap").Row("bitboard"))
	assert.Len(t, runs[0].Series, 10, "its earlier samples stay in the file")
}

func TestTheLanguagesOfAPlan(t *testing.T) {
	plan := func(preset string, languages ...string) Plan {
		p, err := NewPlan(Options{Selection: results.Selection{Preset: preset, Languages: languages}})
		require.NoError(t, err)
		return p
	}
	assert.Equal(t, []string{"go"}, plan("standard").Languages)
	assert.Equal(t, []string{"go", "c", "python"}, plan("quick", "Python", " c").Languages)
	assert.Equal(t, []string{"go", "c", "java", "javascript", "python"}, plan("publish").Languages)
	assert.Equal(t, []string{"go"}, plan("publish", "go").Languages)
	assert.LessOrEqual(t, plan("standard", "all").TimeLimit-plan("standard").TimeLimit, 2*time.Minute)
}

package port

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/ports"
	"github.com/boardbench/boardbench/suite"
)

// sourcesOf lists a language's files for a workload.
func sourcesOf(language, game string, w suite.Workload[any]) (sources []string) {
	for _, board := range Boards(language, game) {
		sources = append(sources, board.Source)
	}
	for _, entry := range suite.Entries(w) {
		if entry.Language == language {
			sources = append(sources, entry.Source)
		}
	}
	return sources
}

func TestEachPortAgreesWithGo(t *testing.T) {
	games, err := bench.Games()
	require.NoError(t, err)
	for _, build := range ports.Builds {
		t.Run(build.Title, func(t *testing.T) {
			t.Parallel()
			dir, tested := t.TempDir(), 0
			build.HasJIT = false // its speed is not wanted
			for _, game := range games {
				for _, w := range game.Workloads {
					if w.Cases == nil {
						continue
					}
					for _, source := range sourcesOf(build.Language, game.Name, w) {
						program, err := Start(t.Context(), build, source, dir, os.Stderr)
						if errors.Is(err, ErrMissing) {
							t.Skip(err)
						}
						require.NoError(t, err, source)
						if tested == 0 {
							tool, err := program.Tool(t.Context())
							require.NoError(t, err)
							assert.Regexp(t, `\d\.\d`, tool)
						}
						task := NewTask(program, w.Cases, min(build.Share, 8))
						assert.Positive(t, timing.OnceInParts(task.Task, 0, warmUpParts), source)
						assert.NoError(t, task.Err, source)
						assert.Positive(t, task.Items())
						_ = program.Stop()
						tested++
					}
				}
			}
			assert.GreaterOrEqual(t, tested, 2)
		})
	}
}

// A port could pass with a constant if they did not.
func TestTheResultsOfCasesVary(t *testing.T) {
	games, err := bench.Games()
	require.NoError(t, err)
	for _, game := range games {
		for _, w := range game.Workloads {
			if w.Cases == nil {
				continue
			}
			cases, inputs, results := w.Cases(0), map[string]bool{}, map[string]bool{}
			for _, c := range cases {
				inputs[c.Input], results[c.Result] = true, true
			}
			assert.Len(t, inputs, len(cases), w.ID())
			assert.Greater(t, len(results), 50, w.ID())
		}
	}
}

func TestBoardsAreFoundByTheirNames(t *testing.T) {
	for language, want := range map[string]string{
		"java": "array bitboard bitboard-layers", "python": "array bitboard bitboard-bigint", "cpp": "",
	} {
		var impls []string
		for _, board := range Boards(language, "life") {
			impls = append(impls, board.Impl)
			assert.Regexp(t, `^[A-Z].*\.$`, board.About)
		}
		assert.Equal(t, want, strings.Join(impls, " "))
	}
	assert.Empty(t, Boards("cpp", "tenten"), "which has no file named bitboard")
}

func TestAWarmUpLastsUntilTheGainsHaveStopped(t *testing.T) {
	const ms = time.Millisecond
	steadyAt := func(pass func(now time.Duration) time.Duration) (now time.Duration) {
		for watch := new(steadiness); !watch.isSteady(now, pass(now)); {
			now += 10 * ms
		}
		return now
	}
	assert.Equal(t, 200*ms, steadyAt(func(time.Duration) time.Duration { return ms }))
	assert.Equal(t, 3000*ms, steadyAt(func(now time.Duration) time.Duration {
		return time.Second >> (min(now, 2000*ms) / (100 * ms))
	}), "a compiler that goes on gaining for two seconds")
	assert.Greater(t, steadyAt(func(now time.Duration) time.Duration { return 1 << 62 >> (now / (190 * ms)) }), longestWarmUp)
}

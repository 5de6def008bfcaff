package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryVariantRepeatsTheArraysAnswerWithoutAllocating(t *testing.T) {
	for _, game := range Games() {
		for _, w := range game.Workloads {
			t.Run(w.ID(), func(t *testing.T) {
				want := w.Variants[0].Checksum()
				require.NotZero(t, want)
				for _, v := range w.Variants {
					task := v.prepare()
					allocations := testing.AllocsPerRun(2, task.once)
					assert.Equal(t, want, task.checksum(), v.Impl)
					assert.Positive(t, task.items(), v.Impl)
					assert.Zero(t, allocations, v.Impl)
				}
			})
		}
	}
}

func TestEveryWorkloadIsDescribed(t *testing.T) {
	benchmarks, err := os.ReadFile("bench_test.go")
	require.NoError(t, err)
	for _, game := range Games() {
		headlines := 0
		for _, w := range game.Workloads {
			function, _, _ := strings.Cut(w.Benchmark(), "/")
			assert.Contains(t, string(benchmarks), "func "+function+"(")
			assert.NotEmpty(t, w.About, w.ID())
			var impls []string
			for _, v := range w.Variants {
				impls = append(impls, v.Impl)
				assert.NotEmpty(t, v.About, "%s %s", w.ID(), v.Impl)
				assert.FileExists(t, filepath.Join("..", v.Source), "%s %s", w.ID(), v.Impl)
			}
			assert.Equal(t, "array", impls[0], w.ID())
			assert.Contains(t, impls, "bitboard", w.ID())
			if w.Article[0] != "" {
				assert.Subset(t, impls, w.Article[:], w.ID())
			}
			if w.Headline {
				headlines++
			}
		}
		assert.Equal(t, 1, headlines, game.Name)
	}
}

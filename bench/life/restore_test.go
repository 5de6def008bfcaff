package life

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/internal/stats"
)

func TestRestoreCopiesEveryPiece(t *testing.T) {
	for _, length := range []int{0, 1, 2047, 2048, 2049, 5000} {
		cells, saved := make([]uint64, length), make([]uint64, length)
		for i := range saved {
			saved[i] = uint64(i + 1)
		}
		life.Restore(cells, saved)
		assert.True(t, slices.Equal(saved, cells), length)
	}
}

// BenchmarkFirstPassAfterARestore reports its time over that of the pass which follows.
// Much above 1, the workloads charge that implementation for the restore.
func BenchmarkFirstPassAfterARestore(b *testing.B) {
	const size, generations = 1024, 8
	for _, impl := range testkit.Available(impls()) {
		if impl.OtherWork { // whose time depends on the generation
			continue
		}
		b.Run(fmt.Sprint("impl=", impl.Name), func(b *testing.B) {
			grid := impl.Kit.New(life.Bounds{Width: size, Height: size, Torus: true}, life.Conway())
			grid.Load(life.Soup(size, size, 50, 1))
			restore := grid.Snapshot()
			pass := func() float64 {
				start := time.Now()
				grid.Step(generations, 1)
				return time.Since(start).Seconds()
			}
			var ratios []float64
			for b.Loop() {
				restore()
				first := pass()
				ratios = append(ratios, first/pass())
			}
			b.ReportMetric(stats.Summarise(ratios).Median, "first/second")
		})
	}
}

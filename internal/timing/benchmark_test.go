//go:build linux

package timing

import (
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/suite"
)

func setFlag(t *testing.T, name, value string) {
	was := flag.Lookup(name).Value.String()
	require.NoError(t, flag.Set(name, value))
	t.Cleanup(func() { assert.NoError(t, flag.Set(name, was)) })
}

func benchmarkOf(t *testing.T, reset, run func()) map[string]float64 {
	setFlag(t, "test.benchtime", "2x")
	series := &Series{gauge: newGauge(), began: time.Now(), patience: time.Millisecond}
	task := suite.Task{
		Reset: func(edition uint64) {
			if edition != 0 {
				reset()
			}
		},
		Run:   func(suite.Laps) { run() },
		Items: func() int64 { return 1 }, Checksum: func() uint64 { return 1 }, Metrics: func() map[string]float64 { return nil },
	}
	return testing.Benchmark(func(b *testing.B) { series.Benchmark(b, task, "boards") }).Extra
}

func TestWorkThatAlwaysWaitsForTheCPUHasNoTime(t *testing.T) {
	metrics := benchmarkOf(t, func() {}, func() { time.Sleep(time.Millisecond) })
	assert.Equal(t, map[string]float64{"ns/op": 0, core.Untimed: 1}, metrics)
}

func TestAProfileSkipsTheShufflesThatWouldFillIt(t *testing.T) {
	setFlag(t, "test.cpuprofile", "asked")
	shuffles, passes := 0, 0
	nap := func(count *int) func() { return func() { *count++; time.Sleep(time.Millisecond) } }
	assert.Equal(t, 1.0, benchmarkOf(t, nap(&shuffles), nap(&passes))[core.Untimed])
	assert.Less(t, shuffles, passes)
}

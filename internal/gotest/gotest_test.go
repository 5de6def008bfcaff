package gotest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestResultsAreFoundAmongWhatABenchmarkPrints(t *testing.T) {
	const figures = "     100\t         0.2500 ns/op\t  12.00 MB/s\t 3.000 hits/op\t      16 B/op\t       1 allocs/op\n"
	for name, text := range map[string]string{
		"alone":        "BenchmarkA/n=(1)-2   \t" + figures,
		"between":      "BenchmarkA/n=(1)-2\tloading\n5 ns/op\n..." + figures,
		"before":       "warming upBenchmarkA/n=(1)-2 \t" + figures,
		"at length":    "BenchmarkA/n=(1)-2\t" + strings.Repeat("x", 1<<20) + figures,
		"from Windows": "BenchmarkA/n=(1)-2\t" + strings.ReplaceAll(figures, "\n", "\r\n"),
	} {
		out := &stream{transcript: new(transcript)}
		for len(text) > 0 { // in pieces that end anywhere
			n := min(len(text), 7+len(text)/3)
			fmt.Fprint(out, text[:n])
			text = text[n:]
		}
		assert.Equal(t, []Result{{Name: "BenchmarkA/n=(1)-2", Iterations: 100, Metrics: map[string]float64{
			"ns/op": 0.25, "MB/s": 12, "hits/op": 3, "B/op": 16, "allocs/op": 1,
		}}}, out.Results, name)
	}
}

func TestATurnIsShortUnlessThatWouldHideSomething(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		paces             []Pace
		iterations, count int
	}{
		"no garbage":         {[]Pace{{Iteration: 100}}, 20_000, 3},
		"little garbage":     {[]Pace{{Iteration: 100, Garbage: 4}}, 20_000, 3},
		"garbage":            {[]Pace{{Iteration: 100, Garbage: 64, HeapGoal: 4 << 20}}, 314_572, 1},
		"on one side":        {[]Pace{{Iteration: 100}, {Iteration: 100, Garbage: 64}}, 314_572, 1},
		"a large heap":       {[]Pace{{Iteration: 100, Garbage: 64, HeapGoal: 80 << 20}}, 3_145_728, 1},
		"a huge heap":        {[]Pace{{Iteration: 100, Garbage: 64, HeapGoal: 8 << 30}}, 10_000_000, 1},
		"a second each":      {[]Pace{{Iteration: 1e9}}, 1, 1},
		"a long set-up":      {[]Pace{{Iteration: 100, SetUp: 3000 * ms}}, 2_500_000, 1},
		"one side far worse": {[]Pace{{Iteration: 1}, {Iteration: 1e6}}, 1000, 1},
	} {
		turn := TurnFor(c.paces...)
		assert.Equal(t, [2]int{c.iterations, c.count}, [2]int{turn.Iterations, turn.Count}, name)
	}
}

func TestAPaceIsFoundWithoutALongRun(t *testing.T) {
	const us, ms = time.Microsecond, time.Millisecond
	for name, c := range map[string]struct{ setUp, timed, untimed time.Duration }{
		"quick":          {3 * ms, 2, 0},
		"a long set-up":  {3000 * ms, 100, 0},
		"mostly untimed": {3 * ms, 100, 300 * us},
		"slow, untimed":  {3 * ms, 100, 1000 * ms},
		"with no time":   {3 * ms, 0, 5 * ms},
		"a second each":  {3 * ms, 1000 * ms, 0},
	} {
		var pace Pace
		for iterations := 1; ; iterations = pace.after(iterations) {
			took := c.setUp + time.Duration(iterations)*(c.timed+c.untimed)
			require.Less(t, took, 10*time.Second, name)
			if pace.learn(Output{Results: []Result{{Metrics: map[string]float64{"ns/op": float64(c.timed)}}}}, iterations, took) {
				break
			}
		}
		assert.InEpsilon(t, float64(c.timed+c.untimed), pace.Iteration, 0.5, name)
	}
}

func TestTurnsAreSummedUp(t *testing.T) {
	var turns []Result
	for i, time := range []float64{1, 1, 8} {
		turns = append(turns, Result{Metrics: map[string]float64{"ns/op": time, "MB/s": 8 / time, "allocs/op": float64(i * i)}})
	}
	assert.InDeltaMapValues(t, map[string]float64{"ns/op": 2, "MB/s": 4, "allocs/op": 1}, Typical(turns), 1e-9)
}

// Package timing times one task, for both the worker and go test -bench.
package timing

import (
	"math"
	"runtime"
	"time"

	"github.com/boardbench/boardbench/suite"
)

// CPUUnit is the unit of processor time in a benchmark's line.
const CPUUnit = "cpu-ns/op"

// whole is the Laps of a run that is timed in one piece.
type whole struct{ wall, cpu time.Duration }

func (*whole) Parts() int { return 1 }
func (*whole) Begin(int)  {}

func (w *whole) Timed(wall, cpu time.Duration) { w.wall, w.cpu = w.wall+wall, w.cpu+cpu }

// Once does one edition of a task in one piece, and returns how long it took.
func Once(task suite.Task, edition uint64) (wall, cpu time.Duration) {
	task.Reset(edition)
	var laps whole
	cpu, start := cpuTime(), time.Now()
	task.Run(&laps)
	wall, cpu = time.Since(start), cpuTime()-cpu
	if laps.wall > 0 {
		return laps.wall, laps.cpu
	}
	return wall, cpu
}

// Allocations returns the B/op and allocs/op of a task that has run before. Counting
// stops the world, so it has runs to itself. It takes the least of up to three, since
// the runtime too allocates now and then.
func Allocations(task suite.Task) map[string]float64 {
	var before, after runtime.MemStats
	laps, bytes, objects := new(whole), math.Inf(1), math.Inf(1)
	for try := 0; try < 3 && objects > 0; try++ {
		task.Reset(0)
		runtime.ReadMemStats(&before)
		task.Run(laps)
		runtime.ReadMemStats(&after)
		bytes, objects = min(bytes, float64(after.TotalAlloc-before.TotalAlloc)), min(objects, float64(after.Mallocs-before.Mallocs))
	}
	return map[string]float64{"B/op": bytes, "allocs/op": objects}
}

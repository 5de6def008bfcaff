package timing

import (
	"maps"
	"runtime"
	"testing"
	"time"

	"github.com/boardbench/boardbench/suite"
)

// Benchmark is the body of a task's Go benchmark. It returns the checksum of the last
// timed run, and its edition.
func Benchmark(b *testing.B, task suite.Task, unit string) (checksum, edition uint64) {
	runtime.GC() // or a collection that the set-up began would run on into the timing
	Once(task, 0)
	metrics := Allocations(task)
	var wall, cpu time.Duration
	for b.Loop() {
		w, c := Once(task, 0)
		wall, cpu = wall+w, cpu+c
	}
	metrics["ns/op"], metrics[unit+"/s"] = float64(wall)/float64(b.N), float64(task.Items())*float64(b.N)/wall.Seconds()
	if cpu > 0 {
		metrics[CPUUnit] = float64(cpu) / float64(b.N)
	}
	maps.Copy(metrics, task.Metrics())
	b.ReportAllocs()
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
	return task.Checksum(), 0
}

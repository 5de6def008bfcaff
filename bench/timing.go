package bench

import (
	"runtime"
	"testing"
	"time"
)

// task is a variant with its input built.
type task struct {
	reset    func()        // optional; restores the input before each run, untimed
	run      func()        // the timed part
	checksum func() uint64 // digests the whole result of the last run, untimed
	items    func() int64  // how many of the workload's units the last run did
	metrics  func() map[string]float64
}

func (t task) once() {
	if t.reset != nil {
		t.reset()
	}
	t.run()
}

// Checksum does the work once, untimed, and digests the result.
func (v Variant) Checksum() uint64 {
	t := v.prepare()
	t.once()
	return t.checksum()
}

// Measure is the benchmark function of one of the workload's variants. It
// returns the checksum of the last timed iteration, for the caller to hold
// against the array's.
func (w Workload) Measure(b *testing.B, v Variant) uint64 {
	t := v.prepare()
	runtime.GC() // or a collection that the set-up began would run on into the timing
	t.once()     // warms the caches and takes the page faults
	b.ReportAllocs()

	var cpu time.Duration
	if t.reset == nil {
		cpu = timeLoop(b, t)
	} else {
		cpu = timeLoopWithResets(b, t)
	}

	if cpu > 0 {
		b.ReportMetric(float64(cpu)/float64(b.N), "cpu-ns/op")
	}
	if seconds := b.Elapsed().Seconds(); seconds > 0 {
		b.ReportMetric(float64(t.items())*float64(b.N)/seconds, w.Unit+"/s")
	}
	if t.metrics != nil {
		for unit, value := range t.metrics() {
			b.ReportMetric(value, unit)
		}
	}
	return t.checksum()
}

func timeLoop(b *testing.B, t task) time.Duration {
	start := cpuTime()
	for b.Loop() {
		t.run()
	}
	return cpuTime() - start
}

func timeLoopWithResets(b *testing.B, t task) (cpu time.Duration) {
	for b.Loop() {
		b.StopTimer()
		t.reset()
		b.StartTimer()
		start := cpuTime()
		t.run()
		cpu += cpuTime() - start
	}
	return cpu
}

package timing

import (
	"maps"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/suite"
)

// insistVariable, set to "quiet", makes go test wait up to a minute for each sample.
const insistVariable = "BOARDBENCH_CORE"

// Series runs Go benchmarks one after another. go test cannot interleave them, so it
// keeps those that will be compared in one state, by waiting for it.
type Series struct {
	gauge    *Gauge
	wanted   core.State
	insists  bool
	patience time.Duration // for each sample
	editions uint64

	// These are for a profile.
	began time.Time
	work  time.Duration
}

// GoTest is the series of this process.
var GoTest = sync.OnceValue(func() *Series {
	s := &Series{gauge: newGauge(), began: time.Now(), patience: 3 * time.Second}
	if os.Getenv(insistVariable) == string(core.Quiet) {
		s.insists, s.patience = true, time.Minute
	}
	return s
})

// Regroup says that the benchmarks to come will not be compared with those before.
func (s *Series) Regroup() { s.wanted = "" }

// choose aims at a quiet core if that has lately been common enough to wait for.
func (s *Series) choose() {
	if s.gauge.read == 0 {
		for start := time.Now(); time.Since(start) < 100*time.Millisecond; {
			s.gauge.mark()
		}
	}
	if s.wanted = core.Shared; s.gauge.calmShare() >= 0.4 || s.insists {
		s.wanted = core.Quiet
	}
}

// Benchmark is the body of a task's Go benchmark. It returns the checksum of the last
// timed pass, and that pass's edition.
func (s *Series) Benchmark(b *testing.B, task suite.Task, unit string) (checksum, edition uint64) {
	if isProfiling() {
		return s.profile(b, task)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	undo := keepToFastestCores()
	defer undo()
	trial := Try(task)
	runtime.GC() // or a collection that the set-up began would run on into the timing
	if s.wanted == "" {
		s.choose()
	}
	s.editions += 1 << 32
	sampler := NewSampler(task, s.gauge, trial.Pass, s.editions)
	sampler.Aim(s.wanted)
	sampler.WarmUp()
	// The loop's own timer only decides how many passes there are.
	for b.Loop() {
		edition = sampler.Pass()
	}
	state, sample := s.complete(sampler, func() { edition = sampler.Pass() })
	if state == core.Unknown && sample.CPU > 0 && core.WasDescheduled(float64(sample.Wall), float64(sample.CPU)) {
		b.Log("other processes had the CPU in every pass")
		reportNoTime(b)
		return task.Checksum(), edition
	}

	metrics := sample.Metrics(task.Items(), unit)
	maps.Copy(metrics, trial.Allocations())
	maps.Copy(metrics, task.Metrics())
	if state != core.Unknown {
		metrics[core.Metric] = map[core.State]float64{core.Quiet: 1}[state]
	}
	b.ReportAllocs()
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
	return task.Checksum(), edition
}

// reportNoTime leaves a line that no script or report can take for a measurement.
func reportNoTime(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1, core.Untimed)
}

// complete goes on until the sampler has the wanted state. If that does not come, the
// machine has changed, and the series changes with it.
func (s *Series) complete(sampler *Sampler, pass func()) (core.State, Sample) {
	samples := sampler.Samples()
	for start := time.Now(); samples[s.wanted].Passes == 0 && time.Since(start) < s.patience; {
		if s.gauge.IsQuiet() == (s.wanted == core.Quiet) {
			pass()
			samples = sampler.Samples()
		}
	}
	for _, state := range []core.State{s.wanted, core.Quiet, core.Shared} {
		if sample, ok := samples[state]; ok {
			if !s.insists {
				s.wanted = state
			}
			return state, sample
		}
	}
	return core.Unknown, samples[core.Unknown]
}

package timing

import (
	"cmp"
	"runtime"
	"time"

	"github.com/boardbench/boardbench/suite"
)

// whole is the Laps of a run whose parts are not timed apart.
type whole struct {
	parts int
	wall  time.Duration // as another process measured it
}

func (w *whole) Parts() int   { return max(w.parts, 1) }
func (*whole) Begin(int) bool { return true }

func (w *whole) Timed(wall, _ time.Duration) { w.wall += wall }

const warmUpLength = 2 * time.Millisecond

// warmUp is the Laps of a run that is not timed, and may stop once the caches are warm.
type warmUp struct {
	parts int
	start time.Time
}

func (w *warmUp) Parts() int             { return w.parts }
func (w *warmUp) Begin(int) bool         { return time.Since(w.start) < warmUpLength }
func (*warmUp) Timed(_, _ time.Duration) {}

// Whole returns the Laps of a run that is in one piece, and reads no clock.
func Whole() suite.Laps { return new(whole) }

// Once does one edition of a task in one piece, and returns how long it took.
func Once(task suite.Task, edition uint64) (wall, cpu time.Duration) {
	task.Reset(edition)
	cpu, start := cpuTime(), now()
	task.Run(Whole())
	return now() - start, cpuTime() - cpu
}

// OnceInParts does one edition of a task that another process times, and returns how long that took.
func OnceInParts(task suite.Task, edition uint64, parts int) time.Duration {
	task.Reset(edition)
	laps := whole{parts: parts}
	task.Run(&laps)
	return laps.wall
}

// Trial is what a task shows before it is timed.
type Trial struct {
	// These are of its original inputs.
	Checksum uint64        `json:"checksum"`
	Items    int64         `json:"items"`
	Pass     time.Duration `json:"pass_ns"`

	Bytes, Objects uint64 // that a pass allocates
}

// Try runs a task for its answer, its rough time and its allocations. Counting those stops the
// world, so it is never done while sampling. A first pass may grow a buffer, and the runtime too
// allocates now and then, so it takes further editions, and believes only what several of those show.
func Try(task suite.Task) Trial {
	const mostPasses, patience, longPass = 16, 5 * time.Millisecond, 100 * time.Millisecond
	const convincing = 4
	start := now()
	first, isOwn := allocationsOf(task, 0)
	t := Trial{Checksum: task.Checksum(), Items: task.Items(), Pass: first.Pass}
	var passes, allocating uint64
	var total Trial
	inDoubt := first.Objects > 0 || first.Pass < longPass
	for isOwn && passes < mostPasses && (inDoubt || now()-start < patience) {
		passes++
		pass, _ := allocationsOf(task, passes)
		t.Pass, total.Bytes, total.Objects = min(t.Pass, pass.Pass), total.Bytes+pass.Bytes, total.Objects+pass.Objects
		allocating += min(pass.Objects, 1)
		inDoubt = allocating < convincing && passes <= 2*allocating
	}
	if allocating >= convincing {
		t.Bytes, t.Objects = total.Bytes/passes, max(total.Objects/passes, 1)
	}
	return t
}

// allocationsOf does one pass. It is not this process's own if another did the work.
func allocationsOf(task suite.Task, edition uint64) (pass Trial, isOwn bool) {
	var before, after runtime.MemStats
	laps := new(whole)
	task.Reset(edition)
	runtime.ReadMemStats(&before)
	start := now()
	task.Run(laps)
	pass.Pass = cmp.Or(laps.wall, now()-start, 1)
	runtime.ReadMemStats(&after)
	pass.Bytes, pass.Objects = after.TotalAlloc-before.TotalAlloc, after.Mallocs-before.Mallocs
	return pass, laps.wall == 0
}

// Allocations returns the trial's B/op and allocs/op.
func (t Trial) Allocations() map[string]float64 {
	return map[string]float64{"B/op": float64(t.Bytes), "allocs/op": float64(t.Objects)}
}

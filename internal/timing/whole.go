package timing

import (
	"cmp"
	"runtime"
	"time"

	"github.com/boardbench/boardbench/suite"
)

// whole is the Laps of a run that is timed in one piece.
type whole struct{ wall, cpu time.Duration }

func (*whole) Parts() int     { return 1 }
func (*whole) Begin(int) bool { return true }

func (w *whole) Timed(wall, cpu time.Duration) { w.wall, w.cpu = w.wall+wall, w.cpu+cpu }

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
	var laps whole
	cpu, start := cpuTime(), now()
	task.Run(&laps)
	wall, cpu = now()-start, cpuTime()-cpu
	if laps.wall > 0 {
		return laps.wall, laps.cpu
	}
	return wall, cpu
}

// Trial is what a task shows on its original inputs.
type Trial struct {
	Checksum       uint64        `json:"checksum"`
	Pass           time.Duration `json:"pass_ns"`
	Bytes, Objects uint64        // allocated
}

// Try runs a task for its answer, its rough time and its allocations. Counting those
// stops the world, so it is never done while sampling. A first run may grow a buffer,
// and the runtime too allocates now and then, so it takes the least of up to three.
func Try(task suite.Task) (t Trial) {
	var before, after runtime.MemStats
	laps := new(whole)
	for try := 0; try == 0 || try < 3 && t.Objects > 0; try++ {
		*laps = whole{}
		task.Reset(0)
		runtime.ReadMemStats(&before)
		start := now()
		task.Run(laps)
		t.Pass = cmp.Or(laps.wall, now()-start, 1)
		runtime.ReadMemStats(&after)
		if laps.wall > 0 { // the work was another process's
			break
		}
		if objects := after.Mallocs - before.Mallocs; try == 0 || objects < t.Objects {
			t.Bytes, t.Objects = after.TotalAlloc-before.TotalAlloc, objects
		}
	}
	t.Checksum = task.Checksum()
	return t
}

// Allocations returns the trial's B/op and allocs/op.
func (t Trial) Allocations() map[string]float64 {
	return map[string]float64{"B/op": float64(t.Bytes), "allocs/op": float64(t.Objects)}
}

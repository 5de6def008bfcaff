// Package measure takes the samples. One loop (runner.go) asks the scheduler (schedule.go
// and sitting.go) whose turn it is, and has that build's executor take it. It knows no game:
// its workers say what there is to measure.
package measure

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"time"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/scratch"
)

// Setting is what every kind of measuring takes.
type Setting struct {
	Source  string        // a folder, program.NoSource, or "" for the current folder
	Timeout time.Duration // 0 for DefaultTimeout
	Layouts int           // the most to link; 0 for maxLayouts
	Log     io.Writer
}

// session holds some builds, ready to measure.
type session struct {
	builds  []*build // the one that a run is named after comes first
	scratch string
	log     io.Writer
	timeout time.Duration
	layouts int
	now     func() time.Duration

	failures []failure
	// These are of ordinary benchmarks.
	linked int      // the test binaries so far
	units  []string // the lines by which they describe their units
}

// inSession calls work with an empty session, and then tidies up.
func inSession(ctx context.Context, setting Setting, work func(*session) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return scratch.With(func(dir string) error {
		s := &session{
			scratch: dir, log: setting.Log, now: newAwakeClock(ctx).now,
			layouts: cmp.Or(setting.Layouts, maxLayouts), timeout: cmp.Or(max(setting.Timeout, 0), DefaultTimeout),
		}
		err := work(s)
		for _, b := range lists.Where(s.builds, func(b *build) bool { return b.worker != nil }) {
			b.worker.stop()
		}
		return err
	})
}

// newManifest starts a manifest for the session's builds on this machine.
func (s *session) newManifest(ctx context.Context) *results.Manifest {
	m := &results.Manifest{
		Format: results.Format, Date: time.Now().UTC().Truncate(time.Second), Machine: thisMachine(ctx),
		Load:  loadAverage(),
		Procs: runtime.GOMAXPROCS(0),
	}
	m.Code, m.Host = s.builds[0].Code, hostID(m.Date)
	for _, b := range s.builds {
		m.Builds = append(m.Builds, b.Build)
	}
	m.Binary = s.builds[0].digest // so that a run is never resumed by another build
	return m
}

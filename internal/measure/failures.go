package measure

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/port"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/textfile"
)

// ErrLeftOut marks a run that is finished and saved, but without a port or an ordinary benchmark that failed.
var ErrLeftOut = errors.New("the run is without what failed")

// failure is of something that the run can go on without.
type failure struct {
	name, reason string
	key          string // in the manifest's NotMeasured
	isForgiven   bool   // it does not fail the command
}

func (s *session) leaveOut(f failure) {
	fmt.Fprintf(s.log, "error: %s is left out: %s\n", textfile.Printable(f.name), textfile.PrintableLines(f.reason))
	s.failures = append(s.failures, f)
}

func (f failure) briefly() string {
	return fmt.Sprintf("%.300s", strings.Join(strings.Fields(f.reason), " "))
}

// excuse lets the run go on without a subject that has failed, unless it is one of a game's in Go.
func (r *runner) excuse(s *subject, err error) error {
	f, b := failure{name: s.id() + s.build.mark(), key: s.id()}, s.build
	switch {
	case errors.Is(err, context.Canceled) || b.Language == "" && b.tests == nil:
		return fmt.Errorf("%s: %w", s.id(), err)
	case b.tests != nil:
		f = b.tests.failureOf(s.id(), err)
	default:
		b.worker.stop()
		f.key, f.reason = s.failureKey(), strings.TrimSpace(err.Error()+"\n"+string(b.worker.complaint))
		// Nobody asked for a game's own programs, so a broken tool alone is no finding.
		f.isForgiven = b.isOfTheGame && !strings.Contains(f.reason, port.ErrWrong.Error())
	}
	r.Manifest.NotMeasured[f.key] = f.briefly() // at once, so that its samples so far are never shown
	r.leaveOut(f)
	r.drop(s)
	return nil
}

func (r *runner) drop(s *subject) {
	for _, g := range r.schedule.groups {
		g.subjects = lists.Where(g.subjects, func(other *subject) bool { return other != s })
	}
	r.schedule.groups = lists.Where(r.schedule.groups, func(g *group) bool { return len(g.subjects) > 0 })
}

// finish stores a run as whole, and then reports what it is without.
func (s *session) finish(folder *results.Folder) error {
	var names []string
	for _, f := range s.failures {
		if !f.isForgiven {
			names = append(names, f.name)
		}
	}
	folder.Manifest.Finished = true
	if err := folder.Save(nil); err != nil || len(names) == 0 {
		return err
	}
	return fmt.Errorf("%w: %s", ErrLeftOut, strings.Join(names, ", "))
}

package measure

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// ErrMismatch marks an implementation whose answer is not the array's.
var ErrMismatch = errors.New("checksum mismatch")

// answers holds the first subject of each revision's workload to give a checksum, and what it gave.
type answers map[[2]any]answered

type answered struct {
	by       *subject
	checksum uint64
	items    int64
}

func (a answers) hold(s *subject, checksum uint64, items int64) error {
	if s.build.Language != "" { // its worker checks each result
		return nil
	}
	key := [2]any{s.build.Name == results.OldBuild, s.workload.ID}
	first, known := a[key]
	if !known {
		a[key] = answered{by: s, checksum: checksum, items: items}
		return nil
	}
	who, other := s.id()+s.build.mark(), first.by.impl.Name+first.by.build.mark()
	switch {
	case first.checksum != checksum:
		return fmt.Errorf("%w: %s gave %016x where %s gave %016x, so no time is reported", ErrMismatch, who, checksum,
			other, first.checksum)
	case first.items != items && !s.impl.OwnSearch && !first.by.impl.OwnSearch:
		return fmt.Errorf("%s counts %d %s where %s counts %d: for the same work their Items must agree, "+
			"unless one has an OwnSearch",
			who, items, s.workload.Unit, other, first.items)
	}
	return nil
}

// check tries every subject for its answer and its time, and drops those that cannot run here.
func (r *runner) check(ctx context.Context) error {
	m, groups := r.Manifest, r.schedule.groups
	fmt.Fprintf(r.log, "Checking %s\n", stats.Counted(len(m.Catalog), "workload"))
	meter := progress.New(r.log, "checking", int64(len(groups)))
	defer meter.Close()
	r.begin(m.RoundsDone)
	for i := range m.Builds {
		m.Builds[i].Answers = map[string]string{}
	}
	for _, g := range groups {
		start := r.now()
		for _, s := range g.subjects {
			if err := r.try(ctx, s); err != nil {
				return err
			}
		}
		g.cost = min(r.now()-start, 3*g.work()+100*time.Millisecond) // less any compiling
		meter.Add(1)
	}
	return nil
}

func (r *runner) try(ctx context.Context, s *subject) (err error) {
	if s.build.Language != "" {
		return r.tryPort(ctx, s)
	}
	if s.trial, err = s.build.try(ctx, s); err != nil {
		return r.excuse(s, err)
	}
	if s.build.tests != nil { // which has no answer
		return nil
	}
	m := r.Manifest
	stored := slices.IndexFunc(m.Builds, func(b results.Build) bool { return b.ID() == s.build.ID() })
	m.Builds[stored].Answers[s.workload.ID] = fmt.Sprintf("%016x", s.trial.Checksum)
	return r.answers.hold(s, s.trial.Checksum, s.trial.Items)
}

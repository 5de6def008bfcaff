package measure

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/boardbench/boardbench/internal/cachegrind"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
)

// countingSlowdown allows for Cachegrind, under which a request takes up to some hundred times as long.
const countingSlowdown = 10

// weigh records the bytes of each subject's board and tables, and its lines of code.
func (s *session) weigh(ctx context.Context, m *results.Manifest, subjects []*subject) error {
	m.Memory, m.Lines = map[string]results.Memory{}, map[string]int{}
	for _, one := range subjects {
		w := one.build.worker
		answer, err := w.ask(ctx, w.about(one, request{Weigh: true}), s.timeout)
		if err != nil {
			return fmt.Errorf("%s: %w", one.id(), err)
		}
		m.Memory[one.id()] = answer.Memory
		if answer.Lines > 0 {
			m.Lines[one.id()] = answer.Lines
		}
	}
	return nil
}

// count records what some subjects execute. Any failure but a wrong answer is recorded
// too, as the reason for what is missing: the times are good without the counts.
func (s *session) count(ctx context.Context, m *results.Manifest, subjects []*subject) error {
	if len(subjects) == 0 {
		return nil
	}
	version, err := cachegrind.Find(ctx)
	if err == nil {
		m.Counter, err = version, s.countAll(ctx, m, subjects)
	}
	if ctx.Err() != nil || errors.Is(err, ErrMismatch) {
		return errors.Join(ctx.Err(), err)
	}
	if err != nil {
		m.NotCounted = fmt.Sprintf("%.500s", err)
		fmt.Fprintf(s.log, "Counts are not measured: %s\n", m.NotCounted)
	}
	return nil
}

// countAll uses several cores, since counts do not depend on what else is running.
func (s *session) countAll(ctx context.Context, m *results.Manifest, subjects []*subject) error {
	fmt.Fprintln(s.log, "Counting instructions under Valgrind")
	meter := progress.New(s.log, "counting", int64(len(subjects)))
	defer meter.Close()
	m.Counts = map[string]results.Counts{}
	var mutex sync.Mutex
	var tasks errgroup.Group
	tasks.SetLimit(min(runtime.NumCPU(), 4))
	for _, workload := range groupBy(subjects, func(one *subject) any { return one.workload.ID }) {
		tasks.Go(func() error {
			return s.countWorkload(ctx, workload.subjects, func(one *subject, counts results.Counts) {
				mutex.Lock()
				defer mutex.Unlock()
				m.Counts[one.id()] = counts
				meter.Add(1)
			})
		})
	}
	return tasks.Wait()
}

// countWorkload always takes the first link layout, since addresses steer the simulated predictor.
func (s *session) countWorkload(ctx context.Context, subjects []*subject, store func(*subject, results.Counts)) error {
	dir, err := os.MkdirTemp(s.scratch, "counts")
	if err != nil {
		return err
	}
	w := &worker{session: s, layouts: subjects[0].build.worker.layouts, under: cachegrind.Command(dir)}
	defer w.stop()
	for _, one := range subjects {
		answer, err := w.ask(ctx, w.about(one, request{CountInto: dir}), countingSlowdown*s.timeout)
		if err != nil {
			return fmt.Errorf("%s under Valgrind: %w", one.id(), err)
		}
		if got, want := answer.Trial.Checksum, one.trial.Checksum; got != want {
			return fmt.Errorf("%w: %s gave %016x under Valgrind, and %016x before", ErrMismatch, one.id(), got, want)
		}
		store(one, answer.Counts)
	}
	return nil
}

// gatherEvidence covers the games whose headline workload the run holds, so
// that of several shards exactly one gathers each game's.
func (s *session) gatherEvidence(ctx context.Context, m *results.Manifest, isThorough bool) error {
	w := s.builds[0].worker
	w.stop() // which frees the inputs
	m.Evidence = results.Evidence{Facts: map[string]float64{}, Curves: map[string][][2]float64{}}
	fmt.Fprintln(s.log, "Gathering the evidence for the claims")
	for _, workload := range lists.Where(m.Catalog, func(w results.Workload) bool { return w.Headline }) {
		answer, err := w.ask(ctx, request{EvidenceOf: workload.Game, Thorough: isThorough}, evidenceTimeout)
		if err != nil {
			return fmt.Errorf("evidence on %s: %w", workload.Game, err)
		}
		maps.Copy(m.Facts, answer.Evidence.Facts)
		maps.Copy(m.Curves, answer.Evidence.Curves)
	}
	return nil
}

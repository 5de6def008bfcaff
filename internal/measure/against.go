package measure

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"

	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// confirming returns how many samples in one state let a verdict survive the correction
// for a run's number of benchmarks, and rounds enough to get them.
func confirming(run *results.Run) (samples, rounds int) {
	benchmarks := 0
	for _, w := range run.Manifest.Catalog {
		benchmarks += len(w.Impls)
	}
	// The least p that k pairs can give is 2/2^k. Two more allow for a stray pair.
	samples = int(math.Log2(2*float64(benchmarks)/(1-stats.Confidence))) + 1 + 2
	return samples, max(20, 2*samples-4)
}

// Against measures a run in which a git revision and the working tree take turns. If
// suspects then names any benchmarks, again is a longer run of those alone.
func Against(ctx context.Context, ref string, selection results.Selection, suspects func(*results.Run) ([]string, error), setting Setting) (run, again *results.Run, err error) {
	err = inSession(ctx, setting, func(s *session) error {
		if err := s.addRevisions(ctx, ref, setting.Source); err != nil {
			return err
		}
		if run, err = s.takeTurns(ctx, Options{Selection: selection, Out: filepath.Join(s.scratch, "run"), Seed: 1, Rounds: minRounds}, nil, stats.MinSamples); err != nil {
			return err
		}
		names, err := suspects(run)
		if err != nil || len(names) == 0 {
			return err
		}
		fmt.Fprintf(s.log, "Measuring %s afresh\n", stats.Counted(len(names), "suspect"))
		samples, rounds := confirming(run)
		again, err = s.takeTurns(ctx, Options{Selection: selection, Out: filepath.Join(s.scratch, "again"), Seed: 2, Rounds: rounds}, names, samples)
		return err
	})
	return run, again, err
}

func (s *session) addRevisions(ctx context.Context, ref, sourceDir string) error {
	source, err := program.Find(ctx, sourceDir)
	if errors.Is(err, program.ErrNoSource) {
		return fmt.Errorf("--against needs git and Go, and must be run in a checkout of this program (%w); for other benchmarks use diff OLD NEW", err)
	} else if err != nil {
		return err
	}
	old, commit, err := source.At(ctx, ref, s.scratch)
	if err != nil {
		return err
	}
	fmt.Fprintf(s.log, "Building %.12s and the working tree\n", commit)
	if err := s.addSource(ctx, results.NewBuild, source); err != nil {
		return fmt.Errorf("the working tree: %w", err)
	}
	if err := s.addSource(ctx, results.OldBuild, old); err != nil {
		return fmt.Errorf("%s: %w", ref, err)
	}
	copied := s.builds[len(s.builds)-1]
	copied.Commit, copied.Dirty = commit, false
	return nil
}

// takeTurns measures the named benchmarks, or all. It does not wait for a quiet core: a
// change shows in either state.
func (s *session) takeTurns(ctx context.Context, options Options, only []string, samples int) (run *results.Run, err error) {
	folder, err := s.create(ctx, options)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	r, err := s.newRunner(ctx, folder, planOfTurns(only))
	if err == nil {
		r.enough = samples
		err = r.takeRounds(ctx)
	}
	if err != nil {
		return nil, err
	}
	folder.Manifest.Finished = true
	return folder.Run()
}

package measure

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Judge is the gate's say in what is measured.
type Judge interface {
	// Wants reports whether a benchmark, which goes by some names, is to be judged.
	Wants(names ...string) bool
	// Suspects returns the benchmarks of a run that are worth measuring afresh.
	Suspects(*results.Run) ([]*results.Series, error)
}

// Against measures a run in which a git revision and the working tree take turns. If the
// judge then has suspects, again is a longer run of those alone.
func Against(
	ctx context.Context, ref string, selection results.Selection, judge Judge, setting Setting,
) (run, again *results.Run, err error) {
	plan, err := NewPlan(Options{Selection: selection, Rounds: minRounds, Seed: 1})
	if err != nil {
		return nil, nil, err
	}
	plan.judge = judge
	err = inSession(ctx, setting, func(s *session) error {
		if err := s.addRevisions(ctx, ref, setting.Source, plan); err != nil {
			return err
		}
		isWanted := func(s *subject) bool {
			return s.build.tests != nil || judge.Wants(s.id(), s.name(), s.workload.ID, s.workload.Benchmark)
		}
		if run, err = s.takeTurns(ctx, plan, isWanted, stats.MinSamples); err != nil {
			return err
		}
		suspects, err := judge.Suspects(run)
		if err != nil || len(suspects) == 0 {
			return err
		}
		fmt.Fprintf(s.log, "Measuring %s afresh\n", stats.Counted(len(suspects), "suspect"))
		var samples int
		samples, plan.Rounds = confirming(run)
		plan.Seed, plan.TimeLimit = 2, plan.usualLimit()
		again, err = s.takeTurns(ctx, plan, func(s *subject) bool { return slices.ContainsFunc(suspects, s.has) }, samples)
		return err
	})
	return run, again, err
}

// confirming returns how many samples in one state let a verdict survive the correction
// for a run's number of benchmarks, and rounds enough to get them.
func confirming(run *results.Run) (samples, rounds int) {
	benchmarks := lists.Keys(run.Series, func(s *results.Series) string { return s.Name })
	// The least p that k pairs can give is 2/2^k. Two more allow for a stray pair.
	samples = int(math.Log2(2*float64(len(benchmarks))/(1-stats.Confidence))) + 1 + 2
	return samples, max(20, 2*samples-4)
}

func (s *session) addRevisions(ctx context.Context, ref, sourceDir string, plan Plan) (err error) {
	var source program.Source
	if len(plan.Packages) > 0 {
		source, err = program.FindTests(ctx, sourceDir, plan.Packages, plan.WithTags)
	} else {
		source, err = program.Find(ctx, sourceDir)
	}
	if errors.Is(err, program.ErrNoSource) {
		return fmt.Errorf("name the packages to measure, as in --against main ./...; with none it measures "+
			"the games, which needs git and Go, and must be run in a checkout of this program (%w)", err)
	} else if err != nil {
		return err
	}
	current, err := source.Snapshot(ctx, filepath.Join(s.scratch, results.NewBuild))
	if err != nil {
		return err
	}
	old, err := source.SnapshotAt(ctx, ref, filepath.Join(s.scratch, results.OldBuild))
	if err != nil {
		return err
	}
	fmt.Fprintf(s.log, "Building %.12s and the working tree\n", old.Commit())
	if err := s.addSnapshot(ctx, results.NewBuild, current, plan); err != nil {
		return fmt.Errorf("the working tree: %w", err)
	}
	if err := s.addSnapshot(ctx, results.OldBuild, old, plan); err != nil {
		return fmt.Errorf("%s: %w", ref, err)
	}
	return nil
}

// takeTurns measures the wanted benchmarks. It does not wait for a quiet core: a change shows in either state.
func (s *session) takeTurns(
	ctx context.Context, plan Plan, isWanted func(*subject) bool, samples int,
) (run *results.Run, err error) {
	plan.Out = filepath.Join(s.scratch, fmt.Sprint("run", plan.Seed))
	folder, err := s.create(ctx, plan)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	var subjects []*subject
	for _, b := range s.builds {
		workloads, _ := plan.Choose(b.catalog) // an old revision may have none of them
		subjects = append(subjects, lists.Where(b.subjects(workloads), isWanted)...)
	}
	if len(subjects) == 0 {
		return nil, errors.New("--filter and --skip leave no benchmark to measure; the list command names the workloads")
	}
	m := folder.Manifest
	m.Catalog = nil
	for _, workload := range groupBy(subjects, func(s *subject) any { return [2]string{s.workload.Package, s.workload.ID} }) {
		m.Catalog = append(m.Catalog, workload.subjects[0].workload)
	}
	if len(plan.Packages) > 0 { // the presets' times are for so many benchmarks
		const usual = 20
		plan.TimeLimit *= time.Duration(max(1, (len(m.Catalog)+usual/2)/usual))
	}
	if err = s.link(ctx, m.Layouts, subjects); err == nil {
		err = s.measure(ctx, folder, plan, acrossBuilds(subjects), samples, false)
	}
	m.Finished = true
	if err != nil {
		return nil, err
	}
	return folder.Run()
}

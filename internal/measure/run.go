// Package measure takes the samples. Each round runs in a fresh process, with a
// workload's implementations back to back in a seeded random order.
package measure

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// The bounds on a run's rounds. Ten give an interval that one outlier cannot ruin.
const (
	minRounds = 10
	maxRounds = 1000
)

// Options describe a new run.
type Options struct {
	results.Selection
	Out     string // "" for a dated folder
	Rounds  int    // 0 for the preset's
	Seed    uint64
	Command string
	Note    string
}

// Run measures, and returns the run's folder: with an error too, if there is
// something to resume.
func Run(ctx context.Context, all results.Catalog, options Options, log io.Writer) (dir string, err error) {
	catalog, err := choose(all, options.Selection)
	if err != nil {
		return "", err
	}
	p, _ := findPreset(options.Preset) // choose has checked it
	rounds, err := roundsOr(options.Rounds, p.rounds)
	if err != nil {
		return "", err
	}
	manifest, err := describeThisBuild(ctx)
	if err != nil {
		return "", err
	}
	options.Preset = p.name
	manifest.Date = time.Now().UTC().Truncate(time.Second)
	manifest.Selection, manifest.Catalog, manifest.Rounds = options.Selection, catalog, rounds
	manifest.Seed, manifest.Command, manifest.Note = options.Seed, options.Command, options.Note
	folder, err := results.Create(options.Out, manifest)
	if err != nil {
		return "", err
	}
	return folder.Dir, errors.Join(complete(ctx, all, folder, log), folder.Close())
}

func roundsOr(asked, usual int) (int, error) {
	if asked == 0 {
		return usual, nil
	}
	if asked < minRounds || asked > maxRounds {
		return 0, fmt.Errorf("--rounds must be from %d to %d, not %d", minRounds, maxRounds, asked)
	}
	return asked, nil
}

// Resume completes an unfinished run, if this is the build and the machine that began it.
func Resume(ctx context.Context, all results.Catalog, dir string, log io.Writer) (err error) {
	folder, err := results.Reopen(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	now, err := describeThisBuild(ctx)
	if err != nil {
		return err
	}
	then := folder.Manifest
	if now.Host != then.Host || now.CPU != then.CPU || now.Cores != then.Cores {
		return fmt.Errorf("%s was begun on another machine (%s, %d cores), and samples from two are never pooled", dir, then.CPU, then.Cores)
	}
	if now.Binary != then.Binary {
		return fmt.Errorf("%s was begun by another build of boardbench (commit %.12s, %s), and samples from two are never pooled", dir, then.Commit, then.GoVersion)
	}
	return complete(ctx, all, folder, log)
}

// runner is the work on one run's folder.
type runner struct {
	*results.Folder
	all     results.Catalog
	preset  preset
	log     io.Writer
	scratch string
	worker  worker
	layouts []string // executables to take turns
	groups  []group
}

func complete(ctx context.Context, all results.Catalog, folder *results.Folder, log io.Writer) (err error) {
	s := &runner{Folder: folder, log: log, all: all}
	if s.preset, err = findPreset(folder.Manifest.Preset); err != nil {
		return err
	}
	if s.worker.executable, err = os.Executable(); err != nil {
		return err
	}
	if s.scratch, err = os.MkdirTemp("", "boardbench-"); err != nil {
		return err
	}
	s.worker.scratch = s.scratch
	defer func() {
		s.worker.stop()
		err = errors.Join(err, os.RemoveAll(s.scratch))
	}()
	for _, step := range []func(context.Context) error{s.plan, s.buildLayouts, s.check, s.takeRounds, s.gatherEvidence} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	s.Manifest.Finished = true
	return s.Save(nil)
}

func (s *runner) plan(ctx context.Context) error {
	m := s.Manifest
	catalog, err := choose(s.all, m.Selection)
	if err != nil {
		return err
	}
	m.NotMeasured = map[string]string{}
	for i := range catalog {
		w := &catalog[i]
		w.Impls = slices.DeleteFunc(slices.Clone(w.Impls), func(impl results.Impl) bool {
			if impl.Family == "foreign" {
				if _, err := s.worker.sampler(w.Benchmark, impl.Name)(ctx, 1); err != nil {
					m.NotMeasured[impl.Name] = err.Error()
				}
			}
			return m.NotMeasured[impl.Name] != ""
		})
		g := workloadGroup(*w, &s.worker)
		s.groups = append(s.groups, g)
	}
	s.groups = append(s.groups, controlGroups(catalog, &s.worker)...)
	m.Catalog = catalog
	return nil
}

func (s *runner) check(ctx context.Context) error {
	fmt.Fprintf(s.log, "Checking the answers of %s\n", stats.Counted(len(s.Manifest.Catalog), "workload"))
	return calibrate(ctx, s.groups, s.preset.sample, s.log)
}

func calibrate(ctx context.Context, groups []group, target time.Duration, log io.Writer) error {
	meter := progress.New(log, "checking", int64(len(groups)))
	defer meter.Close()
	for _, g := range groups {
		if err := g.calibrate(ctx, target); err != nil {
			return err
		}
		meter.Add(1)
	}
	return nil
}

func (s *runner) takeRounds(ctx context.Context) error {
	m := s.Manifest
	fmt.Fprintf(s.log, "Measuring %s into %s\n", stats.Counted(m.Rounds-m.RoundsDone, "round"), s.Dir)
	meter := progress.New(s.log, "measuring", int64(m.Rounds-m.RoundsDone))
	defer meter.Close()
	for m.RoundsDone < m.Rounds {
		s.worker.stop()
		s.worker.executable = s.layouts[m.RoundsDone%len(s.layouts)]
		var lines []byte
		if s.IsEmpty() {
			lines = fmt.Appendf(nil, "goos: %s\ngoarch: %s\npkg: %s/bench\ncpu: %s\n", m.OS, m.Arch, module, m.CPU)
		}
		r := newRound(m.Seed, m.RoundsDone)
		for _, g := range s.groups {
			samples, err := r.measure(ctx, g)
			if err != nil {
				return err
			}
			for i, sample := range samples {
				lines = sample.appendLine(lines, g[i].name)
			}
		}
		m.RoundsDone++
		m.Remeasured += r.remeasured
		m.Descheduled += r.descheduled
		if err := s.Save(lines); err != nil {
			return err
		}
		meter.Add(1)
	}
	return nil
}

// gatherEvidence covers the games whose headline workload the run holds, so
// that of several shards exactly one gathers each game's.
func (s *runner) gatherEvidence(ctx context.Context) error {
	m := s.Manifest
	if s.preset.headlinesOnly {
		return nil
	}
	m.Evidence = results.Evidence{Facts: map[string]float64{}, Curves: map[string][][2]float64{}}
	for _, w := range m.Catalog {
		if !w.Headline {
			continue
		}
		fmt.Fprintf(s.log, "Gathering the evidence on %s\n", w.Game)
		answer, err := s.worker.ask(ctx, request{EvidenceOf: w.Game, Thorough: s.preset.thorough}, evidenceTimeout)
		if err != nil {
			return fmt.Errorf("evidence on %s: %w", w.Game, err)
		}
		maps.Copy(m.Facts, answer.Evidence.Facts)
		maps.Copy(m.Curves, answer.Evidence.Curves)
	}
	return nil
}

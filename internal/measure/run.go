package measure

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Run measures, and returns the run's folder: with an error too, if there is something to resume.
func Run(ctx context.Context, plan Plan, setting Setting) (dir string, err error) {
	err = inSession(ctx, setting, func(s *session) error {
		if err := s.addPresent(ctx, setting.Source, plan); err != nil {
			return err
		}
		if len(plan.AskedBuilds) > 1 && s.builds[0].source == nil {
			return errors.New("--builds needs Go and a checkout to build from; go there, or name it with --source")
		}
		folder, err := s.create(ctx, plan)
		if err != nil {
			return err
		}
		dir = folder.Dir
		return errors.Join(s.complete(ctx, folder, plan), folder.Close())
	})
	return dir, err
}

// create starts a run of the session's builds.
func (s *session) create(ctx context.Context, plan Plan) (*results.Folder, error) {
	m := s.newManifest(ctx)
	var err error
	if m.Catalog, err = plan.Choose(s.builds[0].catalog); err != nil {
		return nil, err
	}
	m.Selection, m.Seed, m.Command, m.Note = plan.Selection, plan.Seed, plan.Command, plan.Note
	m.Rounds, m.Layouts, m.TimeLimit = plan.Rounds, s.layoutsFor(plan.Rounds), plan.TimeLimit.Seconds()
	m.NotMeasured = map[string]string{}
	for _, name := range s.builds[0].skipped {
		m.NotMeasured[name] = results.SkippedItself
	}
	for _, f := range s.failures {
		m.NotMeasured[f.key] = f.briefly()
	}
	return results.Create(plan.Out, m)
}

// Resume completes an unfinished run, if this is the build and the machine that began it.
func Resume(ctx context.Context, dir string, setting Setting) (err error) {
	folder, err := results.Reopen(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	then := folder.Manifest
	if then.NotMeasured == nil { // a stored manifest leaves out an empty one
		then.NotMeasured = map[string]string{}
	}
	if here := thisMachine(ctx); hostID(then.Date) != then.Host || here.CPU != then.CPU || here.Cores != then.Cores {
		return fmt.Errorf("%s was begun on another machine (%s, %d cores) or by another user, "+
			"and samples from two machines are never pooled",
			dir, then.CPU, then.Cores)
	}
	if then.Layouts <= 1 {
		setting.Source = program.NoSource
	}
	return inSession(ctx, setting, func(s *session) error {
		plan, err := NewPlan(Options{
			Selection: then.Selection, Rounds: then.Rounds, TimeLimit: seconds(then.TimeLimit), Seed: then.Seed,
		})
		if err == nil {
			err = s.addPresent(ctx, setting.Source, plan)
		}
		if err != nil {
			return err
		}
		if err := s.checkSameBuild(ctx, then); err != nil {
			return fmt.Errorf("%s %w", dir, err)
		}
		return s.complete(ctx, folder, plan)
	})
}

func (s *session) checkSameBuild(ctx context.Context, then *results.Manifest) error {
	switch now := s.newManifest(ctx); {
	case s.layoutsFor(then.Rounds) < then.Layouts:
		return fmt.Errorf("has %d link layouts, which need Go and the checkout that it was begun in; go there, "+
			"or name it with --source", then.Layouts)
	case now.Binary != then.Binary || now.Settings != then.Settings:
		return fmt.Errorf("was begun by another build (commit %.12s, %s), "+
			"and samples from two are never pooled", then.Commit, then.GoVersion)
	case now.Procs != then.Procs:
		return fmt.Errorf("was begun with GOMAXPROCS=%d, which is part of its benchmarks' names, and it is %d here",
			then.Procs, now.Procs)
	}
	return nil
}

// complete takes a run from wherever it stands to its end.
func (s *session) complete(ctx context.Context, folder *results.Folder, plan Plan) error {
	if len(plan.Packages) > 0 {
		return s.completePackages(ctx, folder, plan)
	}
	m, cited := folder.Manifest, s.builds[0]
	if m.RoundsDone == 0 {
		m.Builds = []results.Build{cited.Build}
		m.BuildsNotMeasured, m.NotMeasured, m.Tools = map[string]string{}, map[string]string{}, map[string]string{}
	}
	own := cited.subjects(m.Catalog)
	alternatives, err := s.addAlternatives(ctx, folder, plan)
	if err != nil {
		return err
	}
	groups := acrossImpls(slices.Concat(own, s.addLanguages(m, plan), alternatives), cited)
	if err := s.link(ctx, m.Layouts, nil); err != nil {
		return err
	}
	if err := s.measure(ctx, folder, plan, groups, stats.MinSamples, true); err != nil {
		return err
	}
	short := lists.Where(groups, func(g *group) bool {
		return len(g.rounds[core.Quiet]) < stats.MinSamples && slices.ContainsFunc(g.subjects, func(s *subject) bool {
			return slices.Contains(own, s)
		})
	})
	if len(short) > 0 {
		fmt.Fprintf(s.log, "The core was quiet too seldom for %s; a longer --time-limit waits for more\n",
			stats.Counted(len(short), "workload"))
	}

	counted := lists.Where(own, func(s *subject) bool {
		return s.impl.CanBeCounted() && (plan.CountAll || plan.preset.thorough && s.workload.SumsUp())
	})
	if err = s.weigh(ctx, m, own); err == nil {
		err = s.count(ctx, m, counted)
	}
	if err == nil && !plan.preset.rolesOnly {
		err = s.gatherEvidence(ctx, m, plan.preset.thorough)
	}
	if err != nil {
		return err
	}
	return s.finish(folder)
}

package measure

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
)

// maxLayouts bounds the time and the disk that linking takes. Further rounds share layouts.
const maxLayouts = 40

// build is one of the programs that take turns in a run: a revision with some flags, or another language.
type build struct {
	results.Build
	executor

	worker  *worker // nil if it has tests
	tests   *tests  // nil unless it is of ordinary benchmarks
	digest  string
	skipped []string // the ids of the ordinary benchmarks that skipped themselves
	// isOfTheGame marks a game's own programs in another language, whose samples stand among the default build's.
	isOfTheGame bool

	// These are of a build in Go.
	source  *program.Snapshot // nil for this executable, which has a single layout
	catalog results.Catalog
	ports   []results.Build
}

// subjects lists the build's implementations of some workloads.
func (b *build) subjects(workloads results.Catalog) (subjects []*subject) {
	for _, w := range workloads {
		for _, impl := range lists.Where(w.Described(), func(impl results.Impl) bool { return impl.Language == b.Language }) {
			subjects = append(subjects, &subject{build: b, workload: w, impl: impl})
		}
	}
	return subjects
}

// mark follows a benchmark's name in a message.
func (b *build) mark() string {
	if b.section().ID() == results.DefaultBuild {
		return ""
	}
	return " (build " + b.ID() + ")"
}

// section is the build that its samples are stored under.
func (b *build) section() results.Build {
	if b.isOfTheGame {
		return results.Build{Name: results.DefaultBuild}
	}
	return b.Build
}

// addPresent adds the build of a plan's source as it is now.
func (s *session) addPresent(ctx context.Context, sourceDir string, plan Plan) error {
	if len(plan.Packages) == 0 {
		return s.addThisProgram(ctx, sourceDir)
	}
	source, err := program.FindTests(ctx, sourceDir, plan.Packages, plan.WithTags)
	if err != nil {
		return err
	}
	return s.addSnapshotOf(ctx, source, plan)
}

// addThisProgram adds the build of the source that the rule finds, or else this executable.
func (s *session) addThisProgram(ctx context.Context, sourceDir string) error {
	source, err := program.Find(ctx, sourceDir)
	if errors.Is(err, program.ErrNoSource) {
		fmt.Fprintf(s.log, "Measuring this executable, in its one link layout (%v)\n", err)
		executable, err := os.Executable()
		if err != nil {
			return err
		}
		b := &build{Build: results.Build{Name: results.DefaultBuild, Code: program.DescribeThis(ctx)}}
		return s.add(ctx, b, executable)
	} else if err != nil {
		return err
	}
	return s.addSnapshotOf(ctx, source, Plan{})
}

func (s *session) addSnapshotOf(ctx context.Context, source program.Source, plan Plan) error {
	fmt.Fprintf(s.log, "Building %s\n", source.Dir)
	if err := source.WhyNoCommit(ctx); err != nil {
		fmt.Fprintf(s.log, "warning: the run cannot name its commit: %v\n", err)
	}
	snapshot, err := source.Snapshot(ctx, filepath.Join(s.scratch, results.DefaultBuild))
	if err != nil {
		return err
	}
	return s.addSnapshot(ctx, results.DefaultBuild, snapshot, plan)
}

// addSnapshot adds the build of a snapshot's program, or of its test binaries if the plan has packages.
func (s *session) addSnapshot(ctx context.Context, name string, source program.Snapshot, plan Plan) error {
	if len(plan.Packages) > 0 {
		return s.addPackages(ctx, name, source, plan)
	}
	_, err := s.addSource(ctx, name, source)
	return err
}

func (s *session) addSource(ctx context.Context, name string, source program.Snapshot) (b *build, err error) {
	b = &build{Build: results.Build{Name: name}, source: &source}
	executable := s.layoutPath(b, 0)
	if err := source.Link(ctx, executable, 1); err != nil {
		return nil, err
	}
	if b.Code, err = source.Describe(executable); err != nil {
		return nil, err
	}
	return b, s.add(ctx, b, executable)
}

// add asks a build what it can measure.
func (s *session) add(ctx context.Context, b *build, executable string) error {
	b.worker = &worker{session: s, layouts: []string{executable}}
	b.executor, s.builds = b.worker, append(s.builds, b)
	answer, err := b.worker.ask(ctx, request{Catalog: true, Languages: true}, s.timeout)
	b.catalog, b.ports = answer.Catalog, answer.Ports
	if err == nil {
		b.digest, err = digestOf(executable)
	}
	if err == nil && answer.Protocol < protocol {
		return errors.New("that revision is too old: it cannot time a pass in parts, " +
			"so its times are not like today's; name a later one, " +
			"or store a run of each and use diff OLD NEW")
	}
	return err
}

func (s *session) layoutPath(b *build, layout int) string {
	return filepath.Join(s.scratch, fmt.Sprintf("%s-%d.exe", b.Name, layout))
}

// layoutsFor returns the number of layouts that some rounds are spread over.
func (s *session) layoutsFor(rounds int) int {
	if s.builds[0].source == nil {
		return 1
	}
	return min(rounds, s.layouts)
}

// link brings every build to some number of layouts: of test binaries, those that have any of some subjects.
// All are made before the first round, so that no linker runs beside the timed work.
func (s *session) link(ctx context.Context, layouts int, subjects []*subject) error {
	var jobs []func(context.Context) error
	for _, one := range lists.Where(subjects, func(one *subject) bool { return one.build.tests != nil }) {
		t := one.build.tests
		jobs = append(jobs, t.links(t.packages[one.workload.Package], layouts)...)
	}
	for _, b := range lists.Where(s.builds, func(b *build) bool { return b.source != nil && b.worker != nil }) {
		for layout := len(b.worker.layouts); layout < layouts; layout++ {
			executable := s.layoutPath(b, layout)
			b.worker.layouts = append(b.worker.layouts, executable)
			jobs = append(jobs, func(ctx context.Context) error { return b.source.Link(ctx, executable, layout+1) })
		}
	}
	return s.runLinkers(ctx, jobs)
}

func (s *session) runLinkers(ctx context.Context, jobs []func(context.Context) error) error {
	meter := progress.New(s.log, "linking", int64(len(jobs)))
	defer meter.Close()
	linkers, ctx := errgroup.WithContext(ctx)
	linkers.SetLimit(min(runtime.NumCPU(), 4)) // each takes some 300 MB
	for _, job := range jobs {
		linkers.Go(func() error {
			defer meter.Add(1)
			return job(ctx)
		})
	}
	return linkers.Wait()
}

func digestOf(path string) (string, error) {
	content, err := os.ReadFile(path)
	return fmt.Sprintf("%x", sha256.Sum256(content)), err
}

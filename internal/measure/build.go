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

	worker *worker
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
		for _, impl := range where(w.Described(), func(impl results.Impl) bool { return impl.Language == b.Language }) {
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
	fmt.Fprintf(s.log, "Building %s\n", source.Dir)
	if err := source.WhyNoCommit(ctx); err != nil {
		fmt.Fprintf(s.log, "warning: the run cannot name its commit: %v\n", err)
	}
	snapshot, err := source.Snapshot(ctx, filepath.Join(s.scratch, results.DefaultBuild))
	if err == nil {
		_, err = s.addSource(ctx, results.DefaultBuild, snapshot)
	}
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

// link brings every build to some number of layouts. All are made before the first round,
// so that no linker runs beside the timed work.
func (s *session) link(ctx context.Context, layouts int) error {
	builds := where(s.builds, func(b *build) bool { return b.source != nil })
	meter := progress.New(s.log, "linking", int64((layouts-len(s.builds[0].worker.layouts))*len(builds)))
	defer meter.Close()
	linkers, ctx := errgroup.WithContext(ctx)
	linkers.SetLimit(min(runtime.NumCPU(), 4)) // each takes some 300 MB
	for _, b := range builds {
		for layout := len(b.worker.layouts); layout < layouts; layout++ {
			executable := s.layoutPath(b, layout)
			b.worker.layouts = append(b.worker.layouts, executable)
			linkers.Go(func() error {
				defer meter.Add(1)
				return b.source.Link(ctx, executable, layout+1)
			})
		}
	}
	return linkers.Wait()
}

func digestOf(path string) (string, error) {
	content, err := os.ReadFile(path)
	return fmt.Sprintf("%x", sha256.Sum256(content)), err
}

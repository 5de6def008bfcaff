package measure

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/gotest"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/timing"
)

// tests is the executor of some packages' ordinary benchmarks. Each turn is a process of a test binary.
// That runs on whichever cores it likes, so their state is never known.
type tests struct {
	*session
	build    *build
	packages map[string]*testPackage // by import path

	// These are by a subject's id.
	names map[string]string // as the test binary has them
	paced map[string]gotest.Pace

	layout int
	taken  map[string][]gotest.Result // in the present sitting
}

type testPackage struct {
	program.TestPackage
	layouts []string // its executables
}

// addPackages adds the build of a snapshot's test binaries, and finds the benchmarks that a plan wants.
func (s *session) addPackages(ctx context.Context, name string, source program.Snapshot, plan Plan) (err error) {
	b := &build{Build: results.Build{Name: name}, source: &source}
	t := &tests{
		session: s, build: b, packages: map[string]*testPackage{},
		names: map[string]string{}, paced: map[string]gotest.Pace{},
	}
	b.executor, b.tests, s.builds = t, t, append(s.builds, b)
	if b.digest, err = source.Digest(); err != nil {
		return err
	}
	found, err := source.TestPackages(ctx)
	if err != nil {
		return err
	}
	found = plan.lookInto(found)
	var linking []func(context.Context) error
	for _, pkg := range found {
		t.packages[pkg.ImportPath] = &testPackage{TestPackage: pkg}
		linking = append(linking, t.links(t.packages[pkg.ImportPath], 1)...)
	}
	if err := s.runLinkers(ctx, linking); err != nil {
		return err
	}
	for _, pkg := range found {
		if b.Code, err = source.Describe(t.packages[pkg.ImportPath].layouts[0]); err != nil {
			return err
		}
		if err := t.find(ctx, pkg, plan); err != nil {
			return err
		}
	}
	return nil
}

// lookInto leaves out the functions that cannot have a wanted benchmark, since finding out means running them.
// As with go test, a filter that matches some functions' names is taken to be about those.
func (p Plan) lookInto(packages []program.TestPackage) (kept []program.TestPackage) {
	namesNoFunction := func(alternative string) bool {
		pattern, err := regexp.Compile("(?i)" + alternative) // it fails on a part of a bracket
		return err == nil && !slices.ContainsFunc(packages, func(pkg program.TestPackage) bool {
			return slices.ContainsFunc(pkg.Functions, func(name string) bool {
				return pattern.MatchString(name) || pattern.MatchString(strings.TrimPrefix(name, "Benchmark"))
			})
		})
	}
	isAboutFunctions := !strings.ContainsAny(p.Filter, "/=") &&
		!slices.ContainsFunc(strings.Split(p.Filter, "|"), namesNoFunction)
	for _, pkg := range packages {
		pkg.Functions = lists.Where(pkg.Functions, func(name string) bool {
			return !isAboutFunctions || p.wants(pkg.ImportPath, name)
		})
		if len(pkg.Functions) > 0 {
			kept = append(kept, pkg)
		}
	}
	return kept
}

// wants reports whether an ordinary benchmark is to be measured.
func (p Plan) wants(pkg, name string) bool {
	id := strings.TrimPrefix(name, "Benchmark")
	if p.judge != nil {
		return p.judge.Wants(name, withProcs(name), results.QualifiedName(pkg, name))
	}
	// Every name starts with that word, so it counts only if the filter has it.
	return p.filter.MatchString(id) || strings.Contains(strings.ToLower(p.Filter), "benchmark") && p.filter.MatchString(name)
}

// find adds a package's benchmarks to the catalogue, and notes those that fail or skip themselves.
func (t *tests) find(ctx context.Context, pkg program.TestPackage, plan Plan) error {
	b := t.build
	meter := progress.New(t.log, "finding "+pkg.ImportPath, int64(len(pkg.Functions)))
	defer meter.Close()
	for _, function := range pkg.Functions {
		found := t.binary(pkg.ImportPath).Find(ctx, function)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		for _, own := range found.Names {
			// One that is named after a file's whole path has another name in each snapshot.
			name := b.source.Relative(own)
			if plan.wants(pkg.ImportPath, name) {
				t.names[results.QualifiedName(pkg.ImportPath, name)] = own
				b.catalog = append(b.catalog, results.Workload{
					ID: strings.TrimPrefix(name, "Benchmark"), Benchmark: name, Package: pkg.ImportPath,
					Impls: []results.Impl{{}},
				})
			}
		}
		for _, name := range found.Skipped {
			b.skipped = append(b.skipped, results.QualifiedName(pkg.ImportPath, name))
		}
		for _, f := range found.Failures {
			// Nobody knows what benchmarks a function that failed as a whole would have had.
			if f.Name == function || plan.wants(pkg.ImportPath, f.Name) {
				t.leaveOut(t.failureOf(results.QualifiedName(pkg.ImportPath, f.Name), f.Err))
			}
		}
		t.units = append(t.units, found.Units...)
		meter.Add(1)
	}
	return nil
}

func (t *tests) failureOf(id string, err error) failure {
	reason := t.build.source.Unplaced(err.Error())
	if strings.Contains(reason, "no such file") {
		reason += "\nIt ran in a copy, which lacks the files that git ignores, unless they are in testdata."
	}
	if t.build.Name != results.DefaultBuild {
		reason = "on the " + t.build.Name + " side, " + reason
	}
	return failure{name: id, key: id, reason: reason}
}

// links returns the jobs that bring a package to some number of layouts.
func (t *tests) links(pkg *testPackage, layouts int) (jobs []func(context.Context) error) {
	for layout := len(pkg.layouts); layout < layouts; layout++ {
		t.linked++
		executable := filepath.Join(t.scratch, fmt.Sprintf("%04d.test.exe", t.linked))
		pkg.layouts = append(pkg.layouts, executable)
		jobs = append(jobs, func(ctx context.Context) error {
			return t.build.source.LinkTest(ctx, pkg.TestPackage, executable, layout+1)
		})
	}
	return jobs
}

func (t *tests) binary(importPath string) gotest.Binary {
	pkg := t.packages[importPath]
	return gotest.Binary{Path: pkg.layouts[t.layout], Dir: pkg.Dir, Scratch: t.scratch, Timeout: t.timeout, Now: t.now}
}

func (t *tests) begin(layout int) { t.layout, t.taken = layout, map[string][]gotest.Result{} }

func (t *tests) try(ctx context.Context, s *subject) (trial, error) {
	if _, isKnown := t.paced[s.id()]; !isKnown {
		pace, err := t.binary(s.workload.Package).Pace(ctx, t.names[s.id()])
		if err != nil {
			return trial{}, err
		}
		t.paced[s.id()] = pace
	}
	return trial{Trial: timing.Trial{Pass: t.turnAt(s).Length}}, nil
}

// turnAt is the same in every build.
func (t *tests) turnAt(s *subject) gotest.Turn {
	var paces []gotest.Pace
	for _, b := range t.builds {
		if pace, isKnown := b.tests.paced[s.id()]; isKnown {
			paces = append(paces, pace)
		}
	}
	return gotest.TurnFor(paces...)
}

func (t *tests) turn(ctx context.Context, s *subject, _ visit, _ float64) (taken, probed, error) {
	result, err := t.binary(s.workload.Package).Take(ctx, t.names[s.id()], t.turnAt(s))
	if err != nil {
		return taken{}, probed{}, err
	}
	t.taken[s.id()] = append(t.taken[s.id()], result)
	samples := map[core.State]timing.Sample{core.Unknown: {Passes: result.Iterations}}
	return taken{Samples: samples, Metrics: gotest.Typical(t.taken[s.id()])}, probed{}, nil
}

func (*tests) wait(context.Context, time.Duration, float64) (probed, error) { return probed{}, nil }

// completePackages is complete for a run of ordinary benchmarks.
func (s *session) completePackages(ctx context.Context, folder *results.Folder, plan Plan) error {
	m, b := folder.Manifest, s.builds[0]
	subjects := lists.Where(b.subjects(m.Catalog), func(one *subject) bool { return m.NotMeasured[one.id()] == "" })
	if err := s.link(ctx, m.Layouts, subjects); err != nil {
		return err
	}
	// The benchmarks of one function are those that are most often compared.
	groups := groupBy(subjects, func(one *subject) any {
		function, _, _ := strings.Cut(one.workload.Benchmark, "/")
		return one.workload.Package + "." + function
	})
	if err := s.measure(ctx, folder, plan, groups, stats.MinSamples, false); err != nil {
		return err
	}
	if folder.IsEmpty() {
		return errors.New("every benchmark failed")
	}
	return s.finish(folder)
}

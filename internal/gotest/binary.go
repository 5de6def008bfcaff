package gotest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/child"
)

// Binary is a package's test binary.
type Binary struct {
	Path    string
	Dir     string // the package's, where its testdata is
	Scratch string // for its temporary files
	// Timeout is how long it may go without a result, by the clock Now.
	Timeout time.Duration
	Now     func() time.Duration
}

func (b Binary) command(ctx context.Context, flags ...string) *exec.Cmd {
	cmd := child.Command(ctx, b.Path, flags...)
	cmd.Dir = b.Dir
	cmd.Env = append(cmd.Environ(), "TMPDIR="+b.Scratch)
	return cmd
}

// Found is what a function turned out to hold.
type Found struct {
	Names, Skipped []string
	Failures       []Failure
	Units          []string
}

// Failure is a benchmark that failed, panicked or hung.
type Failure struct {
	Name string
	Err  error
}

// Find runs each of a function's benchmarks once, which is the only way to learn their names.
// After one has ended the process, it runs the function again without that one.
func (b Binary) Find(ctx context.Context, function string) (found Found) {
	for without, retries := []string{"^$"}, 5; ; {
		// Only -v shows those that skip, and which one is running.
		said, err := b.run(ctx, nil, function, 1, 1, "-test.v", "-test.skip="+strings.Join(without, "|"))
		found.Names, found.Skipped, found.Units = nil, said.Skipped, said.Units
		for _, r := range said.Results {
			found.Names = append(found.Names, withoutProcs(r.Name))
		}
		if err == nil && len(found.Names)+len(found.Skipped)+len(found.Failures) == 0 { // TestMain ran nothing
			found.Skipped = []string{function}
		}
		if err == nil || ctx.Err() != nil {
			return found
		}
		culprit := said.culprit(function)
		isInner := strings.HasPrefix(culprit, function+"/")
		// Go may start the next benchmark before a panic prints, so one that passes alone gets another chance.
		if retries > 0 && isInner && said.Panicked && len(said.Failed) == 0 && b.passes(ctx, culprit) {
			retries--
			continue
		}
		found.Failures = append(found.Failures, Failure{Name: culprit, Err: err})
		if !isInner || slices.Contains(without, patternOf(culprit)) {
			return found
		}
		without = append(without, patternOf(culprit))
	}
}

func (b Binary) passes(ctx context.Context, name string) bool {
	_, err := b.run(ctx, nil, name, 1, 1)
	return err == nil
}

// culprit is the first benchmark to fail, or else the one that was running, or else the whole function.
func (o Output) culprit(function string) string {
	if len(o.Failed) > 0 {
		return o.Failed[0]
	}
	return cmp.Or(o.Running, function)
}

// patternOf matches a name, level by level.
func patternOf(name string) string {
	return "^" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
}

func withoutProcs(name string) string {
	if procs := runtime.GOMAXPROCS(0); procs > 1 {
		return strings.TrimSuffix(name, fmt.Sprint("-", procs))
	}
	return name
}

// sample runs one benchmark some times in one process, with so many iterations each.
func (b Binary) sample(ctx context.Context, env []string, name string, iterations, count int) (Output, error) {
	said, err := b.run(ctx, env, name, iterations, count)
	// Its pattern also takes in any others whose names go on from its own.
	said.Results = slices.DeleteFunc(said.Results, func(r Result) bool { return withoutProcs(r.Name) != name })
	if err == nil && len(said.Results) == 0 {
		err = errors.New("it gave no result: it skipped itself this time, or its name changes from run to run")
	}
	return said, err
}

func (b Binary) run(ctx context.Context, env []string, name string, iterations, count int, flags ...string) (Output, error) {
	cmd := b.command(ctx, append(flags,
		"-test.run=^$", "-test.bench="+patternOf(name), "-test.benchmem",
		fmt.Sprintf("-test.benchtime=%dx", iterations), fmt.Sprint("-test.count=", count),
		fmt.Sprint("-test.cpu=", runtime.GOMAXPROCS(0)))...)
	t := new(transcript)
	stdout, stderr := &stream{transcript: t}, &stream{transcript: t}
	cmd.Stdout, cmd.Stderr, cmd.Env = stdout, stderr, append(cmd.Env, env...)
	err := b.await(cmd, t)
	if ctx.Err() != nil {
		return t.Output, ctx.Err()
	}
	if err != nil {
		output := strings.TrimSpace(string(slices.Concat(t.last, stdout.partial, stderr.partial)))
		err = fmt.Errorf("%w\n%s", err, output)
	}
	return t.Output, err
}

// await kills a process that goes too long without a result.
func (b Binary) await(cmd *exec.Cmd, t *transcript) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	for since, seen := b.Now(), 0; ; {
		select {
		case err := <-ended:
			if err != nil && !errors.Is(err, exec.ErrWaitDelay) { // which only says that it left a process behind
				return fmt.Errorf("it failed (%w)", err)
			}
			return nil
		case <-ticker.C:
		}
		if t.progress() > seen {
			since, seen = b.Now(), t.progress()
		} else if b.Now()-since > b.Timeout {
			_ = cmd.Process.Kill() // fails only if it has ended already
			<-ended
			return fmt.Errorf("it hung: no result in %v, which --timeout can raise", b.Timeout)
		}
	}
}

// tracingCollector is the environment in which a process prints its heap's goals.
func tracingCollector() []string {
	return []string{"GODEBUG=" + strings.TrimPrefix(os.Getenv("GODEBUG")+",gctrace=1", ",")}
}

package gotest

import (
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

// Find runs each of a function's benchmarks once, which is the only way to learn their names.
// What it found before an error still stands.
func (b Binary) Find(ctx context.Context, function string) (Output, error) {
	found, err := b.run(ctx, nil, function, 1, 1, "-test.v") // which alone shows those that skip
	for i, r := range found.Results {
		found.Results[i].Name = withoutProcs(r.Name)
	}
	return found, err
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
	var pattern []string
	for level := range strings.SplitSeq(name, "/") {
		pattern = append(pattern, "^"+regexp.QuoteMeta(level)+"$")
	}
	cmd := b.command(ctx, append(flags,
		"-test.run=^$", "-test.bench="+strings.Join(pattern, "/"), "-test.benchmem",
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

package measure

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"github.com/boardbench/boardbench/internal/child"
)

// DefaultTimeout is how long a sample of some 50 ms may take before its process counts as hung.
const DefaultTimeout = time.Minute

type timeoutKey struct{}

// WithTimeout replaces DefaultTimeout for the measuring done under a context.
func WithTimeout(ctx context.Context, timeout time.Duration) context.Context {
	return context.WithValue(ctx, timeoutKey{}, timeout)
}

func sampleTimeout(ctx context.Context) time.Duration {
	if timeout, ok := ctx.Value(timeoutKey{}).(time.Duration); ok && timeout > 0 {
		return timeout
	}
	return DefaultTimeout
}

const evidenceTimeout = 20 * time.Minute

// worker is the parent's end of a measuring process. It starts the process on
// the first request after a stop, so each round gets a fresh one.
type worker struct {
	executable, scratch string

	cmd       *exec.Cmd
	requests  io.WriteCloser
	replies   *json.Decoder
	complaint bytes.Buffer
}

func (w *worker) start(ctx context.Context) error {
	cmd := child.Command(ctx, w.executable, WorkerCommand)
	w.complaint.Reset()
	cmd.Stderr = &w.complaint
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start a worker: %w", err)
	}
	w.cmd, w.requests, w.replies = cmd, requests, json.NewDecoder(replies)
	return nil
}

// stop ends the process, and returns how it ended.
func (w *worker) stop() (ending string) {
	if w.cmd == nil {
		return ""
	}
	_ = w.cmd.Process.Kill() // fails only if it has ended already
	ending = fmt.Sprint(w.cmd.Wait())
	w.cmd = nil
	return ending
}

func (w *worker) ask(ctx context.Context, r request, timeout time.Duration) (answer reply, err error) {
	if w.cmd == nil {
		if err := w.start(ctx); err != nil {
			return answer, err
		}
	}
	process := w.cmd.Process
	watchdog := time.AfterFunc(timeout, func() { _ = process.Kill() })
	if err = json.NewEncoder(w.requests).Encode(r); err == nil {
		err = w.replies.Decode(&answer)
	}
	hung := !watchdog.Stop()
	switch {
	case ctx.Err() != nil:
		return answer, ctx.Err()
	case hung:
		return answer, fmt.Errorf("the worker hung: no answer in %v", timeout)
	case err != nil:
		ending := w.stop()
		return answer, fmt.Errorf("the worker crashed (%s)\n%.2000s", ending, &w.complaint)
	case answer.Error != "":
		return answer, errors.New(answer.Error)
	}
	return answer, nil
}

// sampler returns a way to time one implementation of a workload.
func (w *worker) sampler(benchmark, impl string) sampler {
	return func(ctx context.Context, iterations int) (sample, error) {
		answer, err := w.ask(ctx, request{Benchmark: benchmark, Impl: impl, Iterations: iterations, Scratch: w.scratch}, sampleTimeout(ctx))
		return answer.Sample, err
	}
}

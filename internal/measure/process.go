package measure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/child"
)

// DefaultTimeout is how long one request may take before its worker counts as hung.
const DefaultTimeout = time.Minute

const evidenceTimeout = 20 * time.Minute

// worker is the executor of a declared game: the parent's end of a measuring process.
type worker struct {
	*session
	layouts []string // its executables
	under   []string // the command that runs it, if any
	port    string   // the build in another language whose programs it starts, if any

	layout    int
	hasProbed bool        // so it has samples, or a level, of its own
	file      fs.FileInfo // the executable, as it was at its first start
	cmd       *exec.Cmd
	requests  io.WriteCloser
	replies   *json.Decoder
	complaint head
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(text []byte) (int, error) {
	const room = 2000
	*h = append(*h, text[:min(len(text), room-len(*h))]...)
	return len(text), nil
}

// begin keeps a process that has only built inputs, since that takes seconds.
func (w *worker) begin(layout int) {
	layout %= len(w.layouts)
	if w.hasProbed || layout != w.layout {
		w.stop()
	}
	if layout != w.layout {
		w.layout, w.file = layout, nil
	}
}

func (w *worker) try(ctx context.Context, s *subject) (trial, error) {
	answer, err := w.ask(ctx, w.about(s, request{Try: true}), w.timeout)
	return trial{Trial: answer.Trial, tool: answer.Tool, missing: answer.Missing}, err
}

func (w *worker) turn(ctx context.Context, s *subject, v visit, level float64) (taken, probed, error) {
	answer, err := w.ask(ctx, w.about(s, request{Visit: &v, Level: level}), w.timeout)
	w.hasProbed = true
	if answer.Missing != "" {
		err = fmt.Errorf("it ran before, but now %s", answer.Missing)
	}
	return answer.Visited, answer.probed, err
}

func (w *worker) wait(ctx context.Context, patience time.Duration, level float64) (probed, error) {
	answer, err := w.ask(ctx, request{Await: max(patience, 1), Level: level}, w.timeout+patience)
	w.hasProbed = true
	return answer.probed, err
}

// about makes a request one for a subject.
func (w *worker) about(s *subject, r request) request {
	r.Benchmark, r.Impl, r.Copy, r.Scratch = s.workload.Benchmark, s.impl.Name, s.copy, w.scratch
	if w.port != "" {
		r.Port, r.Source = w.port, s.impl.Source
	}
	return r
}

func (w *worker) start(ctx context.Context) error {
	if err := w.checkUnchanged(); err != nil {
		return err
	}
	words := slices.Concat(w.under, []string{w.layouts[w.layout], WorkerCommand})
	cmd := child.Command(ctx, words[0], words[1:]...)
	w.complaint = nil
	cmd.Stderr, cmd.Env = &w.complaint, append(cmd.Environ(), "TMPDIR="+w.scratch)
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

// checkUnchanged keeps a run of this executable from going on with one that was built over it.
func (w *worker) checkUnchanged() error {
	now, err := os.Stat(w.layouts[w.layout])
	if err != nil || w.file != nil && (!os.SameFile(w.file, now) || !w.file.ModTime().Equal(now.ModTime())) {
		return fmt.Errorf("%s was replaced or removed during the run, and samples from two programs are never pooled",
			w.layouts[w.layout])
	}
	w.file = now
	return nil
}

// stop ends the process, and returns how it ended.
func (w *worker) stop() (ending string) {
	if w.cmd == nil {
		return ""
	}
	_ = w.cmd.Process.Kill() // fails only if it has ended already
	ending = fmt.Sprint(w.cmd.Wait())
	w.cmd, w.hasProbed = nil, false
	return ending
}

func (w *worker) ask(ctx context.Context, r request, timeout time.Duration) (answer reply, err error) {
	if w.cmd == nil {
		if err := w.start(ctx); err != nil {
			return answer, err
		}
	}
	answered := make(chan error, 1)
	go func() {
		err := json.NewEncoder(w.requests).Encode(r)
		if err == nil {
			err = w.replies.Decode(&answer)
		}
		answered <- err
	}()
	hung, err := w.await(answered, timeout)
	switch {
	case ctx.Err() != nil:
		return answer, ctx.Err()
	case hung:
		return answer, fmt.Errorf("the worker hung: no answer in %v", timeout)
	case errors.As(err, new(*json.SyntaxError)):
		w.stop()
		return answer, fmt.Errorf("the worker printed something other than its reply, as an init function might: %w",
			err)
	case err != nil:
		ending := w.stop()
		return answer, fmt.Errorf("the worker crashed (%s)\n%s", ending, w.complaint)
	case answer.Error != "":
		return answer, errors.New(answer.Error)
	}
	return answer, nil
}

// await kills a process that takes too long, which also ends the wait for it.
func (w *worker) await(answered <-chan error, timeout time.Duration) (hung bool, err error) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for start := w.now(); ; {
		select {
		case err := <-answered:
			return hung, err
		case <-ticker.C:
			if w.now()-start > timeout {
				hung = true
				_ = w.cmd.Process.Kill() // fails only if it has ended already
			}
		}
	}
}

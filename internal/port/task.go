package port

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// ErrWrong marks a board whose result is not that of Go's array.
var ErrWrong = errors.New("it answered wrongly")

// Task is a program's work on a workload. A suite.Task cannot fail, so after a failure it does nothing, and Err says why.
type Task struct {
	suite.Task
	Err error

	program *Program
	isWarm  bool
	edition uint64
	cases   []suite.Case
}

// NewTask takes one in every share of a workload's cases, and warms any JIT compiler up on them.
func NewTask(program *Program, cases func(edition uint64) []suite.Case, share int) *Task {
	t := &Task{program: program}
	t.Task = suite.Task{
		Reset: func(edition uint64) {
			all := cases(edition)
			t.edition, t.cases = edition, all[:len(all)/share]
		},
		Run:      t.run,
		Checksum: func() uint64 { return 0 }, // each result is checked as it comes
		Metrics:  func() map[string]float64 { return nil },
		Items: func() (items int64) {
			for _, c := range t.cases {
				items += c.Items
			}
			return items
		},
	}
	t.warmUp()
	t.isWarm = true
	return t
}

// run gives each part the same inputs every time, but takes the parts, and each one's inputs, in a new order.
func (t *Task) run(laps suite.Laps) {
	if t.isWarm { // until then a compiler's threads may have the other cores
		defer t.program.shareCPU()()
	}
	parts := shuffle.NewOrder(min(laps.Parts(), len(t.cases)))
	parts.Draw(t.edition)
	for _, part := range parts {
		from, to := int(part)*len(t.cases)/len(parts), int(part+1)*len(t.cases)/len(parts)
		cases := slices.Clone(t.cases[from:to])
		shuffle.Along(shuffle.NewOrder(len(cases)), cases, t.edition)
		if t.Err != nil || !laps.Begin(int(part)) {
			return
		}
		laps.Timed(t.time(cases))
	}
}

// time has the program do some cases, and checks its results.
func (t *Task) time(cases []suite.Case) (wall, cpu time.Duration) {
	var inputs []string
	for _, c := range cases {
		inputs = append(inputs, c.Input)
	}
	said, err := t.program.ask(inputs)
	for i, result := range said.results {
		if result != cases[i].Result {
			err = fmt.Errorf("%w: for %.100q it gave %.100q, where Go's array gives %.100q",
				ErrWrong, inputs[i], result, cases[i].Result)
		}
	}
	t.Err = err
	return said.wall, said.cpu
}

// warmUp gives a JIT compiler as many passes as it needs.
func (t *Task) warmUp() {
	var watch steadiness
	for edition, start := uint64(0), time.Now(); t.program.build.HasJIT && t.Err == nil; edition++ {
		pass := timing.OnceInParts(t.Task, edition, warmUpParts)
		// While other processes have the CPU, the compiler gets nowhere.
		elapsed := min(time.Since(start), cmp.Or(t.program.cpuTime(), time.Since(start)))
		if watch.isSteady(elapsed, pass) {
			return
		}
	}
}

// warmUpParts makes the requests of a warm-up as short as timed ones, so that the same code is compiled.
const warmUpParts = 16

// steadiness watches the passes of a JIT compiler for the last gain.
type steadiness struct{ best, gainedAt time.Duration }

const (
	leastGain = 1.03
	// A compiler works in bursts, so the longer it has gone on gaining, the longer it must now go without.
	leastPlateau  = 200 * time.Millisecond
	longestWarmUp = 10 * time.Second
)

func (s *steadiness) isSteady(now, pass time.Duration) bool {
	if s.best == 0 || leastGain*float64(pass) < float64(s.best) {
		s.best, s.gainedAt = pass, now
	}
	return now-s.gainedAt >= max(leastPlateau, s.gainedAt/2) || now > longestWarmUp
}

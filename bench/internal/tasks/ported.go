package tasks

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

// Job is one input of a ported workload, loaded onto a board.
type Job struct {
	Restore func() // unless nil, undoes the work
	Work    func()
	Result  func() string
}

// Counting is the job of a search that leaves its board as it was.
func Counting(count func() int) Job {
	var result int
	return Job{Work: func() { result = count() }, Result: func() string { return fmt.Sprint(result) }}
}

// Ported is work that the plain pair does in Go, and the ports do in their languages.
type Ported[Kit any] struct {
	Positions func() []string
	Count     int   // of moves or generations, from each
	Items     int64 // in each
	Array     Kit
	Load      func(kit Kit, position string) Job
}

// Workload completes the declaration of the work.
func (p Ported[Kit]) Workload(w suite.Workload[Kit]) suite.Workload[Kit] {
	p.Positions = sync.OnceValue(p.Positions)
	cases := sync.OnceValue(p.cases)
	w.Only = []string{"array", "bitboard-plain"}
	w.Cases = func(uint64) []suite.Case { return cases() }
	w.Setup = func(kit Kit) suite.Setup {
		return If(!reflect.ValueOf(kit).IsZero(), func() suite.Task { return p.task(kit) })
	}
	return w
}

func (p Ported[Kit]) cases() (cases []suite.Case) {
	for _, position := range p.Positions() {
		job := p.Load(p.Array, position)
		job.Work()
		cases = append(cases, suite.Case{Input: fmt.Sprint(p.Count, ":", position), Result: job.Result(), Items: p.Items})
	}
	return cases
}

func (p Ported[Kit]) task(kit Kit) suite.Task {
	var jobs []Job
	for _, position := range p.Positions() {
		jobs = append(jobs, p.Load(kit, position))
	}
	order := shuffle.NewOrder(len(jobs))
	return suite.Task{
		Reset: func(edition uint64) {
			shuffle.Along(order, jobs, edition)
			for _, job := range jobs {
				if job.Restore != nil {
					job.Restore()
				}
			}
		},
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, len(jobs), func(from, to int) {
				for i := from; i < to; i++ {
					jobs[i].Work()
				}
			})
		},
		Items: func() int64 { return p.Items * int64(len(jobs)) },
		Checksum: func() uint64 {
			return suite.MixAll(order.Undo(func(at int) uint64 { return suite.MixAll([]byte(jobs[at].Result())) }))
		},
	}
}

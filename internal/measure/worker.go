package measure

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// WorkerCommand is the hidden command that calls Serve.
const WorkerCommand = "worker"

// request asks a worker for one thing. `diff --against` talks to the workers of
// older releases, so keys may be added to the protocol but never changed.
type request struct {
	Catalog bool `json:"catalog,omitempty"`

	Benchmark  string `json:"benchmark,omitempty"`
	Impl       string `json:"impl,omitempty"`
	Iterations int    `json:"iterations,omitempty"`
	Scratch    string `json:"scratch,omitempty"`

	EvidenceOf string `json:"evidence_of,omitempty"`
	Thorough   bool   `json:"thorough,omitempty"`
}

type reply struct {
	Error    string           `json:"error,omitempty"`
	Catalog  results.Catalog  `json:"catalog,omitempty"`
	Sample   sample           `json:"sample,omitzero"`
	Evidence results.Evidence `json:"evidence,omitzero"`
}

// sample is one timing.
type sample struct {
	Iterations int                `json:"iterations"`
	Checksum   uint64             `json:"checksum"`
	Wall       time.Duration      `json:"wall_ns"` // of all iterations
	Metrics    map[string]float64 `json:"metrics"`
}

const cpuUnit = "cpu-ns/op"

// Serve answers requests, one JSON value each. When its input closes it exits
// at once, even in mid-sample, so that no worker outlives its parent.
func Serve(games []lineup.Game, in io.Reader, out io.Writer) error {
	signal.Ignore(os.Interrupt) // Ctrl-C is the parent's to handle
	requests := make(chan request)
	go func() {
		for decoder := json.NewDecoder(in); ; {
			var r request
			if decoder.Decode(&r) != nil {
				os.Exit(0)
			}
			requests <- r
		}
	}()
	prepared, encoder := map[string]bool{}, json.NewEncoder(out)
	for {
		if err := encoder.Encode(answer(games, prepared, <-requests)); err != nil {
			return err
		}
	}
}

func answer(games []lineup.Game, prepared map[string]bool, r request) reply {
	if r.Catalog {
		return reply{Catalog: describe(games, lineup.Workload.InGo)}
	}
	for _, game := range games {
		if game.Name == r.EvidenceOf {
			return reply{Evidence: results.Evidence(game.Evidence(map[bool]suite.Effort{false: suite.Standard, true: suite.Thorough}[r.Thorough]))}
		}
		for _, w := range game.Workloads {
			for _, v := range w.Variants {
				if v.Impl == r.Impl && w.Benchmark() == r.Benchmark {
					if v.Prepare != nil && !prepared[v.Impl] {
						if err := v.Prepare(r.Scratch); err != nil {
							return reply{Error: err.Error()}
						}
						prepared[v.Impl] = true
					}
					return runBenchmark(w, v, r.Iterations)
				}
			}
		}
	}
	return reply{Error: fmt.Sprintf("this build has nothing like %+v", r)}
}

func runBenchmark(w lineup.Workload, v lineup.Variant, iterations int) reply {
	task, err := v.Task()
	if err != nil {
		return reply{Error: err.Error()}
	}
	runtime.GC()
	timing.Once(task, 0)
	s := sample{Iterations: iterations, Metrics: map[string]float64{}}
	for range iterations {
		wall, cpu := timing.Once(task, 0)
		s.Wall += wall
		s.Metrics[cpuUnit] += float64(cpu) / float64(iterations)
	}
	s.Metrics[w.Unit+"/s"] = float64(task.Items()) * float64(iterations) / s.Wall.Seconds()
	maps.Copy(s.Metrics, task.Metrics())
	maps.Copy(s.Metrics, timing.Allocations(task))
	s.Checksum = task.Checksum()
	return reply{Sample: s}
}

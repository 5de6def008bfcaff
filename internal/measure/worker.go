package measure

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"testing"
	"time"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/results"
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
func Serve(in io.Reader, out io.Writer) error {
	signal.Ignore(os.Interrupt) // Ctrl-C is the parent's to handle
	testing.Init()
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
	games, encoder := bench.Games(), json.NewEncoder(out)
	for {
		if err := encoder.Encode(answer(games, <-requests)); err != nil {
			return err
		}
	}
}

func answer(games []bench.Game, r request) reply {
	if r.Catalog {
		return reply{Catalog: Catalog()}
	}
	for _, game := range games {
		if game.Name == r.EvidenceOf {
			return reply{Evidence: results.Evidence(game.Evidence(r.Thorough))}
		}
		for _, w := range game.Workloads {
			for _, v := range w.Variants {
				if v.Impl == r.Impl && w.Benchmark() == r.Benchmark {
					return runBenchmark(w, v, r.Iterations)
				}
			}
		}
	}
	return reply{Error: fmt.Sprintf("this build has nothing like %+v", r)}
}

func runBenchmark(w bench.Workload, v bench.Variant, iterations int) reply {
	if err := flag.Set("test.benchtime", fmt.Sprintf("%dx", iterations)); err != nil {
		return reply{Error: err.Error()}
	}
	var checksum uint64
	result := testing.Benchmark(func(b *testing.B) { checksum = w.Measure(b, v) })
	result.Extra["B/op"] = float64(result.AllocedBytesPerOp())
	result.Extra["allocs/op"] = float64(result.AllocsPerOp())
	return reply{Sample: sample{result.N, checksum, result.T, result.Extra}}
}

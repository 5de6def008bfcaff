package measure

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/port"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// visitLength lets a short benchmark have several passes for the cost of one warm-up.
const visitLength = 2 * time.Millisecond

// Serve makes this process a worker. What a game prints goes to standard error, or it
// would be taken for a reply.
func Serve(games []suite.Resolved) error {
	replies := os.Stdout
	os.Stdout = os.Stderr
	return serve(games, os.Stdin, replies)
}

// serve answers requests, one JSON value each, until its input closes.
//
// One goroutine both reads and works. In Go 1.26, a goroutine that enters a blocking
// read just as another stops the world can stall both for a minute.
func serve(games []suite.Resolved, in io.Reader, out io.Writer) error {
	signal.Ignore(os.Interrupt) // Ctrl-C is the parent's to handle
	runtime.LockOSThread()      // the probes and the processor time are a thread's
	// Timed work allocates nothing, so this only keeps the garbage of set-ups from doubling the heap.
	debug.SetGCPercent(20)
	s := &server{
		games: games, gauge: timing.NewGauge(), entries: map[[2]string]suite.Entry{}, jobs: map[[3]string]*job{},
	}
	for _, game := range games {
		for _, w := range game.Workloads {
			for _, entry := range suite.Entries(w) {
				s.entries[[2]string{w.Benchmark(), entry.Name}] = entry
			}
		}
	}
	for decoder, encoder := json.NewDecoder(in), json.NewEncoder(out); ; {
		var r request
		if decoder.Decode(&r) != nil {
			return nil
		}
		answer, err := s.answer(r)
		if err != nil {
			answer.Error = err.Error()
		}
		if err := encoder.Encode(answer); err != nil {
			return err
		}
	}
}

// server is the measuring process. It keeps every task that it has built.
type server struct {
	games   []suite.Resolved
	gauge   *timing.Gauge
	jobs    map[[3]string]*job
	entries map[[2]string]suite.Entry // by benchmark and implementation
}

type job struct {
	suite.Task
	sampler *timing.Sampler
	taken   taken

	// These are of a program in another language.
	tool string
	port *port.Task
}

func (s *server) answer(r request) (reply, error) {
	s.gauge.Level = max(s.gauge.Level, r.Level)
	switch {
	case r.Catalog:
		catalog := Catalog(s.games)
		for i, w := range catalog {
			catalog[i].Impls = lists.Where(w.Impls, func(impl results.Impl) bool { return r.Languages || impl.Language == "" })
		}
		return reply{Protocol: protocol, Catalog: catalog, Ports: portsOf(s.games)}, nil
	case r.Await > 0:
		return reply{probed: probed{IsQuiet: s.gauge.Await(r.Await), Level: s.gauge.Level}}, nil
	}
	for _, game := range s.games {
		if game.Name == r.EvidenceOf {
			effort := suite.Standard
			if r.Thorough {
				effort = suite.Thorough
			}
			return reply{Evidence: results.Evidence(game.Evidence(effort))}, nil
		}
	}
	entry, ok := s.entries[[2]string{r.Benchmark, r.Impl}]
	if r.Port != "" && entry.Language == "" { // Go has the workload, though maybe not the implementation
		entry, ok = s.entries[[2]string{r.Benchmark, results.Array}]
	}
	switch {
	case !ok:
		return reply{}, fmt.Errorf("this build has nothing like %+v", r)
	case r.Weigh:
		return reply{Memory: weigh(entry), Lines: entry.Workload.Lines[entry.Name]}, nil
	case r.CountInto != "":
		return count(entry, r.CountInto)
	case r.Train != nil:
		return profileOf(entry, r.Train.Length)
	}
	return s.work(entry, r)
}

// work tries a benchmark, or takes a turn at it.
func (s *server) work(entry suite.Entry, r request) (answer reply, err error) {
	key := [3]string{r.Benchmark, r.Impl, r.Copy}
	if s.jobs[key] == nil {
		j := new(job)
		if r.Port == "" {
			j.Task, err = entry.Task()
		} else {
			j, err = portJob(entry, r)
		}
		if errors.Is(err, port.ErrMissing) {
			return reply{Missing: err.Error()}, nil
		} else if err != nil {
			return answer, err
		}
		s.jobs[key] = j
	}
	j := s.jobs[key]
	if r.Visit != nil {
		answer.Visited = j.visit(s.gauge, *r.Visit)
	} else {
		answer.Trial, answer.Tool = timing.Try(j.Task), j.tool
		j.taken.Metrics = j.Metrics()
	}
	if err := timing.CheckMetrics(j.taken.Metrics, entry.Workload.Unit); err != nil {
		return reply{}, err
	}
	if j.port != nil && j.port.Err != nil {
		return reply{}, j.port.Err
	}
	answer.probed = probed{IsQuiet: s.gauge.IsQuiet(), Level: s.gauge.Level}
	return answer, nil
}

func (j *job) visit(gauge *timing.Gauge, v visit) taken {
	isFirst := j.sampler == nil
	if isFirst {
		j.sampler = timing.NewSampler(j.Task, gauge, v.Pass, v.Edition)
	}
	j.sampler.Aim(v.Aim)
	j.sampler.WarmUp()
	for start := time.Now(); time.Since(start)+v.Pass < visitLength; {
		j.sampler.Pass()
	}
	if isFirst { // last, since digesting cools the caches
		j.sampler.PassOf(v.Edition)
		j.taken = taken{Checksum: j.Checksum(), Items: j.Items(), Metrics: j.Metrics()}
	} else {
		j.sampler.Pass()
	}
	j.taken.Samples = j.sampler.Samples()
	return j.taken
}

// Package gotest runs the ordinary benchmarks of a test binary, one at a time and briefly.
package gotest

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Result is one line of a test binary's.
type Result struct {
	Name       string // with its number of CPUs
	Iterations int
	Metrics    map[string]float64 // by unit, as written
}

// Output is what a test binary has said.
type Output struct {
	Results  []Result
	Skipped  []string
	Failed   []string
	Running  string // the last that it announced, unless that has ended
	Panicked bool
	Units    []string // its lines such as "Unit hits/op better=higher"
	HeapGoal int64    // the largest, in bytes, if it traced its collector
}

// A benchmark may print anything, before its name or between that and its figures. But under -benchmem
// the figures always end a line in the same way.
var (
	nameText    = regexp.MustCompile(`(Benchmark\S*) *\t`)
	figuresText = regexp.MustCompile(`(\d+)((?:\t *\S+ \S+)*\t *\d+ B/op\t *\d+ allocs/op)$`)
	endingText  = regexp.MustCompile(`--- (SKIP|FAIL): (Benchmark\S*)$`)
	startText   = regexp.MustCompile(`^Benchmark\S*$`)
	headerText  = regexp.MustCompile(`^(goos|goarch|pkg|cpu): `)
	unitText    = regexp.MustCompile(`^Unit \S+( \S+=\S+)+$`)
	goalText    = regexp.MustCompile(`^gc \d+ .* (\d+) MB goal`)
)

// transcript reads a process's output as it comes, and keeps little of it.
type transcript struct {
	mutex sync.Mutex
	Output
	name string // of the benchmark that is running
	last []byte // the end of all that is no result
}

func (t *transcript) read(line string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if name := nameText.FindStringSubmatch(line); name != nil {
		t.name = name[1]
	}
	if goal := goalText.FindStringSubmatch(line); goal != nil {
		megabytes, _ := strconv.ParseInt(goal[1], 10, 64) // the pattern has only digits
		t.HeapGoal = max(t.HeapGoal, megabytes<<20)
		return
	}
	if figures := figuresText.FindStringSubmatch(line); figures != nil && t.name != "" {
		t.Results = append(t.Results, resultOf(t.name, figures[1], figures[2]))
		t.Running = ""
		return
	}
	if headerText.MatchString(line) {
		return
	}
	switch ending := endingText.FindStringSubmatch(line); {
	case ending != nil && ending[1] == "SKIP":
		t.Skipped, t.Running = append(t.Skipped, ending[2]), ""
	case ending != nil:
		t.Failed = append(t.Failed, ending[2])
	case startText.MatchString(line):
		t.Running = line
	case strings.Contains(line, "panic: "):
		t.Panicked = true
	case unitText.MatchString(line):
		t.Units = append(t.Units, line)
	}
	t.keep(line)
}

// keep holds on to the start of a panic, which says most, and otherwise to the latest lines.
func (t *transcript) keep(line string) {
	const room = 1500
	if at := bytes.Index(t.last, []byte("panic: ")); at >= 0 && len(t.last)-at >= room {
		return
	}
	t.last = append(append(t.last, line...), '\n')
	t.last = t.last[max(0, len(t.last)-2*room):]
}

// progress grows with each result.
func (t *transcript) progress() int {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return len(t.Results)
}

func resultOf(name, iterations, figures string) Result {
	r := Result{Name: name, Metrics: map[string]float64{}}
	r.Iterations, _ = strconv.Atoi(iterations) // digits that a benchmark printed may run into it
	for words := strings.Fields(figures); len(words) > 1; words = words[2:] {
		if value, err := strconv.ParseFloat(words[0], 64); err == nil {
			r.Metrics[words[1]] = value
		}
	}
	return r
}

// stream cuts one of a process's two outputs into lines.
type stream struct {
	*transcript
	partial []byte
}

func (s *stream) Write(text []byte) (int, error) {
	const end = 4 << 10 // a name starts a line and figures end it, so the middle of a long one can go
	for piece := range bytes.Lines(text) {
		if s.partial = append(s.partial, piece...); len(s.partial) > 2*end {
			s.partial = append(s.partial[:end], s.partial[len(s.partial)-end:]...)
		}
		if bytes.HasSuffix(piece, []byte("\n")) {
			s.read(strings.TrimRight(string(s.partial), "\r\n"))
			s.partial = s.partial[:0]
		}
	}
	return len(text), nil
}

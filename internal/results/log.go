package results

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/perf/benchfmt"
)

// maxLine keeps within what benchfmt can scan.
const maxLine = 60_000

var (
	// A date and time or a time, perhaps bracketed, after any tab-separated job and step.
	timestamp  = regexp.MustCompile(`^(?:[^\t]*\t){0,2}\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE])? +`)
	colour     = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]`)
	failure    = regexp.MustCompile(`--- FAIL: (\S+)`)
	figuresRow = regexp.MustCompile(`^\d+\s+\S+ ns/op`)
)

// benchLog is benchmark output with its wrapping removed.
type benchLog struct {
	text  []byte
	lines []int // the line of the file that each line of text came from

	warn    func(line int, message string)
	stream  *stream
	streams map[string]*stream // by package, in `go test -json` output
}

// stream is the output of one package.
type stream struct {
	partial     []byte   // a line that an event left unfinished
	config      [][]byte // to repeat when packages take turns
	pending     []byte   // a benchmark's name, parted from its figures by stray output
	pendingLine int
}

func (l *benchLog) sourceLine(record benchfmt.Record) int {
	_, line := record.Pos()
	return l.lines[line-1]
}

// cleanLog unwraps JSON events and CI timestamps, and refuses a failed benchmark.
func cleanLog(text io.Reader, warn func(int, string)) (*benchLog, error) {
	plain := new(stream)
	l := &benchLog{warn: warn, stream: plain, streams: map[string]*stream{"": plain}}
	reader := bufio.NewReader(text)
	for number := 1; ; number++ {
		line, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if failed := l.unwrap(line, number); failed != nil {
			return nil, failed
		}
		if err != nil {
			for _, pkg := range slices.Sorted(maps.Keys(l.streams)) {
				l.dropPending(l.streams[pkg])
			}
			return l, nil
		}
	}
}

func (l *benchLog) unwrap(line []byte, number int) error {
	if bytes.IndexByte(line, 0x1b) >= 0 {
		line = colour.ReplaceAll(line, nil)
	}
	if !bytes.HasPrefix(line, []byte("Benchmark")) && !bytes.HasPrefix(line, []byte("{")) {
		line = line[len(timestamp.Find(line[:min(len(line), 300)])):]
	}
	var event struct{ Action, Package, Output string }
	if !bytes.HasPrefix(line, []byte("{")) || json.Unmarshal(line, &event) != nil || event.Action == "" {
		return l.add(line, number)
	}
	if event.Output == "" {
		return nil
	}
	l.switchTo(event.Package, number)
	s := l.stream
	s.partial = append(s.partial, event.Output...)
	for {
		whole, rest, found := bytes.Cut(s.partial, []byte("\n"))
		if !found {
			return nil
		}
		if err := l.add(whole, number); err != nil {
			return err
		}
		s.partial = rest
	}
}

func (l *benchLog) switchTo(pkg string, number int) {
	if l.streams[pkg] == nil {
		l.streams[pkg] = new(stream)
	}
	if s := l.streams[pkg]; s != l.stream {
		l.stream = s
		for _, line := range s.config {
			l.emit(line, number)
		}
	}
}

func (l *benchLog) add(raw []byte, number int) error {
	line, s := bytes.TrimSpace(raw), l.stream
	if bytes.Contains(line, []byte("--- FAIL: ")) {
		if match := failure.FindSubmatch(line); match != nil && isBenchmark(match[1]) {
			return fmt.Errorf("line %d: %s failed, so its numbers cannot be trusted", number, match[1])
		}
	}
	fields := bytes.Fields(line[:min(len(line), maxLine)])
	switch {
	case len(fields) == 0:
	case isBenchmark(line) && len(line) <= maxLine && len(fields) >= 4 && isDigits(fields[1]):
		l.emit(line, number)
	case isBenchmark(line) && len(fields) > 1:
		l.dropPending(s)
		s.pending, s.pendingLine = bytes.Clone(fields[0]), number
	case len(line) > maxLine:
	case s.pending != nil && figuresRow.Match(line):
		l.emit(slices.Concat(s.pending, []byte(" "), line), number)
		s.pending = nil
	case slices.Contains([]string{"FAIL", "panic:"}, string(fields[0])) && len(fields) > 1:
		l.warn(number, fmt.Sprintf("the output reports a failure, so results may be missing: %.80s", line))
	case bytes.HasSuffix(fields[0], []byte(":")) && raw[0] != '\t' && !bytes.HasPrefix(raw, []byte("    ")):
		if key := string(fields[0]); key == "pkg:" || key == "cpu:" {
			s.config = append(s.config, bytes.Clone(line))
		}
		l.emit(line, number)
	}
	return nil
}

func (l *benchLog) dropPending(s *stream) {
	if s.pending != nil {
		l.warn(s.pendingLine, fmt.Sprintf("skipped: %.200s has no readable figures", s.pending))
		s.pending = nil
	}
}

func (l *benchLog) emit(line []byte, number int) {
	l.text = append(append(l.text, line...), '\n')
	l.lines = append(l.lines, number)
}

// isBenchmark tells a benchmark's name from prose such as "Benchmarking...".
func isBenchmark(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("Benchmark"))
	return ok && len(rest) > 0 && rest[0] != ' ' && rest[0] != ':' && (rest[0] < 'a' || rest[0] > 'z')
}

func isDigits(field []byte) bool { return len(bytes.Trim(field, "0123456789")) == 0 }

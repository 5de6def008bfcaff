package results

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/perf/benchfmt"

	"github.com/boardbench/boardbench/internal/core"
)

// The units of wall time and processor time, as benchstat spells them.
const (
	TimeUnit = "sec/op"
	CPUUnit  = "cpu-sec/op"
)

// BuildKeys are the configuration keys that tell one machine or build from
// another. Any other "key: value" line is taken for stray output.
var BuildKeys = []string{"cpu", "goos", "goarch", "goamd64", "go", "goversion", "toolchain", "commit", "branch", BuildKey}

// Series is every sample of one benchmark in one configuration.
type Series struct {
	Name   string // in full: "BenchmarkLife/op=step/impl=array-2"
	Config map[string]string
	Core   core.State
	Values map[string][]float64 // by unit, in the file's order
	Rounds []int                // of each sample; nil if the nth is round n, or there are no rounds
}

const maxWarnings = 20

type parser struct {
	run     *Run
	log     *benchLog
	keys    []string
	series  map[string]*Series
	id      []byte
	omitted int
}

func parse(text io.Reader, name, splitBy string, manifest *Manifest) (*Run, error) {
	p := &parser{run: &Run{Path: name, Manifest: manifest}, series: map[string]*Series{}, keys: slices.Concat(BuildKeys, []string{"pkg", splitBy})}
	var err error
	if p.log, err = cleanLog(text, p.warn); err != nil {
		return nil, err
	}
	reader := benchfmt.NewReader(bytes.NewReader(p.log.text), name)
	for reader.Scan() {
		switch record := reader.Result().(type) {
		case *benchfmt.Result:
			p.add(record)
		case *benchfmt.SyntaxError:
			p.warn(p.log.sourceLine(record), "skipped: "+record.Msg)
		}
	}
	if err := reader.Err(); err != nil {
		return nil, err
	}
	if p.omitted > 0 {
		p.run.Warnings = append(p.run.Warnings, fmt.Sprintf("%s: %d more lines like these", name, p.omitted))
	}
	if len(p.run.Series) == 0 {
		err = errors.New("no benchmark results in the file")
		for _, warning := range p.run.Warnings {
			err = fmt.Errorf("%w\n%s", err, warning)
		}
		return nil, err
	}
	return p.run, nil
}

func (p *parser) warn(line int, message string) {
	if len(p.run.Warnings) == maxWarnings {
		p.omitted++
		return
	}
	p.run.Warnings = append(p.run.Warnings, fmt.Sprintf("%s: line %d: %s", p.run.Path, line, message))
}

func (p *parser) add(result *benchfmt.Result) {
	seconds, timed := result.Value(TimeUnit)
	if !timed {
		seconds, timed = result.Value("ns/op") // benchfmt leaves 0 and Inf unconverted
	}
	if !timed {
		p.warn(p.log.sourceLine(result), fmt.Sprintf("skipped: Benchmark%s has no ns/op", result.Name))
		return
	}
	if !(seconds > 0) || math.IsInf(seconds, 0) {
		p.warn(p.log.sourceLine(result), fmt.Sprintf("skipped: Benchmark%s took %.6g ns/op, which is no time", result.Name, seconds*1e9))
		return
	}
	series := p.seriesOf(result)
	if m := p.run.Manifest; m != nil && len(m.Passages) > 0 {
		at, _ := slices.BinarySearchFunc(m.Passages, p.log.sourceLine(result), func(p Passage, line int) int { return p.LastLine - line })
		series.Rounds = append(series.Rounds, m.Passages[min(at, len(m.Passages)-1)].Round)
	}
	for _, v := range result.Values {
		if (v.Unit != core.Metric || series.Core == core.Unknown) && !math.IsNaN(v.Value) && !math.IsInf(v.Value, 0) {
			series.Values[v.Unit] = append(series.Values[v.Unit], v.Value)
		}
	}
}

func (p *parser) seriesOf(result *benchfmt.Result) *Series {
	state := stateOf(result)
	p.id = append(append(p.id[:0], state...), result.Name...)
	for _, key := range p.keys {
		p.id = append(p.id, '\n')
		if at, ok := result.ConfigIndex(key); ok {
			p.id = append(p.id, result.Config[at].Value...)
		}
	}
	series, ok := p.series[string(p.id)]
	if !ok {
		series = &Series{Name: "Benchmark" + result.Name.String(), Core: state, Config: map[string]string{}, Values: map[string][]float64{}}
		for _, key := range p.keys {
			if value := result.GetConfig(key); value != "" {
				series.Config[key] = value
			}
		}
		p.series[string(p.id)] = series
		p.run.Series = append(p.run.Series, series)
	}
	return series
}

// stateOf reads the key of a run's results, or else the metric of go test's.
func stateOf(result *benchfmt.Result) core.State {
	if state := core.State(result.GetConfig(core.Key)); slices.Contains(core.States, state) {
		return state
	}
	switch quiet, marked := result.Value(core.Metric); {
	case marked && quiet == 1:
		return core.Quiet
	case marked && quiet == 0:
		return core.Shared
	}
	return core.Unknown
}

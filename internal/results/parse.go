package results

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchproc"

	"github.com/boardbench/boardbench/internal/benchlog"
	"github.com/boardbench/boardbench/internal/core"
)

// The limits on one file.
const (
	maxSeries  = 100_000
	maxConfigs = 2_000
	maxUnits   = 1_000
)

// Series is every sample of one benchmark in one configuration and one state of the core.
type Series struct {
	Name   string            // in full: "BenchmarkLife/op=step/impl=array-2"
	Config map[string]string // shared with the other series that have it
	Core   core.State
	Values map[string][]float64 // by unit, in the file's order
	Rounds []int                // of each sample; nil in a log
	// Conflict, unless empty, says that it pools processes which disagree.
	Conflict string

	// starts has the place, among the times, of each process's first. A shell loop appends several to one file.
	starts  []int
	process int // that gave the latest sample
}

type seriesKey struct {
	config string
	name   benchproc.Key
	core   core.State
}

// parser groups results as benchstat does: by every key, and all of the name, that is not ignored.
type parser struct {
	run       *Run
	log       benchlog.Log
	ignore    []string
	name      *benchproc.Projection
	configs   map[string]map[string]string // by their text
	series    map[seriesKey]*Series
	unitNames map[string]string // by the way that they are written

	latest     *map[string]string // the configuration of the latest result
	latestText string
}

// Parse reads the samples of a run. Results that differ only in the keys to ignore are pooled.
func Parse(text io.Reader, name string, manifest *Manifest, ignore ...string) (*Run, error) {
	run := &Run{Path: name, Name: name, Manifest: manifest, units: map[string]Unit{}}
	p := &parser{
		run: run, configs: map[string]map[string]string{}, series: map[seriesKey]*Series{},
		unitNames: map[string]string{},
	}
	if err := p.project(ignore); err != nil {
		return nil, err
	}
	if err := benchlog.Scan(text, &p.log, p.add); err != nil {
		return nil, err
	}
	for name, unit := range run.units {
		run.units[name] = unit.declared(p.log.Units)
	}
	p.poolStrays()
	run.ending, run.Skipped, run.Keys = p.log.Ending, p.log.Skipped, slices.Sorted(maps.Keys(p.log.Keys))
	run.Faults = p.log.Faults.About(name)
	run.Warnings = slices.Concat(run.Faults, p.log.Warnings.About(name), run.findConflicts())
	if len(run.Series) == 0 {
		problems := append([]string{"no benchmark results in the file"}, run.Warnings...)
		return nil, errors.New(strings.Join(problems, "\n"))
	}
	return run, nil
}

func (p *parser) project(ignore []string) (err error) {
	var projections benchproc.ProjectionParser
	for _, key := range ignore {
		if !p.run.isLog() && !slices.Contains([]string{"cpu", "goos", "goarch", "pkg", "/gomaxprocs"}, key) {
			continue // a run's other keys say which samples share a round
		}
		if _, err := projections.Parse(strconv.Quote(key), nil); err != nil || strings.HasPrefix(key, ".") {
			return fmt.Errorf("--ignore %q is neither a configuration key, such as commit, nor a key in the names, "+
				"such as /size", key)
		}
		p.ignore = append(p.ignore, key)
	}
	p.name, err = projections.Parse(".fullname", nil)
	return err
}

func (p *parser) add(result benchlog.Result) error {
	if _, isUntimed := result.Value(core.Untimed); isUntimed {
		p.log.Skipped = append(p.log.Skipped, "Benchmark"+string(result.Name))
		p.log.Warnings.Add(result.Line, fmt.Sprintf(
			"skipped: Benchmark%.200s has no time: other processes had the CPU, or it was being profiled", result.Name))
		return nil
	}
	var values []benchfmt.Value
	for _, v := range result.Values {
		v.OrigUnit = cmp.Or(v.OrigUnit, v.Unit)
		v.Unit = p.unitOf(v.OrigUnit)
		switch isNumber := !math.IsNaN(v.Value) && !math.IsInf(v.Value, 0); {
		case v.Unit == TimeUnit && (!isNumber || v.Value <= 0):
			p.log.Faults.Add(result.Line,
				fmt.Sprintf("skipped: Benchmark%.200s took %.6g ns/op, which is no time", result.Name, v.Value*1e9))
			return nil
		case !isNumber:
			p.log.Warnings.Add(result.Line,
				fmt.Sprintf("skipped: Benchmark%.200s has %v %.40s", result.Name, v.Value, v.OrigUnit))
		default:
			values = append(values, v)
		}
	}
	if len(values) == 0 {
		p.log.Faults.Add(result.Line,
			fmt.Sprintf("skipped: Benchmark%.200s has no figure that is a number", result.Name))
		return nil
	}
	series := p.seriesOf(result)
	if result.MayRepeat && slices.Contains(series.Values[values[0].Unit], values[0].Value) {
		return nil
	}
	series.noteProcess(result.Process)
	for _, v := range values {
		if v.Unit != core.Metric || series.Core == core.Unknown || len(values) == 1 {
			series.Values[v.Unit] = append(series.Values[v.Unit], v.Value)
		}
	}
	if !p.run.isLog() {
		series.Rounds = append(series.Rounds, p.run.roundOf(result.Line, len(series.Rounds)))
	}
	return cmp.Or(
		limit(len(p.unitNames), maxUnits, "units"),
		limit(len(p.configs), maxConfigs, "configurations; --ignore a key that keeps changing"),
		limit(len(p.series), maxSeries, "benchmarks"),
	)
}

func limit(count, most int, what string) error {
	if count > most {
		return fmt.Errorf("more than the limit of %d %s", most, what)
	}
	return nil
}

func (s *Series) noteProcess(process int) {
	if s.process != process {
		s.process, s.starts = process, append(s.starts, len(s.Values[TimeUnit]))
	}
}

// unitOf converts the name itself, since benchfmt leaves that of a 0 as it was written.
func (p *parser) unitOf(written string) string {
	if p.unitNames[written] == "" {
		unit := UnitOf(written)
		p.unitNames[written], p.run.units[unit.Name] = unit.Name, unit
	}
	return p.unitNames[written]
}

func (p *parser) seriesOf(result benchlog.Result) *Series {
	if result.Config != p.latest {
		config := maps.Clone(*result.Config)
		maps.DeleteFunc(config, func(key, value string) bool {
			return value == "" || slices.Contains(p.ignore, key) ||
				key == core.Key && slices.Contains(core.States, core.State(value))
		})
		p.latest, p.latestText = result.Config, fmt.Sprintf("%q", config)
		if p.configs[p.latestText] == nil {
			p.configs[p.latestText] = config
		}
	}
	key := seriesKey{config: p.latestText, name: p.name.Project(result.Result), core: stateOf(result)}
	if p.series[key] == nil {
		p.series[key] = &Series{
			Name: "Benchmark" + key.name.StringValues(), Config: p.configs[key.config], Core: key.core,
			Values: map[string][]float64{},
		}
		p.run.Series = append(p.run.Series, p.series[key])
	}
	return p.series[key]
}

// poolStrays undoes the keys that turned out, only after they had been set, to be a benchmark's own output.
func (p *parser) poolStrays() {
	first := map[string]*Series{}
	p.run.Series = slices.DeleteFunc(p.run.Series, func(s *Series) bool {
		maps.DeleteFunc(s.Config, func(key, _ string) bool { return p.log.Keys[key] })
		id := fmt.Sprintf("%s %s %q", s.Name, s.Core, s.Config)
		if first[id] == nil {
			first[id] = s
			return false
		}
		first[id].noteProcess(s.process)
		for unit, values := range s.Values {
			first[id].Values[unit] = append(first[id].Values[unit], values...)
		}
		return true
	})
}

// stateOf reads the key of a run's results, or else the metric of go test's.
func stateOf(result benchlog.Result) core.State {
	if state := core.State((*result.Config)[core.Key]); slices.Contains(core.States, state) {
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

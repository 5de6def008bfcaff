package measure

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/results"
)

// section is the lines that stand under one set of keys.
type section struct {
	build, pkg string
	state      core.State
}

// save stores what a sitting has added to its round.
func (r *runner) save(sitting *sitting) error {
	m := r.Manifest
	sections := map[section][]byte{}
	for _, g := range sitting.groups {
		for _, state := range sitting.states(g) {
			for _, s := range g.subjects {
				at := section{build: s.build.section().ID(), pkg: s.workload.Package, state: state}
				sections[at] = appendLine(sections[at], s, state)
			}
			g.rounds[state] = append(g.rounds[state], sitting.round)
			if state == core.Unknown && slices.ContainsFunc(g.subjects, wasDescheduled) {
				m.Descheduled++
			}
		}
	}
	var lines []byte
	if r.IsEmpty() && len(sections) > 0 {
		lines = r.header()
	}
	for _, b := range m.Builds {
		for _, pkg := range lists.Keys(m.Catalog, func(w results.Workload) string { return w.Package }) {
			for _, state := range core.States {
				if samples := sections[section{build: b.ID(), pkg: pkg, state: state}]; samples != nil {
					lines = slices.Concat(lines, r.keysOf(b, pkg, state), samples)
				}
			}
		}
	}
	if sitting.isFirst {
		r.schedule.done++
	}
	m.RoundsDone, m.Remeasured = r.schedule.done, m.Remeasured+sitting.repeated
	m.TimeSpent = (r.now() - r.began).Round(tick).Seconds()
	return r.SaveRound(sitting.round, lines)
}

func (r *runner) header() []byte {
	m := r.Manifest
	lines := fmt.Appendf(nil, "goos: %s\ngoarch: %s\npkg: %s\ncpu: %s\n",
		m.OS, m.Arch, cmp.Or(m.Module, program.Suite+"/bench"), m.CPU)
	for _, unit := range slices.Compact(slices.Sorted(slices.Values(r.units))) {
		lines = fmt.Appendln(lines, unit)
	}
	return lines
}

// keysOf writes those that a run has any need of.
func (r *runner) keysOf(b results.Build, pkg string, state core.State) (lines []byte) {
	builds := r.Manifest.Builds
	add := func(isNeeded bool, key, value string) {
		if isNeeded { // an empty value unsets the key
			lines = fmt.Appendln(lines, strings.TrimSpace(key+": "+value))
		}
	}
	add(len(builds) > 1, results.BuildKey, b.Name)
	add(builds[len(builds)-1].Language != "", results.PortKey, b.Language)
	add(pkg != "", "pkg", pkg)
	add(true, core.Key, string(state))
	return lines
}

// recallRounds reads which rounds the run has stored.
func (r *runner) recallRounds() error {
	var stored []*results.Series
	if r.Manifest.RoundsDone > 0 {
		run, err := r.Run()
		if err != nil {
			return err
		}
		stored = run.Series
	}
	for _, g := range r.schedule.groups {
		s := g.subjects[0]
		g.rounds = map[core.State][]int{}
		for _, series := range lists.Where(stored, s.has) {
			build := results.Build{Name: cmp.Or(series.Config[results.BuildKey], r.builds[0].Name)}
			if build.Language = series.Config[results.PortKey]; build.ID() == s.build.section().ID() {
				g.rounds[series.Core] = slices.Clone(series.Rounds)
			}
		}
	}
	return nil
}

func wasDescheduled(s *subject) bool {
	sample := s.taken.Samples[core.Unknown]
	return sample.CPU > 0 && core.WasDescheduled(float64(sample.Wall), float64(sample.CPU))
}

// appendLine writes a sample as `go test -bench` would.
func appendLine(text []byte, s *subject, state core.State) []byte {
	sample, metrics := s.taken.Samples[state], map[string]float64{}
	maps.Copy(metrics, s.taken.Metrics) // first, since an earlier release's workers do not check them
	if s.build.tests == nil {           // an ordinary benchmark's are its whole line
		maps.Copy(metrics, sample.Metrics(s.taken.Items, s.workload.Unit))
	}
	if s.build.tests == nil && s.build.Language == "" { // only Go's are counted
		maps.Copy(metrics, s.trial.Allocations())
	}
	text = fmt.Appendf(text, "%s\t%d", withProcs(s.name()), sample.Passes)
	if time, ok := metrics["ns/op"]; ok {
		text = fmt.Appendf(text, "\t%s ns/op", figure(time))
	}
	delete(metrics, "ns/op")
	for _, unit := range slices.Sorted(maps.Keys(metrics)) {
		text = fmt.Appendf(text, "\t%s %s", figure(metrics[unit]), unit)
	}
	return append(text, '\n')
}

// figure keeps five digits, or all before the point.
func figure(value float64) string {
	if value >= 1e4 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 5, 64)
}

func withProcs(name string) string {
	if procs := runtime.GOMAXPROCS(0); procs > 1 {
		return name + "-" + strconv.Itoa(procs)
	}
	return name
}

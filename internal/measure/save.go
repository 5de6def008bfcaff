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
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/results"
)

// save stores what a sitting has added to its round.
func (r *runner) save(sitting *sitting) error {
	m := r.Manifest
	sections := map[[2]string][]byte{} // by build and state
	for _, g := range sitting.groups {
		for _, state := range sitting.states(g) {
			for _, s := range g.subjects {
				section := [2]string{s.build.section().ID(), string(state)}
				sections[section] = appendLine(sections[section], s, state)
			}
			g.rounds[state] = append(g.rounds[state], sitting.round)
			if state == core.Unknown && slices.ContainsFunc(g.subjects, wasDescheduled) {
				m.Descheduled++
			}
		}
	}
	var lines []byte
	if r.IsEmpty() {
		pkg := cmp.Or(m.Module, program.Suite+"/bench")
		lines = fmt.Appendf(lines, "goos: %s\ngoarch: %s\npkg: %s\ncpu: %s\n", m.OS, m.Arch, pkg, m.CPU)
	}
	for _, b := range m.Builds {
		for _, state := range core.States {
			section := sections[[2]string{b.ID(), string(state)}]
			if section != nil && len(m.Builds) > 1 {
				lines = fmt.Appendf(lines, "%s: %s\n", results.BuildKey, b.Name)
			}
			if section != nil && m.Builds[len(m.Builds)-1].Language != "" { // an empty value unsets the key
				lines = fmt.Appendf(lines, "%s\n", strings.TrimSpace(results.PortKey+": "+b.Language))
			}
			if section != nil {
				lines = fmt.Appendf(lines, "%s: %s\n%s", core.Key, state, section)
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

// recallRounds reads which rounds the run has stored.
func (r *runner) recallRounds() error {
	stored := map[[3]string][]int{}
	if r.Manifest.RoundsDone > 0 {
		run, err := r.Run()
		if err != nil {
			return err
		}
		for _, series := range run.Series {
			build := results.Build{Name: cmp.Or(series.Config[results.BuildKey], r.builds[0].Name)}
			build.Language = series.Config[results.PortKey]
			stored[[3]string{build.ID(), series.Name, string(series.Core)}] = series.Rounds
		}
	}
	for _, g := range r.schedule.groups {
		s := g.subjects[0]
		g.rounds = map[core.State][]int{}
		for _, state := range core.States {
			g.rounds[state] = slices.Clone(stored[[3]string{s.build.section().ID(), withProcs(s.name()), string(state)}])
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
	maps.Copy(metrics, sample.Metrics(s.taken.Items, s.workload.Unit))
	if s.build.Language == "" { // only Go's are counted
		maps.Copy(metrics, s.trial.Allocations())
	}
	text = fmt.Appendf(text, "%s\t%d\t%.0f ns/op", withProcs(s.name()), sample.Passes, metrics["ns/op"])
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

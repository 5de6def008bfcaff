package timing

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/suite"
)

// CPUUnit is the unit of processor time in a benchmark's line.
const CPUUnit = "cpu-ns/op"

// In a pass longer than longPass, a cold start is lost among the rest.
const longPass = 25 * time.Millisecond

// Sample is the time of one op in one state: the sum of the typical times of its parts.
type Sample struct {
	Passes int           `json:"passes"` // that nine parts in ten have had in its state
	Wall   time.Duration `json:"wall_ns"`
	CPU    time.Duration `json:"cpu_ns"` // 0 if unknown
}

// Metrics returns the figures of the sample's line, by unit.
func (s Sample) Metrics(items int64, unit string) map[string]float64 {
	wall := float64(max(s.Wall, 1)) // a coarse clock can miss a short op
	metrics := map[string]float64{"ns/op": wall}
	if items > 0 {
		metrics["ns/"+strings.TrimSuffix(unit, "s")], metrics[unit+"/s"] = wall/float64(items), 1e9*float64(items)/wall
	}
	if s.CPU > 0 {
		metrics[CPUUnit] = float64(s.CPU)
	}
	return metrics
}

// Sampler gathers the times of a task's parts, pass after pass. Use it from a goroutine
// that is locked to its thread.
type Sampler struct {
	task    suite.Task
	watch   stopwatch
	pass    time.Duration
	level   float64 // at which the oldest of the times was judged
	edition uint64  // the latest
	// times holds each part's pieces. Those of all states count for core.Unknown.
	times map[core.State]map[int][]piece
}

// NewSampler takes a task, about how long a pass of it lasts, and the edition that its own follow.
func NewSampler(task suite.Task, gauge *Gauge, pass time.Duration, edition uint64) *Sampler {
	watch := stopwatch{
		clocks: systemClocks{}, gauge: gauge, parts: int(min(max(pass/partLength, 1), maxParts)),
		patience: max(blip, pass), // a longer wait costs more than another pass
	}
	return &Sampler{task: task, watch: watch, pass: pass, edition: edition, times: map[core.State]map[int][]piece{}}
}

// Aim makes the passes to come wait out short spells of any other state. Each part still counts for the state that it met.
func (s *Sampler) Aim(state core.State) {
	if s.watch.aim != state {
		s.watch.aim, s.watch.onAim, s.watch.gaveUp = state, 0, false
	}
}

// WarmUp brings code and data back into the caches, after other work. Inputs of some
// megabytes take three passes to settle there.
func (s *Sampler) WarmUp() {
	if s.pass > longPass {
		return
	}
	for passes, start := 0, time.Now(); passes == 0 || passes < 3 && (s.pass < warmUpLength/4 || time.Since(start) < warmUpLength); passes++ {
		s.task.Reset(s.nextEdition())
		s.task.Run(&warmUp{s.watch.parts, time.Now()})
	}
}

// Pass times a new edition, and returns its number.
func (s *Sampler) Pass() uint64 {
	edition := s.nextEdition()
	s.PassOf(edition)
	return edition
}

func (s *Sampler) nextEdition() uint64 {
	s.edition++
	return s.edition
}

// PassOf times one edition, which should be new to this process.
func (s *Sampler) PassOf(edition uint64) {
	s.task.Reset(edition)
	pieces := s.watch.time(s.task.Run)
	if level := s.watch.gauge.Level; Disproves(level, s.level) {
		clear(s.times)
		s.level = level
	} else if s.level == 0 {
		s.level = level
	}
	for _, p := range joined(pieces) {
		if s.add(core.Unknown, p); p.core != core.Unknown {
			s.add(p.core, p)
		}
	}
}

// joined makes one piece of a part that was begun more than once.
func joined(pieces []piece) (parts []piece) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.part - b.part })
	parts = pieces[:0]
	for _, p := range pieces {
		if len(parts) == 0 || parts[len(parts)-1].part != p.part {
			parts = append(parts, p)
			continue
		}
		whole := &parts[len(parts)-1]
		if whole.wall, whole.cpu = whole.wall+p.wall, whole.cpu+p.cpu; whole.core != p.core {
			whole.core = core.Unknown
		}
	}
	return parts
}

func (s *Sampler) add(state core.State, p piece) {
	if s.times[state] == nil {
		s.times[state] = map[int][]piece{}
	}
	s.times[state][p.part] = append(s.times[state][p.part], p)
}

// Samples returns one for each state in which every part has been timed.
func (s *Sampler) Samples() map[core.State]Sample {
	samples := map[core.State]Sample{}
	for state, parts := range s.times {
		if state == core.Shared {
			parts = s.patched(parts)
		}
		if len(parts) < len(s.times[core.Unknown]) {
			continue
		}
		var sum Sample
		var passes []int
		for _, pieces := range parts {
			wall, cpu := typical(pieces, state)
			sum.Wall, sum.CPU, passes = sum.Wall+wall, sum.CPU+cpu, append(passes, len(pieces))
		}
		// While a neighbour comes and goes, the unluckiest of many parts would take several times as long.
		if slices.Sort(passes); len(passes) > 0 {
			sum.Passes = passes[len(passes)/10]
		}
		samples[state] = sum
	}
	return samples
}

// patched fills a few gaps among the shared parts with slices that a neighbour ran in for
// only some of the time, or that lost the core for a moment. Most long passes have some.
func (s *Sampler) patched(shared map[int][]piece) map[int][]piece {
	all := s.times[core.Unknown]
	if len(shared) == len(all) || 10*len(shared) < 9*len(all) {
		return shared
	}
	shared = maps.Clone(shared)
	for part, pieces := range all {
		if at := slices.IndexFunc(pieces, func(p piece) bool { return p.metNeighbour }); at >= 0 && shared[part] == nil {
			p := pieces[at]
			p.wall = cmp.Or(min(p.wall, p.cpu), p.wall)
			shared[part] = []piece{p}
		}
	}
	return shared
}

// typical returns a part's median: not the lower of two, since editions can differ in their
// work. On a shared core, where the neighbours' work varies both ways, it is a trimmed mean.
func typical(pieces []piece, state core.State) (wall, cpu time.Duration) {
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(a.wall, b.wall) })
	n := len(pieces)
	middle := pieces[(n-1)/2 : n/2+1]
	if state == core.Shared {
		middle = pieces[(n+1)/5 : n-(n+1)/5]
	}
	for _, p := range middle {
		wall, cpu = wall+p.wall, cpu+p.cpu
	}
	return wall / time.Duration(len(middle)), cpu / time.Duration(len(middle))
}

package measure

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/timing"
)

// simulation is an executor in simulated time. Its array is twice as slow as its bitboard on
// a quiet core, and three times on a shared one.
type simulation struct {
	clock    time.Duration
	passes   map[string]time.Duration // the bitboard's, by operation
	isQuiet  func(time.Duration) bool
	level    func(time.Duration) float64
	checksum func(*subject, uint64) uint64
	failAt   time.Duration
	rounds   int
	limit    float64
	preset   string
	isBusy   bool // so that no turn has a state
	isGate   bool

	samples map[string]map[core.State]timing.Sample
	history []string // the layouts and the turns, in order
}

func simulate(isQuiet func(time.Duration) bool) *simulation {
	return &simulation{
		passes:  map[string]time.Duration{"cheap": time.Millisecond, "headline": 20 * time.Millisecond, "dear": 200 * time.Millisecond},
		isQuiet: isQuiet, level: func(time.Duration) float64 { return 6 }, checksum: func(*subject, uint64) uint64 { return 1 }, failAt: time.Hour, rounds: 12, limit: 60, preset: "quick",
	}
}

func always(quiet bool) func(time.Duration) bool { return func(time.Duration) bool { return quiet } }

func (s *simulation) begin(layout int) {
	s.samples, s.history = map[string]map[core.State]timing.Sample{}, append(s.history, fmt.Sprint("layout", layout))
}

// pass does a subject's work, and returns how long that took and in which state, if it had one throughout.
func (s *simulation) pass(one *subject) (time.Duration, core.State, error) {
	if s.clock >= s.failAt {
		return 0, "", context.Canceled
	}
	state, pass, wasQuiet := core.Shared, s.passes[one.workload.Op]*3/2, s.isQuiet(s.clock)
	if wasQuiet {
		state, pass = core.Quiet, s.passes[one.workload.Op]
	}
	if one.impl.Name == "array" {
		pass *= map[core.State]time.Duration{core.Quiet: 2, core.Shared: 3}[state]
	}
	if s.clock += pass; wasQuiet != s.isQuiet(s.clock) || s.isBusy {
		state = core.Unknown
	}
	return pass, state, nil
}

func (s *simulation) try(_ context.Context, one *subject) (trial, error) {
	pass, _, err := s.pass(one)
	return trial{Trial: timing.Trial{Checksum: s.checksum(one, 0), Pass: pass}}, err
}

func (s *simulation) turn(_ context.Context, one *subject, v visit, _ float64) (taken, probed, error) {
	pass, state, err := s.pass(one)
	if s.samples[one.name()] == nil {
		s.samples[one.name()] = map[core.State]timing.Sample{}
	}
	samples := s.samples[one.name()]
	for _, counted := range slices.Compact([]core.State{state, core.Unknown}) {
		samples[counted] = timing.Sample{Passes: samples[counted].Passes + 1, Wall: pass}
	}
	s.history = append(s.history, one.impl.Name)
	return taken{Samples: maps.Clone(samples), Checksum: s.checksum(one, v.Edition)}, s.probe(), err
}

func (s *simulation) wait(_ context.Context, patience time.Duration, _ float64) (probed, error) {
	s.clock += min(patience, time.Millisecond)
	return s.probe(), nil
}

func (s *simulation) probe() probed {
	return probed{IsQuiet: s.isQuiet(s.clock), Level: s.level(s.clock)}
}

func (s *simulation) run(t *testing.T, seed uint64) (*results.Folder, error) {
	m := &results.Manifest{
		Format: results.Format, Selection: results.Selection{Preset: s.preset}, Rounds: s.rounds, Layouts: s.rounds, TimeLimit: s.limit, Seed: seed,
		Builds: []results.Build{{Name: results.DefaultBuild}},
	}
	for _, op := range []string{"dear", "cheap", "headline"} {
		m.Catalog = append(m.Catalog, results.Workload{
			ID: "g/" + op, Benchmark: "BenchmarkG/op=" + op, Game: "g", Op: op, Unit: "boards", Headline: op == "headline",
			Impls: []results.Impl{{Name: "array"}, {Name: "bitboard"}},
		})
	}
	folder, err := results.Create(t.TempDir(), m)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, folder.Close()) })
	return folder, s.complete(t, folder)
}

func (s *simulation) complete(t *testing.T, folder *results.Folder) error {
	m := folder.Manifest
	b := &build{Build: m.Builds[0], executor: s}
	plan, err := NewPlan(Options{Selection: m.Selection, Rounds: m.Rounds, TimeLimit: seconds(m.TimeLimit), Seed: m.Seed})
	require.NoError(t, err)
	session := &session{builds: []*build{b}, log: io.Discard, now: func() time.Duration { return s.clock }}
	return session.measure(t.Context(), folder, plan, acrossImpls(b.subjects(m.Catalog), b), stats.MinSamples, !s.isGate)
}

// figures returns each workload's ratio, in words, and its number of samples.
func figures(t *testing.T, folder *results.Folder) (words map[string]string, samples map[string]int) {
	runs, err := results.Load(folder.Dir)
	require.NoError(t, err)
	sets, err := compare.Analyse(runs, compare.Options{})
	require.NoError(t, err)
	words, samples = map[string]string{}, map[string]int{}
	for _, table := range sets[0].Workloads {
		words[table.Op], samples[table.Op] = table.View(compare.Plain).String(), table.View(compare.Plain).Samples
	}
	return words, samples
}

const quietFigure, sharedFigure = "2.00x [1.94, 2.06]", "3.00x [2.91, 3.09] (shared)"

func TestWhatARunReportsOnEachKindOfMachine(t *testing.T) {
	for name, c := range map[string]struct {
		isQuiet               func(time.Duration) bool
		headline, cheap, dear string
		waits                 bool
	}{
		"idle":         {always(true), quietFigure, quietFigure, quietFigure, false},
		"never quiet":  {always(false), sharedFigure, sharedFigure, sharedFigure, true},
		"short spells": {func(t time.Duration) bool { return t%time.Second < 150*time.Millisecond }, quietFigure, quietFigure, sharedFigure, true},
		"one late spell, which the headline gets": {
			func(t time.Duration) bool { return 55*time.Second < t && t < 57*time.Second }, quietFigure, sharedFigure, sharedFigure, true,
		},
	} {
		s := simulate(c.isQuiet)
		folder, err := s.run(t, 1)
		require.NoError(t, err, name)
		words, samples := figures(t, folder)
		assert.Equal(t, map[string]string{"headline": c.headline, "cheap": c.cheap, "dear": c.dear}, words, name)
		assert.GreaterOrEqual(t, min(samples["headline"], samples["dear"]), 6, name)
		assert.LessOrEqual(t, samples["headline"], 12, "%s: a layout gives one sample", name)
		assert.Less(t, s.clock, 61*time.Second, name)
		assert.Equal(t, c.waits, s.clock >= 59*time.Second, name)
	}
}

func TestAHeadlineSampleRestsOnThreePasses(t *testing.T) {
	for name, isBusy := range map[string]bool{"on a quiet core": false, "in no known state": true} {
		s := simulate(always(true))
		s.limit, s.isBusy = 0.001, isBusy // with no time to spare
		folder, err := s.run(t, 1)
		require.NoError(t, err)
		text, err := os.ReadFile(filepath.Join(folder.Dir, results.ResultsFile))
		require.NoError(t, err)
		passes := regexp.MustCompile(`op=headline\S+\t(\d+)`).FindAllSubmatch(text, -1)
		require.Len(t, passes, 2*s.rounds, name)
		for _, match := range passes {
			assert.NotContains(t, []string{"1", "2"}, string(match[1]), name)
		}
		assert.Equal(t, isBusy, folder.Manifest.Remeasured > 0, name)
	}
}

func TestRoundsSplitBetweenTheStatesStillGiveAnInterval(t *testing.T) {
	s := simulate(nil)
	s.rounds, s.limit = 10, 0.001
	s.isQuiet = func(time.Duration) bool { return !slices.Contains(s.history, "layout5") }
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	words, samples := figures(t, folder)
	assert.Equal(t, []any{sharedFigure, 6}, []any{words["headline"], samples["headline"]})
}

func TestAQuieterStateStartsTheRoundsAgain(t *testing.T) {
	s := simulate(always(true))
	s.level = func(t time.Duration) float64 { return 4 + 2*min(1, float64(t/(10*time.Second))) }
	s.checksum = func(*subject, uint64) uint64 {
		s.passes["headline"] = time.Duration(120/s.level(s.clock)) * time.Millisecond
		return 1
	}
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	run, err := folder.Run()
	require.NoError(t, err)
	series := run.Series[slices.IndexFunc(run.Series, func(s *results.Series) bool { return s.Name == withProcs("BenchmarkG/op=headline/impl=bitboard") })]
	assert.InDeltaSlice(t, slices.Repeat([]float64{0.02}, 12), series.Values[results.TimeUnit], 1e-9)
}

func TestAHigherLevelNowAndThenCostsNoSample(t *testing.T) {
	s := simulate(always(true))
	s.limit, s.passes["dear"] = 200, 2*time.Second
	s.level = func(t time.Duration) float64 {
		if t%(40*time.Second) > 36*time.Second {
			return 6.3
		}
		return 6
	}
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	assert.Equal(t, 6.0, folder.Manifest.QuietWidth)
	_, samples := figures(t, folder)
	assert.Equal(t, 12, samples["headline"])
}

func TestALevelThatCreepsUpIsDisprovedWithinTheTimeLimit(t *testing.T) {
	s := simulate(func(t time.Duration) bool { return t%time.Second < 150*time.Millisecond })
	s.level = func(t time.Duration) float64 { return 6 + 0.1*float64(min(t/(15*time.Second), 2)) }
	s.checksum = func(*subject, uint64) uint64 {
		s.passes["cheap"] = map[bool]time.Duration{true: 2 * time.Millisecond, false: time.Millisecond}[s.level(s.clock) < 6.15]
		return 1
	}
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	run, err := folder.Run()
	require.NoError(t, err)
	series := run.Series[slices.IndexFunc(run.Series, func(s *results.Series) bool {
		return s.Name == withProcs("BenchmarkG/op=cheap/impl=bitboard") && s.Core == core.Quiet
	})]
	assert.InDelta(t, 0.001, slices.Max(series.Values[results.TimeUnit]), 1e-9)
	assert.Less(t, s.clock, 70*time.Second)
}

func TestAnUrgentWorkloadThatIsNeverQuietStarvesNoOther(t *testing.T) {
	s := simulate(nil)
	s.passes["headline"], s.passes["dear"], s.limit = 200*time.Millisecond, time.Millisecond, 200
	s.preset = "publish"
	s.isQuiet = func(t time.Duration) bool {
		return t > 80*time.Second && t%(500*time.Millisecond) < 150*time.Millisecond
	}
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	words, _ := figures(t, folder)
	assert.Equal(t, map[string]string{"headline": sharedFigure, "cheap": quietFigure, "dear": quietFigure}, words)
}

func TestAnUrgentWorkloadIsTriedAgainWhenTheSpellsGrow(t *testing.T) {
	s := simulate(nil)
	s.passes["headline"], s.passes["dear"] = 200*time.Millisecond, time.Second
	s.preset, s.limit = "publish", 400
	// After the rounds, the spells are too short for it until it has made way. Then comes a
	// long one: 36 s for it and its control, and 18 s for half the rounds of the others.
	const afterTheRounds = 150 * time.Second
	var madeWay time.Duration
	s.checksum = func(one *subject, _ uint64) uint64 {
		if madeWay == 0 && s.clock > afterTheRounds && one.workload.Op == "cheap" {
			madeWay = s.clock
		}
		return 1
	}
	s.isQuiet = func(t time.Duration) bool {
		if madeWay > 0 {
			return t < madeWay+56*time.Second
		}
		return t > afterTheRounds && t%(500*time.Millisecond) < 150*time.Millisecond
	}
	folder, err := s.run(t, 1)
	require.NoError(t, err)
	require.Positive(t, madeWay)
	words, _ := figures(t, folder)
	assert.Equal(t, map[string]string{"headline": quietFigure, "cheap": quietFigure, "dear": quietFigure}, words)
}

func TestABusyMachineIsNotTriedInVainRoundAfterRound(t *testing.T) {
	s := simulate(always(false))
	s.limit, s.isBusy = 0.001, true
	_, err := s.run(t, 1)
	require.NoError(t, err)
	const subjects = 8
	assert.Less(t, len(s.history), subjects*(maxTurns+s.rounds*(lateTurns+1)))
}

func TestTheGateConfirmsWithSamplesEnoughForItsBenchmarks(t *testing.T) {
	for _, benchmarks := range []int{2, 30, 300} {
		run := new(results.Run)
		for i := range benchmarks {
			run.Series = append(run.Series, &results.Series{Name: fmt.Sprint(i)})
		}
		samples, rounds := confirming(run)
		assert.Less(t, float64(benchmarks)*2/float64(int(1)<<(samples-2)), 0.05)
		assert.Greater(t, rounds, samples)
	}
}

func TestAResumedRunRepeatsNoRound(t *testing.T) {
	s := simulate(func(t time.Duration) bool { return t > 52*time.Second })
	s.failAt = 52*time.Second + 400*time.Millisecond
	folder, err := s.run(t, 1)
	require.ErrorIs(t, err, context.Canceled)
	s.failAt = time.Hour
	require.NoError(t, s.complete(t, folder))
	words, samples := figures(t, folder)
	assert.Equal(t, []any{quietFigure, 12}, []any{words["headline"], samples["headline"]})
}

func TestAWrongAnswerStopsTheRun(t *testing.T) {
	for _, spoilt := range []uint64{0, 1007} { // the original inputs, and those of a round
		s := simulate(always(true))
		s.checksum = func(one *subject, edition uint64) uint64 {
			return map[bool]uint64{true: 2, false: 1}[edition>>32 == spoilt && one.id() == "g/cheap/impl=bitboard"]
		}
		_, err := s.run(t, 1)
		assert.ErrorIs(t, err, ErrMismatch)
		assert.ErrorContains(t, err, "g/cheap")
	}
}

func TestEachRoundHasItsLayoutAndASeededOrder(t *testing.T) {
	historyOf := func(seed uint64) []string {
		s := simulate(always(true))
		_, err := s.run(t, seed)
		require.NoError(t, err)
		return s.history
	}
	first := historyOf(1)
	assert.Subset(t, first, []string{"layout0", "layout7", "layout11"})
	assert.Equal(t, first, historyOf(1))
	assert.NotEqual(t, first, historyOf(2))
}

func TestTheGateDoesNotWaitForAQuietCore(t *testing.T) {
	s := simulate(always(false))
	s.isGate, s.limit = true, 1000
	_, err := s.run(t, 1)
	require.NoError(t, err)
	assert.Less(t, s.clock, time.Minute)
}

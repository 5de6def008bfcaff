package timing

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/suite"
)

const µs, ms = time.Microsecond, time.Millisecond

// condition is how a simulated core is at some moment.
type condition struct {
	width, slowdown float64
	clock           float64 // the length of a cycle, against the usual
	isAway          bool    // the thread is not running
}

var (
	quiet  = condition{6, 1, 1, false}
	shared = condition{4.2, 1.6, 1, false}
)

// machine is a core in simulated time.
type machine struct {
	at       func(time.Duration) condition
	now, ran time.Duration
	random   *rand.Rand
}

func (m *machine) wall() time.Duration { return m.now }
func (m *machine) cpu() time.Duration  { return m.ran }

func (m *machine) work(length time.Duration) {
	for left := float64(length); left > 0; m.now += µs {
		if c := m.at(m.now); !c.isAway {
			left, m.ran = left-float64(µs)/c.slowdown/c.clock, m.ran+µs
		}
	}
}

func (m *machine) probe() Reading {
	m.work(10 * µs)
	c, jitter := m.at(m.now), 0.002
	if c.slowdown > 1 && c.width != 3 { // 3 is a neighbour that spins, and leaves exactly half
		jitter = 0.04
	}
	return Reading{Width: c.width * (1 + jitter*m.random.NormFloat64()), Cycle: 0.33 * c.clock}
}

// sampled times an op of 20 parts, 10 ms in all on a quiet core.
func sampled(passes int, at func(time.Duration) condition) (map[core.State]Sample, *Gauge) {
	return sampledFrom(0, "", passes, at)
}

func sampledFrom(level float64, aim core.State, passes int, at func(time.Duration) condition) (map[core.State]Sample, *Gauge) {
	m := &machine{at: at, random: rand.New(rand.NewPCG(1, 1))}
	gauge := &Gauge{Level: level, probe: m.probe, least: 3.6}
	task := suite.Separately(20, func(i int) { m.work(time.Duration(310+20*i) * µs) })
	sampler := NewSampler(task, gauge, 10*ms, 1)
	sampler.watch.clocks = m
	sampler.Aim(aim)
	for range passes {
		sampler.Pass()
	}
	return sampler.Samples(), gauge
}

// spells is in one condition for the start of every period, and in another for the rest.
func spells(length, period time.Duration, first, rest condition) func(time.Duration) condition {
	return func(t time.Duration) condition {
		if t%period < length {
			return first
		}
		return rest
	}
}

func TestEachStateGetsItsOwnTime(t *testing.T) {
	for name, at := range map[string]func(time.Duration) condition{
		"spells shorter than an op": spells(7*ms, 29*ms, quiet, shared),
		"mostly quiet":              spells(80*ms, 97*ms, quiet, shared),
		"a light neighbour":         spells(30*ms, 70*ms, quiet, condition{5.3, 1.6, 1, false}),
	} {
		samples, gauge := sampled(120, at)
		assert.InEpsilon(t, 6, gauge.Level, 0.005, name)
		assert.InEpsilon(t, 10*ms, samples[core.Quiet].Wall, 0.005, name)
		assert.InEpsilon(t, 16*ms, samples[core.Shared].Wall, 0.03, name)
		assert.InEpsilon(t, samples[core.Quiet].Wall, samples[core.Quiet].CPU, 0.001, name)
	}
}

func TestAMachineThatIsNeverQuietIsNotTakenForQuiet(t *testing.T) {
	for _, neighbour := range []condition{shared, {3, 1.6, 1, false}} {
		samples, gauge := sampled(30, spells(0, ms, quiet, neighbour))
		assert.Zero(t, gauge.Level)
		assert.NotContains(t, samples, core.Quiet)
		assert.InEpsilon(t, 16*ms, samples[core.Shared].Wall, 0.005)
	}
}

func TestALongSharedPassOutlastsABlipOfQuiet(t *testing.T) {
	samples, _ := sampledFrom(6, core.Shared, 1, func(t time.Duration) condition {
		if 7*ms < t && t < 9*ms {
			return quiet
		}
		return shared
	})
	assert.InEpsilon(t, 16*ms, samples[core.Shared].Wall, 0.02)
}

func TestAPassThatAimsAtQuietUsesSpellsShorterThanABlip(t *testing.T) {
	samples, _ := sampledFrom(6, core.Quiet, 30, spells(1500*µs, 4*ms, quiet, shared))
	assert.InEpsilon(t, 10*ms, samples[core.Quiet].Wall, 0.005)
}

func TestAStrayReadingDoesNotCostAQuietCoreItsSample(t *testing.T) {
	for _, aim := range []core.State{core.Quiet, core.Shared} {
		samples, _ := sampledFrom(6, aim, 4, spells(10*µs, 1900*µs, condition{5.5, 1, 1, false}, quiet))
		assert.InEpsilon(t, 10*ms, samples[core.Quiet].Wall, 0.005, aim)
	}
}

func TestAPassWhoseAimNeverComesWaitsForItOnce(t *testing.T) {
	var end time.Duration
	samples, _ := sampledFrom(6, core.Quiet, 2, func(t time.Duration) condition {
		end = t
		return shared
	})
	assert.Equal(t, 2, samples[core.Shared].Passes)
	assert.Less(t, end, 2*17*ms+10*ms)
}

func TestAnOpIsNeverPiecedTogetherFromTwoStates(t *testing.T) {
	samples, _ := sampled(3, spells(14*ms, time.Hour, quiet, shared)) // the level is found with a few parts to go
	assert.NotContains(t, samples, core.Quiet)
}

func TestAChangingClockIsNoNeighbour(t *testing.T) {
	samples, _ := sampled(20, spells(30*ms, time.Hour, quiet, condition{6, 1, 1.3, false}))
	assert.InEpsilon(t, 13*ms, samples[core.Quiet].Wall, 0.005, "times follow the clock")
	assert.Equal(t, core.Unknown, stateOf([]mark{{true, 1}, {true, 1}, {true, 1.3}, {true, 1.3}}), "a slice in which it changed is left out")
}

func TestOnUnlikeCoresOnlyTheWidestIsQuiet(t *testing.T) {
	small := condition{4, 1, 1.5, false}
	samples, gauge := sampled(40, spells(300*ms, time.Hour, small, quiet))
	assert.InEpsilon(t, 6, gauge.Level, 0.005)
	assert.InEpsilon(t, 10*ms, samples[core.Quiet].Wall, 0.005, "what passed for quiet on the small core is dropped")
}

func TestDescheduledOrSuspendedSlicesAreLeftOut(t *testing.T) {
	samples, _ := sampled(12, spells(2*ms, 3*ms, condition{6, 1, 1, true}, quiet))
	require.Contains(t, samples, core.Quiet)
	assert.InEpsilon(t, 10*ms, samples[core.Quiet].Wall, 0.005)
}

func TestNoEditionComesTwice(t *testing.T) {
	seen := map[uint64]int{}
	task := suite.Task{Reset: func(edition uint64) { seen[edition]++ }, Run: func(suite.Laps) {}}
	sampler := NewSampler(task, newGauge(), µs, 5)
	for range 10 {
		sampler.WarmUp()
		assert.Equal(t, 1, seen[sampler.Pass()])
	}
	assert.Len(t, seen, 40)
}

func TestTwoEditionsOfUnequalWorkCountAlike(t *testing.T) {
	wall, _ := typical([]piece{{wall: 3 * ms}, {wall: ms}}, core.Quiet)
	assert.Equal(t, 2*ms, wall)
}

package measure

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/timing"
)

const ms = time.Millisecond

// groupOf has two subjects, whose passes add up to some work, and the first so many rounds in a state.
func groupOf(work time.Duration, state core.State, rounds int) *group {
	g := &group{rounds: map[core.State][]int{}}
	for range 2 {
		g.subjects = append(g.subjects, &subject{trial: trial{Trial: timing.Trial{Pass: work / 2}}})
	}
	for round := range rounds {
		g.rounds[state] = append(g.rounds[state], round)
	}
	return g
}

func urgent(g *group) *group {
	g.isUrgent = true
	return g
}

func give(state core.State, subjects ...*subject) {
	for _, s := range subjects {
		s.taken.Samples = map[core.State]timing.Sample{state: {Passes: 1}, core.Unknown: {Passes: 1}}
	}
}

func TestEachRoundGetsAnEqualShareOfTheTimeThatIsLeft(t *testing.T) {
	s := &schedule{groups: []*group{groupOf(ms, core.Quiet, 6)}, rounds: 10, done: 6, roundsEnd: 50 * time.Second}
	next := s.next(10 * time.Second)
	assert.Equal(t, []any{6, true, 20 * time.Second}, []any{next.round, next.isFirst, next.deadline})
}

func TestTheDearestGroupsSitRoundsOutToKeepTheTimeAndStillGetSix(t *testing.T) {
	for limit, want := range map[time.Duration][]int{
		0: {6, 6, 20}, 126 * time.Second: {20, 6, 20}, 400 * time.Second: {20, 20, 20},
	} {
		cheap, dear, pressing := groupOf(ms, "", 0), groupOf(ms, "", 0), urgent(groupOf(ms, "", 0))
		cheap.cost, dear.cost, pressing.cost = time.Second, 10*time.Second, 2*time.Second
		s := &schedule{groups: []*group{dear, cheap, pressing}, rounds: 20, enough: 6, roundsEnd: limit}
		var now time.Duration
		for ; s.done < s.rounds; s.done++ {
			for _, g := range s.next(now).groups {
				g.rounds[core.Shared], now = append(g.rounds[core.Shared], s.done), now+g.cost
			}
		}
		assert.Equal(t, want, []int{cheap.samples(), dear.samples(), pressing.samples()}, limit)
		assert.LessOrEqual(t, now, max(limit, 106*time.Second), "what those samples need")
		assert.Greater(t, dear.rounds[core.Shared][dear.samples()-1], 14, "its rounds are spread over the run")
		assert.Nil(t, s.next(now))
	}
}

func TestPastItsTimeLimitARunTakesOnlyWhatAnIntervalNeeds(t *testing.T) {
	done, short := urgent(groupOf(ms, core.Quiet, 6)), urgent(groupOf(ms, core.Quiet, 5))
	done.cost, short.cost = time.Second, time.Second
	s := &schedule{groups: []*group{done, short}, rounds: 10, done: 8, roundsEnd: time.Minute, end: time.Minute}
	assert.Equal(t, []*group{done, short}, s.next(59*time.Second).groups)
	assert.Equal(t, []*group{short}, s.next(61*time.Second).groups)
	s.rounds = 11
	assert.Contains(t, s.next(61*time.Second).groups, done, "unless more rounds were asked for")
}

func TestEachRoundIsToppedUpOnceAtMost(t *testing.T) {
	split, whole := groupOf(ms, core.Shared, 5), groupOf(ms, core.Shared, 6)
	s := &schedule{groups: []*group{split, whole}, rounds: 10, done: 10, enough: 6}
	for round := range 10 {
		next := s.next(0)
		require.Equal(t, []any{round, false, []*group{split}}, []any{next.round, next.isFirst, next.groups})
	}
	assert.Nil(t, s.next(0))
}

func TestSamplesInNoKnownStateAreEnoughOnlyIfFewOthersCome(t *testing.T) {
	for shared, isToppedUp := range map[int]bool{0: false, 2: false, 4: true} {
		g := groupOf(ms, core.Shared, shared)
		g.rounds[core.Unknown] = []int{4, 5, 6, 7, 8, 9}
		s := &schedule{groups: []*group{g}, rounds: 10, done: 10, enough: 6}
		assert.Equal(t, isToppedUp, s.next(0) != nil, shared)
	}
}

func TestTheQueueForAQuietCore(t *testing.T) {
	pressing, behind, ahead := urgent(groupOf(ms, core.Quiet, 11)), groupOf(ms, core.Quiet, 5), groupOf(ms, core.Quiet, 6)
	tooLong := urgent(groupOf(time.Hour, core.Quiet, 0))
	s := &schedule{groups: []*group{ahead, behind, tooLong, pressing}, rounds: 12, done: 12, end: time.Minute}
	expect := func(why string, round int, groups ...*group) {
		next := s.next(0)
		assert.Equal(t, []any{round, groups, true, 10 * time.Second}, []any{next.round, next.groups, next.wantsQuiet, next.deadline}, why)
	}
	expect("the urgent come first", 11, pressing)
	pressing.misses = 2 * maxTurns
	expect("one that keeps missing falls back", 5, behind)
	behind.rounds[core.Quiet] = append(behind.rounds[core.Quiet], 5)
	expect("it is tried again when the others catch up, in the round that most lack", 11, ahead, behind, pressing)
	assert.Nil(t, s.next(time.Minute))
}

func TestAQuietCoreGoesToTheUrgentAndThenToTheCheap(t *testing.T) {
	dear, cheap, pressing := groupOf(9*ms, "", 0), groupOf(ms, "", 0), urgent(groupOf(50*ms, "", 0))
	s := &sitting{groups: []*group{dear, cheap, pressing}}
	next, _ := s.next(0, false)
	assert.Same(t, dear, next.group, "a shared core takes them as they come")
	for _, want := range []*group{pressing, cheap, dear} {
		give(core.Quiet, want.subjects[0])
		next, _ := s.next(0, true)
		require.Equal(t, turn{group: want, timed: want.subjects[1:], aim: core.Quiet}, next)
		give(core.Quiet, next.timed...)
	}
	_, goesOn := s.next(0, true)
	assert.False(t, goesOn)
}

func TestASharedSampleIsBetteredOnlyWithTimeToSpare(t *testing.T) {
	done, owing := urgent(groupOf(ms, "", 0)), groupOf(ms, "", 0)
	give(core.Shared, done.subjects...)
	done.turns, done.spent, owing.cost = 1, 10*ms, 100*ms
	for deadline, want := range map[time.Duration]*group{111 * ms: done, 109 * ms: owing} {
		next, _ := (&sitting{groups: []*group{done, owing}, deadline: deadline}).next(0, true)
		assert.Same(t, want, next.group, deadline)
	}
}

func TestALateSittingBettersASharedSampleOnlyIfThatSparesAnotherSitting(t *testing.T) {
	for g, want := range map[*group]bool{
		groupOf(ms, core.Quiet, 3): true, groupOf(ms, core.Quiet, 6): false, groupOf(ms, core.Shared, 3): false,
	} {
		give(core.Shared, g.subjects...)
		_, goesOn := (&sitting{round: 7, groups: []*group{g}}).next(time.Second, true)
		assert.Equal(t, want, goesOn, g.rounds)
	}
}

// turnsUntilTheEnd counts a group's turns, none of which gives a sample in a known state.
func turnsUntilTheEnd(s *sitting, isQuiet bool) int {
	const now = ms
	for turns := 0; ; turns++ {
		next, ok := s.next(now, isQuiet)
		if !ok {
			return turns
		}
		give(core.Unknown, next.timed...)
		s.record(next.group, true, isQuiet, now, now)
	}
}

func TestTurnsForOneSampleAreBounded(t *testing.T) {
	fresh, neverKnown, hopeful := groupOf(ms, "", 0), groupOf(ms, core.Unknown, 1), groupOf(ms, core.Shared, 6)
	first := &sitting{round: 1, groups: []*group{fresh}}
	assert.Equal(t, 12, turnsUntilTheEnd(first, false))
	assert.Equal(t, []any{11, []core.State{core.Unknown}}, []any{first.repeated, first.states(fresh)})
	assert.Equal(t, 2, turnsUntilTheEnd(&sitting{groups: []*group{neverKnown}}, false), "when it is late")

	waiting := &sitting{groups: []*group{hopeful}, wantsQuiet: true, place: hopeful.place(), end: time.Hour}
	assert.Equal(t, 12, turnsUntilTheEnd(waiting, true))
	assert.Empty(t, waiting.states(hopeful))
	give(core.Quiet, hopeful.subjects...)
	waiting.record(hopeful, true, true, 0, 0)
	assert.Zero(t, hopeful.misses)
}

func TestAProgramHasItsTurnsForEachPassThatItsSampleNeeds(t *testing.T) {
	program := urgent(groupOf(ms, core.Shared, 6))
	program.further = headlinePasses - 1
	waiting := &sitting{groups: []*group{program}, wantsQuiet: true, end: time.Hour}
	assert.Equal(t, 36, turnsUntilTheEnd(waiting, true))
}

func TestASittingThatWantsQuietBuildsItsInputsAndThenWaits(t *testing.T) {
	a, b := groupOf(ms, "", 0), groupOf(2*ms, "", 0)
	s := &sitting{groups: []*group{b, a}, wantsQuiet: true, place: 1, deadline: time.Second, end: time.Minute}
	for _, want := range []*group{a, b, nil} {
		next, goesOn := s.next(0, false)
		require.Equal(t, []any{want, true}, []any{next.group, goesOn})
		if want != nil {
			give(core.Shared, want.subjects...)
			s.record(want, true, false, 0, 0)
		}
	}
	assert.Zero(t, a.misses+b.misses, "the core was not quiet, so nothing was missed")
	assert.Empty(t, s.states(a), "it keeps no shared sample")
	_, goesOn := s.next(2*time.Second, false)
	assert.True(t, goesOn, "past its deadline, with nothing to show")
	give(core.Quiet, a.subjects...)
	_, goesOn = s.next(2*time.Second, false)
	assert.False(t, goesOn)
}

func TestSpareTimeIsSharedOutEqually(t *testing.T) {
	short, long, pressing := groupOf(2*ms, "", 0), groupOf(200*ms, "", 0), urgent(groupOf(20*ms, "", 0))
	s := &sitting{groups: []*group{short, long, pressing}, deadline: time.Minute, depth: 4}
	for _, g := range s.groups {
		give(core.Quiet, g.subjects...)
	}
	for next, ok := s.next(0, true); ok; next, ok = s.next(0, true) {
		for _, one := range next.timed {
			one.spent += one.trial.Pass
		}
		s.record(next.group, false, true, 0, 0)
	}
	assert.Equal(t, []int{4, 0, 4}, []int{short.turns, long.turns, pressing.turns})
}

func TestARoundStoresOneSampleInEachState(t *testing.T) {
	g := groupOf(ms, core.Shared, 3)
	give(core.Shared, g.subjects...)
	assert.Empty(t, (&sitting{round: 2}).states(g))
	assert.Equal(t, []core.State{core.Shared}, (&sitting{round: 3}).states(g))
	assert.Empty(t, (&sitting{round: 3, wantsQuiet: true}).states(g))
}

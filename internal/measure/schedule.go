package measure

import (
	"cmp"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// schedule decides which round is taken up next, and for whom. Together with sitting it is the
// whole scheduler: a function of the samples so far and of the time, which starts no process.
type schedule struct {
	groups []*group
	rounds int
	enough int // the samples that each group needs in one state
	depth  int // the most sweeps of further turns in a sitting
	// The rounds should be over by roundsEnd. The time from then until end is for waiting for a quiet core.
	roundsEnd, end time.Duration

	done     int // the rounds that have had their first sitting
	toppedUp int // the rounds that have had a second, for groups with too few samples
}

// next returns nil when the run is over.
func (s *schedule) next(now time.Duration) *sitting {
	if s.done < s.rounds {
		share := (s.roundsEnd - now) / time.Duration(s.rounds-s.done)
		return &sitting{
			round: s.done, groups: s.takingPart(now), isFirst: true, deadline: now + share, depth: s.depth,
		}
	}
	// Samples may be so split between the states that neither has enough.
	short := lists.Where(s.groups, func(g *group) bool { return g.samples() < s.enough })
	if len(short) > 0 && s.toppedUp < s.rounds {
		s.toppedUp++
		return &sitting{round: s.toppedUp - 1, groups: short, deadline: now}
	}
	return s.nextForQuiet(now)
}

// takingPart chooses a round's groups. The urgent ones take part in every round until time is up, and the rest
// as they must to keep pace for an interval. The time that this leaves goes to further ones, the cheapest first.
func (s *schedule) takingPart(now time.Duration) []*group {
	roundsLeft, spare := time.Duration(s.rounds-s.done), s.roundsEnd-now
	// The gate has no end, and whoever asks for more rounds wants the samples.
	isOvertime := s.end > 0 && now > s.end && s.rounds == minRounds
	var optional []*group
	for _, g := range s.groups {
		if g.isUrgent && !isOvertime {
			spare -= g.cost * roundsLeft
			continue
		}
		spare -= g.cost * time.Duration(max(stats.MinSamples-g.samples(), 0))
		if keepsPace := g.samples()*(s.rounds-1) >= stats.MinSamples*min(s.done+1, s.rounds-1); keepsPace {
			optional = append(optional, g)
		}
	}
	slices.SortStableFunc(optional, func(a, b *group) int { return cmp.Compare(a.cost, b.cost) })
	for spare /= roundsLeft; len(optional) > 0 && optional[0].cost <= spare; optional = optional[1:] {
		spare -= optional[0].cost
	}
	return lists.Without(s.groups, optional)
}

// nextForQuiet serves the groups at the front of the queue, in the round that most of them lack.
func (s *schedule) nextForQuiet(now time.Duration) *sitting {
	queue := lists.Where(s.groups, func(g *group) bool {
		return len(g.rounds[core.Quiet]) < s.rounds && now+g.work() <= s.end
	})
	if len(queue) == 0 {
		return nil
	}
	front := slices.MinFunc(queue, func(a, b *group) int { return cmp.Compare(a.place(), b.place()) }).place()
	// Samples in one round make no interval, so it may not take the time of the rounds to come.
	next := &sitting{wantsQuiet: true, place: front, deadline: now + (s.end-now)/stats.MinSamples, end: s.end}
	for round := range s.rounds {
		lacking := lists.Where(queue, func(g *group) bool {
			return g.place() == front && !slices.Contains(g.rounds[core.Quiet], round)
		})
		if len(lacking) > len(next.groups) {
			next.round, next.groups = round, lacking
		}
	}
	return next
}

// place is the group's place in the queue for a quiet core. The urgent groups come first. The rest rise
// together, by as many samples as an interval needs. One that keeps outlasting the quiet spells falls back
// a place, so it holds nobody up, and is tried again when the others have caught up with it.
func (g *group) place() int {
	if g.isUrgent {
		// Its sample takes several passes, and it loses those that it has by falling back.
		return g.misses / (maxTurns * (g.further + 1))
	}
	return g.misses/maxTurns + 1 + len(g.rounds[core.Quiet])/stats.MinSamples
}

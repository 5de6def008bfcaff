package measure

import (
	"cmp"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
)

const (
	// maxTurns bounds the turns that a group gets for one sample. After that it is stored in no known state.
	maxTurns = 12
	// lateTurns is the bound, once a sitting is behind time, for a group that has never had a state.
	// That is so on a machine that is busy with other work.
	lateTurns = 2
	// sweepStep is the time that each sweep of further turns allows a subject.
	sweepStep = 6 * time.Millisecond
)

// sitting is the life of one set of fresh processes, which give samples to one round. It decides whose turn it is.
type sitting struct {
	round    int
	groups   []*group
	isFirst  bool // of its round
	deadline time.Duration
	depth    int // the most sweeps of further turns

	// A sitting that wants quiet samples takes no others. Its groups have a
	// place in the queue, and no turn may pass end.
	wantsQuiet bool
	place      int
	end        time.Duration

	sweep    int // that is under way
	repeated int // the turns that left a debt unpaid
}

// turn is some subjects of one group. With none, it is a wait for a quiet core.
type turn struct {
	*group
	timed []*subject
	aim   core.State // or "" for whichever comes
}

func (g *group) turnFor(state core.State) turn {
	return turn{group: g, timed: g.lacking(state), aim: state}
}

// next chooses a turn, unless the sitting is over. A quiet core is too scarce to wait with: it goes to the most
// urgent group that lacks it. Otherwise the groups that owe a sample come first, and then further turns.
func (s *sitting) next(now time.Duration, isQuiet bool) (next turn, ok bool) {
	owing := lists.Where(s.groups, func(g *group) bool { return s.owes(g, now) })
	spare := s.deadline - now
	for _, g := range owing {
		spare -= g.cost
	}
	wanting := lists.Where(s.groups, func(g *group) bool {
		isAffordable := !s.wantsQuiet && g.turns < maxTurns+g.further+s.sweep &&
			(g.spent/time.Duration(max(g.turns, 1)) < spare || g.countsOnQuiet())
		return !g.has(core.Quiet) && (isAffordable || slices.Contains(owing, g))
	})
	switch {
	case isQuiet && len(wanting) > 0:
		g := slices.MinFunc(wanting, byUrgency)
		return g.turnFor(core.Quiet), true
	case len(owing) == 0:
		return s.further(spare, isQuiet)
	case !s.wantsQuiet:
		return owing[0].turnFor(core.Shared), true
	}
	// A first turn builds the inputs, which is best done while there is nothing better to do.
	if fresh := lists.Where(owing, func(g *group) bool { return g.turns == 0 }); len(fresh) > 0 {
		g := slices.MinFunc(fresh, byUrgency)
		return turn{group: g, timed: g.subjects}, true
	}
	return turn{}, true
}

// owes reports whether the sitting must go on for a group's sake.
func (s *sitting) owes(g *group, now time.Duration) bool {
	if s.wantsQuiet {
		isOver := now > s.deadline && slices.ContainsFunc(s.groups, func(other *group) bool {
			return other.has(core.Quiet)
		})
		return !g.has(core.Quiet) && g.place() <= s.place && now+g.work() <= s.end && !isOver
	}
	if g.isBlind {
		return !g.has(core.Unknown)
	}
	turns := maxTurns
	hasOnlyUnknown := len(g.rounds[core.Unknown]) > 0 && len(g.rounds[core.Quiet])+len(g.rounds[core.Shared]) == 0
	if now > s.deadline && hasOnlyUnknown {
		turns = lateTurns
	}
	return !g.has(core.Quiet) && !g.has(core.Shared) && g.turns < turns+g.further
}

// further gives the subjects equal time, in turns spread over the sitting: on a shared core a
// short pass meets a single neighbour's whim, where a long one averages over many.
func (s *sitting) further(spare time.Duration, isQuiet bool) (next turn, ok bool) {
	for ; s.sweep <= s.depth; s.sweep++ {
		for _, g := range s.groups {
			share := time.Duration(s.sweep) * sweepStep
			if g.isUrgent {
				share *= 2
			}
			subjects := lists.Where(g.subjects, func(one *subject) bool { return one.spent+one.trial.Pass <= share })
			if g.isBlind { // whose samples are means, so all its subjects need the same turns
				subjects = nil
			}
			if !isQuiet && !g.has(core.Shared) && g.work() < spare/4 { // it may end with too few quiet rounds
				subjects = g.lacking(core.Shared)
			}
			if g.sweep < s.sweep && len(subjects) > 0 && share < spare {
				g.sweep = s.sweep
				return turn{group: g, timed: subjects}, true
			}
		}
	}
	return turn{}, false
}

// record notes a group's turn, which began at start on a quiet core or not, and ended at now.
func (s *sitting) record(g *group, owed, wasQuiet bool, start, now time.Duration) {
	g.turns++
	g.spent += now - start
	switch {
	case g.has(core.Quiet) && s.wantsQuiet:
		g.misses = 0
	case s.wantsQuiet && wasQuiet:
		g.misses++
	case s.wantsQuiet || !owed:
	case s.owes(g, now) && g.turns <= g.further: // no fault: it wants more passes
	case s.owes(g, now):
		s.repeated++
	default:
		g.cost = g.spent
	}
}

// states returns those in which the sitting adds a sample of a group to its
// round. The unknown state is the last resort.
func (s *sitting) states(g *group) []core.State {
	states := lists.Where([]core.State{core.Quiet, core.Shared}, g.has)
	if s.wantsQuiet {
		states = lists.Where([]core.State{core.Quiet}, g.has)
	} else if len(states) == 0 {
		states = lists.Where([]core.State{core.Unknown}, g.has)
	}
	return lists.Where(states, func(state core.State) bool { return !slices.Contains(g.rounds[state], s.round) })
}

// byUrgency puts the cheap before the dear, since more of them fit into a quiet spell.
func byUrgency(a, b *group) int {
	switch {
	case a.isUrgent == b.isUrgent:
		return cmp.Compare(a.work(), b.work())
	case a.isUrgent:
		return -1
	}
	return 1
}

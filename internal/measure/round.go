package measure

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
)

// maxTries bounds the visits that a round makes to get a group's first sample. After
// that the group is stored in no known state. A round that is behind time gives lateTries
// to a group that has never had a state, as on a machine that is busy with other work.
const maxTries, lateTries = 12, 2

// depthStep is the time that each sweep of further visits allows a subject.
const depthStep = 6 * time.Millisecond

// takeRounds measures the rounds that are still to do.
func (r *runner) takeRounds(ctx context.Context) error {
	m := r.Manifest
	meter := progress.New(r.log, "measuring", int64(m.Rounds-m.RoundsDone))
	defer meter.Close()
	for m.RoundsDone < m.Rounds {
		rd := r.newRound(m.RoundsDone, slices.DeleteFunc(slices.Clone(r.groups), r.sitsOut))
		err := rd.measure(ctx, r.now()+(r.roundsEnd-r.now())/time.Duration(m.Rounds-m.RoundsDone))
		if errors.Is(err, errDisproved) {
			err = r.startOver()
		} else if err == nil {
			m.RoundsDone++
			err = r.save(rd.number, rd.groups, core.States...)
			meter.Add(1)
		}
		if err != nil {
			return err
		}
	}
	return r.topUp(ctx)
}

// topUp goes back over the rounds for the groups whose samples are so split between the
// states that neither has enough.
func (r *runner) topUp(ctx context.Context) error {
	for number := 0; number < r.Manifest.Rounds && r.canSlice(); number++ {
		short := slices.DeleteFunc(slices.Clone(r.groups), func(g *group) bool { return g.samples() >= r.enough })
		if len(short) == 0 {
			break
		}
		err := r.newRound(number, short).measure(ctx, r.now())
		if errors.Is(err, errDisproved) {
			return r.takeRoundsAgain(ctx)
		} else if err != nil {
			return err
		}
		if err := r.save(number, short, core.States...); err != nil {
			return err
		}
	}
	return nil
}

func (r *runner) takeRoundsAgain(ctx context.Context) error {
	if err := r.startOver(); err != nil {
		return err
	}
	return r.takeRounds(ctx)
}

// sitsOut spares a round the groups that would take much of it, as long as they keep
// pace for the samples that an interval needs.
func (r *runner) sitsOut(g *group) bool {
	const dearShare, enough = 0.025, stats.MinSamples
	m := r.Manifest
	isDear := g.cost > max(seconds(dearShare*m.TimeLimit)/time.Duration(m.Rounds), 200*time.Millisecond)
	return isDear && !g.urgent && !g.spansBuilds() && g.samples()*(m.Rounds-1) >= enough*min(m.RoundsDone+1, m.Rounds-1)
}

// round is the visits that one set of processes gets.
type round struct {
	*runner
	number   int
	groups   []*group
	random   *rand.Rand
	tries    map[*group]int // visits to any of its subjects
	depth    int            // the sweep of further visits that is under way
	deepened map[*group]int // the last sweep that it had
	spent    map[*group]time.Duration
	isLate   bool
}

func (r *runner) newRound(number int, groups []*group) *round {
	r.restart(number)
	return &round{
		runner: r, number: number, groups: groups, random: rand.New(rand.NewPCG(r.Manifest.Seed, uint64(number))),
		deepened: map[*group]int{}, tries: map[*group]int{}, spent: map[*group]time.Duration{},
	}
}

// measure gets a sample of every group, however long that takes, and uses what is left
// until the deadline for more.
func (rd *round) measure(ctx context.Context, deadline time.Duration) error {
	for {
		rd.isLate = rd.now() > deadline
		owed := rd.where(rd.isOwed)
		spare := deadline - rd.now()
		for _, g := range owed {
			spare -= g.cost
		}
		g, subjects := rd.next(owed, spare)
		if g == nil {
			return nil
		}
		wasOwed := rd.isOwed(g)
		if err := rd.visitGroup(ctx, g, subjects); err != nil {
			return err
		}
		if wasOwed && !rd.isOwed(g) {
			g.cost = rd.spent[g]
		} else if wasOwed {
			rd.Manifest.Remeasured++
		}
	}
}

func (rd *round) isOwed(g *group) bool {
	if !rd.canSlice() {
		return rd.tries[g] == 0
	}
	tries := maxTries
	if rd.isLate && len(g.rounds[core.Unknown]) > 0 && len(g.rounds[core.Quiet])+len(g.rounds[core.Shared]) == 0 {
		tries = lateTries
	}
	return !g.has(core.Quiet) && !g.has(core.Shared) && rd.tries[g] < tries
}

// next chooses what to visit. A quiet core is too scarce to wait with: it goes to the most
// urgent group that lacks it. Otherwise the debts come first, and then further visits.
func (rd *round) next(owed []*group, spare time.Duration) (*group, []*subject) {
	affordable := func(g *group) bool { return rd.canSlice() && rd.spent[g]/time.Duration(max(rd.tries[g], 1)) < spare }
	if rd.isQuiet {
		if wanting := rd.where(func(g *group) bool {
			return !g.has(core.Quiet) && (rd.isOwed(g) || affordable(g) && rd.tries[g] < maxTries+rd.depth)
		}); len(wanting) > 0 {
			g := slices.MinFunc(wanting, byUrgency)
			return g, g.lacking(core.Quiet)
		}
	}
	if len(owed) > 0 {
		return owed[0], owed[0].lacking(core.Shared)
	}
	return rd.deepen(spare)
}

// deepen gives the subjects equal time, in visits spread over the round: on a shared core a
// short pass meets a single neighbour's whim, where a long one averages over many.
func (rd *round) deepen(spare time.Duration) (*group, []*subject) {
	for ; rd.canSlice() && rd.depth <= rd.preset.depth; rd.depth++ {
		for _, g := range rd.groups {
			share := time.Duration(rd.depth) * depthStep
			if g.urgent {
				share *= 2
			}
			subjects := slices.DeleteFunc(slices.Clone(g.subjects), func(s *subject) bool { return s.spent+s.trial.Pass > share })
			if !rd.isQuiet && !g.has(core.Shared) && g.work() < spare/4 { // it may end with too few quiet rounds
				subjects = g.lacking(core.Shared)
			}
			if rd.deepened[g] < rd.depth && len(subjects) > 0 && share < spare {
				rd.deepened[g] = rd.depth
				return g, subjects
			}
		}
	}
	return nil, nil
}

// byUrgency puts the cheap before the dear, since more of them fit into a quiet spell.
func byUrgency(a, b *group) int {
	switch {
	case a.urgent == b.urgent:
		return cmp.Compare(a.work(), b.work())
	case a.urgent:
		return -1
	}
	return 1
}

func (rd *round) where(wanted func(*group) bool) []*group {
	return slices.DeleteFunc(slices.Clone(rd.groups), func(g *group) bool { return !wanted(g) })
}

// visitGroup visits some of a group's subjects, in a seeded random order.
func (rd *round) visitGroup(ctx context.Context, g *group, subjects []*subject) error {
	start := rd.now()
	for _, i := range rd.random.Perm(len(subjects)) {
		if err := rd.visit(ctx, subjects[i], rd.number); err != nil {
			return err
		}
	}
	rd.spent[g] += rd.now() - start
	rd.tries[g]++
	return nil
}

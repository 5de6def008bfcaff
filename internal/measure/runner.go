package measure

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/timing"
)

// runner is the one loop. It asks the schedule whose turn it is, has an executor take it, and saves the samples.
type runner struct {
	*session
	*results.Folder
	plan     Plan
	schedule schedule
	began    time.Duration // when the run would have begun, had it never been broken off
	judgedBy float64       // the level by which the oldest samples were called quiet
	doubted  time.Duration // when a process first showed a level that disproves that one, or 0

	// These are of the present sitting.
	answers answers
	isQuiet bool // the core, at the end of the last turn
}

var (
	// errDisproved says that what the run took for a quiet core was not.
	errDisproved = errors.New("the core has shown a quieter state")
	// errDoubted says that one process thinks so, and is of no more use.
	errDoubted = errors.New("the core may have shown a quieter state")
)

// A higher level is believed if it comes again, between these times after it first came. Once or twice an hour
// a core may read wider for a moment. To take that for quiet would drop every sample, and allow no new one.
const leastDoubt, mostDoubt = 5 * time.Second, 30 * time.Second

// measure checks some groups' answers, and gives each enough samples in one state. If it
// waits, it then spends the rest of the time limit on the rounds that lack quiet ones.
func (s *session) measure(
	ctx context.Context, folder *results.Folder, plan Plan, groups []*group, enough int, waits bool,
) error {
	m := folder.Manifest
	r := &runner{
		session: s, Folder: folder, plan: plan, began: s.now() - seconds(m.TimeSpent), judgedBy: m.QuietWidth,
		schedule: schedule{
			groups: groups, rounds: m.Rounds, done: m.RoundsDone, enough: enough, depth: plan.preset.depth,
		},
	}
	if waits {
		r.schedule.end = r.began + plan.TimeLimit
	}
	r.shareOutTime(r.began)
	if err := r.check(ctx); err != nil {
		return err
	}
	if err := r.recallRounds(); err != nil {
		return err
	}
	if s.builds[0].Name == results.DefaultBuild { // the gate keeps no folder
		fmt.Fprintf(s.log, "Measuring into %s\n", folder.Dir)
	}
	return r.loop(ctx)
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// shareOutTime gives the rounds their share of what is left of the time limit at some moment.
func (r *runner) shareOutTime(from time.Duration) {
	left := r.began + r.plan.TimeLimit - from
	r.schedule.roundsEnd = from + time.Duration(r.plan.preset.roundsShare*float64(left))
}

func (r *runner) loop(ctx context.Context) error {
	meter := progress.New(r.log, "measuring", progress.Whole)
	defer meter.Close()
	for {
		sitting := r.schedule.next(r.now())
		if sitting == nil {
			return nil
		}
		err := r.sit(ctx, sitting, meter)
		switch {
		case errors.Is(err, errDoubted):
			continue
		case errors.Is(err, errDisproved):
			err = r.startOver()
		case err == nil:
			err = r.save(sitting)
		}
		if err != nil {
			return err
		}
	}
}

func (r *runner) sit(ctx context.Context, sitting *sitting, meter *progress.Meter) error {
	r.begin(sitting.round)
	random := rand.New(rand.NewPCG(r.plan.Seed, uint64(sitting.round)))
	for {
		start, wasQuiet := r.now(), r.isQuiet
		// A run lasts until its rounds are done and its time is up, unless the core is quiet throughout.
		ofRounds := float64(r.schedule.done) / float64(r.schedule.rounds)
		meter.Reach(min(ofRounds, float64(start-r.began)/float64(r.plan.TimeLimit)))
		next, ok := sitting.next(start, wasQuiet)
		if !ok {
			return nil
		}
		if next.group == nil {
			const glance = 100 * time.Millisecond
			patience := min(glance, sitting.end-start)
			if err := r.observe(r.builds[0].wait(ctx, patience, r.Manifest.QuietWidth)); err != nil {
				return err
			}
			continue
		}
		owed := sitting.owes(next.group, start)
		for _, i := range random.Perm(len(next.timed)) {
			if err := r.take(ctx, next.timed[i], sitting.round, next.aim); err != nil {
				return err
			}
		}
		sitting.record(next.group, owed, wasQuiet, start, r.now())
	}
}

// begin gives every build a fresh process, in a round's layout.
func (r *runner) begin(round int) {
	for _, b := range r.builds {
		b.begin(round % r.Manifest.Layouts)
	}
	for _, g := range r.schedule.groups {
		g.turns, g.spent, g.sweep = 0, 0, 0
		for _, s := range g.subjects {
			s.taken, s.spent = taken{}, 0
		}
	}
	r.answers, r.isQuiet = answers{}, false
}

// take times a subject some more. One of its passes in each round has inputs that belong
// to that round, and must give the answer that the others gave.
func (r *runner) take(ctx context.Context, s *subject, round int, aim core.State) error {
	start, edition := r.now(), (r.plan.Seed*maxRounds+uint64(round))<<32|1
	sofar, seen, err := s.build.turn(ctx, s, visit{Pass: s.trial.Pass, Edition: edition, Aim: aim}, r.Manifest.QuietWidth)
	if err != nil {
		return r.excuse(s, err)
	}
	if err := r.observe(seen, nil); err != nil {
		return err
	}
	if s.taken.Samples == nil { // most of a first turn went on building the inputs
		s.spent += s.trial.Pass
	} else {
		s.spent += r.now() - start
	}
	s.taken = sofar
	return r.answers.hold(s, sofar.Checksum, sofar.Items)
}

// observe keeps the run's idea of a quiet core up with an executor's, unless that failed.
func (r *runner) observe(seen probed, err error) error {
	if err != nil {
		return err
	}
	m, disproves := r.Manifest, timing.Disproves(seen.Level, r.judgedBy)
	if disproves {
		if r.doubted == 0 || r.now() > r.doubted+mostDoubt {
			r.doubted = r.now()
		}
		if r.now() < r.doubted+leastDoubt {
			return errDoubted
		}
	}
	r.isQuiet, m.QuietWidth = seen.IsQuiet, max(m.QuietWidth, seen.Level)
	if disproves {
		r.judgedBy, r.doubted = m.QuietWidth, 0
		return errDisproved
	}
	if r.judgedBy == 0 {
		r.judgedBy = m.QuietWidth
	}
	return nil
}

// startOver drops the rounds, if any holds a sample that was wrongly called quiet. The time limit stands.
func (r *runner) startOver() error {
	if !slices.ContainsFunc(r.schedule.groups, func(g *group) bool { return len(g.rounds[core.Quiet]) > 0 }) {
		return nil
	}
	fmt.Fprintf(r.log, "Starting the rounds again: %v than the one that they called quiet\n", errDisproved)
	r.schedule.done, r.schedule.toppedUp = 0, 0
	r.shareOutTime(r.now())
	return errors.Join(r.Restart(), r.recallRounds())
}

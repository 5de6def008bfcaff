package measure

import (
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// subject is one build's implementation of one workload: a line of the results.
type subject struct {
	build    *build
	workload results.Workload
	impl     results.Impl
	copy     string // which side of a control it is, or ""
	trial    trial

	// These are of the present sitting.
	taken taken
	spent time.Duration
}

// name is the one in the results.
func (s *subject) name() string {
	if s.copy != "" {
		return results.ControlPrefix + s.workload.Game + "/impl=" + s.copy
	}
	if s.workload.Package != "" {
		return s.workload.Benchmark
	}
	return s.workload.Benchmark + "/impl=" + s.impl.Name
}

// id is the name that people type.
func (s *subject) id() string {
	if s.workload.Package != "" {
		return results.QualifiedName(s.workload.Package, s.workload.Benchmark)
	}
	return results.CostKey(s.workload.ID, s.impl.Name)
}

// has reports whether a stored series is the subject's, in any build and state.
func (s *subject) has(series *results.Series) bool {
	return series.Name == withProcs(s.name()) && (s.workload.Package == "" || series.Config["pkg"] == s.workload.Package)
}

// group is the subjects that are compared with each other. They take their turns back to
// back, and a round has a sample of all of them in a state, or of none.
type group struct {
	subjects []*subject
	isUrgent bool                 // it gets a quiet core first
	isBlind  bool                 // its executor cannot know the state of the core
	further  int                  // the passes, after the first, that each of its samples rests on
	cost     time.Duration        // how long its last round took to get a first sample
	rounds   map[core.State][]int // that are stored
	misses   int                  // the turns in a row that were waited for, and gave no quiet sample

	// These are of the present sitting.
	turns int
	spent time.Duration
	sweep int // the last sweep of further turns that it had
}

// samples returns the most that are stored in one state. Those in no known state may mix
// the two, so they count only if the group seldom gets any other.
func (g *group) samples() int {
	known, unknown := max(len(g.rounds[core.Quiet]), len(g.rounds[core.Shared])), len(g.rounds[core.Unknown])
	if unknown > 2*known {
		return unknown
	}
	return known
}

// countsOnQuiet reports whether the group still lacks an interval, and its quiet samples are the nearest to one.
// A quiet turn now then costs less than another sitting, which would have to build its inputs again.
func (g *group) countsOnQuiet() bool {
	quiet := len(g.rounds[core.Quiet])
	return quiet > 0 && quiet == g.samples() && quiet < stats.MinSamples
}

// work is how long a pass of each subject takes.
func (g *group) work() (total time.Duration) {
	for _, s := range g.subjects {
		total += s.trial.Pass
	}
	return total
}

// has reports whether the present sitting has timed the whole group in a state.
func (g *group) has(state core.State) bool { return len(g.lacking(state)) == 0 }

func (g *group) lacking(state core.State) []*subject {
	return lists.Where(g.subjects, func(s *subject) bool { return s.taken.Samples[state].Passes <= g.further })
}

// headlinePasses is the fewest that let a median drop a bad one. A sample of one pass is some 3% slow.
const headlinePasses = 3

// acrossImpls groups the subjects of a run: each build's implementations of a workload, and a control for each game.
// The cited build's programs and primitives are urgent, and so are the controls.
func acrossImpls(all []*subject, cited *build) []*group {
	// A game's own programs in other languages are compared with each other. They are too slow to hold Go up.
	groups := groupBy(all, func(s *subject) any {
		return [3]any{s.build.section().ID(), s.build.isOfTheGame, s.workload.ID}
	})
	for _, g := range groups {
		g.isUrgent = g.subjects[0].build == cited && g.subjects[0].workload.SumsUp()
	}
	// A workload's builds come one after another.
	order := lists.Keys(all, func(s *subject) string { return s.workload.ID })
	place := func(g *group) int { return slices.Index(order, g.subjects[0].workload.ID) }
	slices.SortStableFunc(groups, func(a, b *group) int { return place(a) - place(b) })

	bitboards := lists.Where(all, func(s *subject) bool { return s.build == cited && s.impl.Name == results.Bitboard })
	for _, game := range groupBy(bitboards, func(s *subject) any { return s.workload.Game }) {
		headline := slices.IndexFunc(game.subjects, func(s *subject) bool { return s.workload.Headline })
		first, second := *game.subjects[max(headline, 0)], *game.subjects[max(headline, 0)]
		first.copy, second.copy = "first", "second"
		groups = append(groups, &group{subjects: []*subject{&first, &second}, isUrgent: true})
	}
	for _, g := range lists.Where(groups, func(g *group) bool { return g.isUrgent || g.subjects[0].workload.Ported }) {
		g.further = headlinePasses - 1
	}
	return groups
}

// acrossBuilds groups the subjects of a gate: each benchmark, in the old build and the new.
func acrossBuilds(all []*subject) []*group {
	groups := groupBy(all, func(s *subject) any { return s.id() })
	for _, g := range groups {
		g.isUrgent = true
	}
	return groups
}

func groupBy(subjects []*subject, key func(*subject) any) (groups []*group) {
	byKey := map[any]*group{}
	for _, s := range subjects {
		if byKey[key(s)] == nil {
			byKey[key(s)] = &group{isBlind: s.build.tests != nil}
			groups = append(groups, byKey[key(s)])
		}
		byKey[key(s)].subjects = append(byKey[key(s)].subjects, s)
	}
	return groups
}

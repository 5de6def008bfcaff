package compare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// Set is the rows of one build on one machine: those of a run, of merged shards, or of a log's configuration.
type Set struct {
	results.Origin
	Label       string // tells it from the other sets in a report
	Runs        []*results.Run
	Workloads   []*Workload
	Noise       Noise
	OtherBuilds []*Set // in Go, that took turns with this one
	Ports       []*Set // the same in other languages

	reruns *reruns              // nil unless there are enough
	byName map[[2]any]*Workload // by package and name, the controls too
	checks []*Workload          // the controls
}

// WithOtherBuilds lists some sets, and then their other builds and their ports.
func WithOtherBuilds(sets ...*Set) []*Set {
	all := slices.Clone(sets)
	for _, set := range sets {
		all = slices.Concat(all, set.OtherBuilds, set.Ports)
	}
	return all
}

// Workload returns the one with an ID, or nil.
func (s *Set) Workload(id string) *Workload {
	for _, w := range s.Workloads {
		if w.ID == id {
			return w
		}
	}
	return nil
}

// In returns the part of the set that is in a language: "python", or with its build, "python/pypy". Go's is
// the work that the ports do too.
func (s *Set) In(language string) (*Set, error) {
	if strings.EqualFold(language, "go") {
		inGo := *s
		inGo.Workloads = lists.Where(s.Workloads, func(w *Workload) bool { return w.Ported })
		return &inGo, nil
	}
	names := []string{"go"}
	for _, port := range s.Ports {
		if names = append(names, port.BuildID()); strings.EqualFold(port.BuildID(), language) {
			return port, nil
		}
	}
	if reason := s.NotMeasured[strings.ToLower(language)]; reason != "" {
		return nil, fmt.Errorf("%s is not measured: %s", language, reason)
	}
	return nil, fmt.Errorf("the run has no language %q, which takes run --languages; there are: %s",
		language, strings.Join(names, ", "))
}

// Find returns the workload that a name stands for, as the function Find does.
func (s *Set) Find(id string) (*Workload, error) {
	// An ordinary benchmark goes by as much of its package's path as tells it from the rest.
	named := lists.Where(s.Workloads, func(w *Workload) bool {
		whole := "/" + results.QualifiedName(w.Pkg, w.Benchmark)
		return w.shortID == id || strings.Contains(id, ".") && strings.HasSuffix(whole, "/"+id)
	})
	if len(named) == 1 {
		return named[0], nil
	}
	var catalog results.Catalog
	for _, w := range s.Workloads {
		catalog = append(catalog, w.Workload)
	}
	at, err := Find(catalog, id)
	if isOfGames := s.Rounds > 0 && len(s.Packages) == 0; isOfGames && errors.Is(err, errNoWorkload) {
		return nil, fmt.Errorf("%w. If the list command has it, measure it with run --filter, "+
			"or choose another run with --from", err)
	} else if err != nil {
		return nil, err
	}
	return s.Workloads[at], nil
}

// Game is a set's workloads of one game.
type Game struct {
	Name, Title string
	Operations  [][]*Workload // those that differ only in their parameters stand together
}

// ByGame sorts the workloads. The rest are those that no game declares.
func (s *Set) ByGame() (games []*Game, rest []*Workload) {
	for _, w := range s.Workloads {
		if w.Game == "" {
			rest = append(rest, w)
			continue
		}
		at := slices.IndexFunc(games, func(g *Game) bool { return g.Name == w.Game })
		if at < 0 {
			at, games = len(games), append(games, &Game{Name: w.Game, Title: w.Title})
		}
		game := games[at]
		if op := slices.IndexFunc(game.Operations, func(op []*Workload) bool { return op[0].Op == w.Op }); op >= 0 {
			game.Operations[op] = append(game.Operations[op], w)
		} else {
			game.Operations = append(game.Operations, []*Workload{w})
		}
	}
	return games, rest
}

// Programs returns the workload that stands for each game: its program, or else its primitive.
func (s *Set) Programs() []*Workload {
	if programs := lists.Where(s.Headlines(), func(w *Workload) bool { return w.Headline }); len(programs) > 0 {
		return programs
	}
	return s.Headlines()
}

// Headlines returns each game's program, and then its primitive.
func (s *Set) Headlines() (workloads []*Workload) {
	games, _ := s.ByGame()
	for _, game := range games {
		workloads = append(workloads, game.Headlines()...)
	}
	return workloads
}

// Headlines returns the game's program, and then its primitive.
func (g *Game) Headlines() []*Workload {
	all := lists.Where(slices.Concat(g.Operations...), func(w *Workload) bool { return w.SumsUp() && w.View(Best) != nil })
	programs := lists.Where(all, func(w *Workload) bool { return w.Headline })
	return append(programs, lists.Where(all, func(w *Workload) bool { return !w.Headline })...)
}

// CountStates returns how many of the set's figures are in each state of the core.
func (s *Set) CountStates() map[core.State]int {
	counts := map[core.State]int{}
	for _, w := range s.Workloads {
		for _, f := range w.Figures {
			counts[f.Core]++
		}
	}
	return counts
}

// KeysApart lists the configuration keys that keep some logs' sets apart.
func KeysApart(sets []*Set) []string {
	var configs []map[string]string
	for _, set := range lists.Where(sets, func(s *Set) bool { return s.Keys != nil }) {
		configs = append(configs, set.Keys)
	}
	return differingKeys(configs...)
}

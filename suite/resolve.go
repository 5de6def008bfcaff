package suite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/footprint"
)

// Resolved is a game that [Resolve] has checked. Its implementations are those available here, array first.
type Resolved = Game[any]

// Resolve checks games, and works out who does each workload. It reports all that is wrong with
// the first game that has a fault. boardbench.Main and package suitetest call it for you.
func Resolve(declared ...AnyGame) (games []Resolved, err error) {
	for i, d := range declared {
		if d == nil {
			return nil, fmt.Errorf("game number %d is nil", i+1)
		}
		game := d.erased()
		if slices.ContainsFunc(games, func(g Resolved) bool { return g.Name == game.Name }) {
			return nil, fmt.Errorf("game %q is declared twice", game.Name)
		}
		if faults := faultsOf(game); len(faults) > 0 {
			prefix := fmt.Sprintf("game %q: ", game.Name)
			return nil, fmt.Errorf("%s%s", prefix, strings.Join(faults, "\n"+prefix))
		}
		games = append(games, resolve(game))
	}
	return games, nil
}

func resolve(game Game[any]) Resolved {
	game.Impls = slices.DeleteFunc(game.Impls, func(impl Impl[any]) bool { return impl.Unavailable })
	at := slices.IndexFunc(game.Impls, func(impl Impl[any]) bool { return impl.Name == string(Array) })
	game.Impls = slices.Concat(game.Impls[at:at+1], game.Impls[:at], game.Impls[at+1:])
	if game.Evidence == nil {
		game.Evidence = func(Effort) Evidence { return Evidence{} }
	}
	for i := range game.Workloads {
		w := &game.Workloads[i]
		w.impls = game.Impls
		if w.Board == nil {
			w.Board = game.Board
		}
	}
	return game
}

// Play plays one random case on the implementations in Go, and describes any disagreement.
func (g Game[Kit]) Play(source Source) error { return g.Check(source, Having(g.Impls, nil)) }

// Players names the implementations in Go that play the whole game.
func (g Game[Kit]) Players() (names []string) {
	for _, impl := range Having(g.Impls, nil) {
		if len(impl.Only.Ops) == 0 {
			names = append(names, impl.Name)
		}
	}
	return names
}

// Excuse returns the implementation's reason for leaving out an operation, or "".
func (i Impl[Kit]) Excuse(op string) string {
	for _, skip := range i.Skips {
		if slices.Contains(skip.Ops, op) {
			return skip.Reason
		}
	}
	if slices.Contains(i.Only.Ops, op) {
		return ""
	}
	return i.Only.Reason
}

// Excuse returns the reason that an implementation leaves the workload out, or "".
func (w Workload[Kit]) Excuse(impl Impl[Kit]) string {
	switch {
	case len(w.Only) == 0:
		return impl.Excuse(w.Op)
	case slices.Contains(w.Only, impl.Name):
		return ""
	}
	return "The work is for " + strings.Join(w.Only, " and ") + " alone."
}

// ID is the name that people type for a resolved game's workload: "life/step/size=1024".
func (w Workload[Kit]) ID() string { return strings.TrimSuffix(w.game+"/"+w.Op+"/"+w.Params, "/") }

// Benchmark is its Go name, without the implementation: "BenchmarkLife/op=step/size=1024".
func (w Workload[Kit]) Benchmark() string {
	name := strings.Replace(w.ID(), "/", "/op=", 1)
	return "Benchmark" + strings.ToUpper(name[:1]) + name[1:]
}

// Entry is one implementation's way of doing one workload. Its About and Source are those that fit the workload.
type Entry struct {
	Impl[any]
	Workload Workload[any]
}

// Entries lists those that do a resolved game's workload, array first.
func Entries(w Workload[any]) (entries []Entry) {
	for _, impl := range w.impls {
		for _, variation := range impl.Variations {
			if slices.Contains(variation.Ops, w.Op) {
				impl.About, impl.Source = variation.About, variation.Source
			}
		}
		if w.Excuse(impl) == "" {
			entries = append(entries, Entry{Impl: impl, Workload: w})
		}
	}
	return entries
}

// EntriesInGo is Entries without the programs in other languages.
func EntriesInGo(w Workload[any]) []Entry {
	return slices.DeleteFunc(Entries(w), func(e Entry) bool { return e.Language != "" })
}

// Task builds the entry's inputs. The task's optional functions are never nil.
func (e Entry) Task() (Task, error) {
	task := e.Workload.Setup(e.Kit)()
	if task.Run == nil || task.Items == nil || task.Checksum == nil {
		return task, fmt.Errorf("%s/impl=%s: its Task needs a Run, an Items and a Checksum", e.Workload.ID(), e.Name)
	}
	if task.Reset == nil {
		task.Reset = func(uint64) {}
	}
	if task.Metrics == nil {
		task.Metrics = func() map[string]float64 { return nil }
	}
	return task, nil
}

// BoardBytes weighs one of the entry's boards. It is 0 if none was declared.
func (e Entry) BoardBytes() int {
	if e.Workload.Board == nil {
		return 0
	}
	return footprint.OfEach(func() any { return e.Workload.Board(e.Kit) })
}

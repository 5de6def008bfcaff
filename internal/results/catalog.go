package results

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Catalog describes workloads, so that a report needs nothing but the run.
type Catalog []Workload

// Workload describes one piece of work and its implementations. One that nobody declared has only its names.
type Workload struct {
	ID        string    `json:"id"`
	Benchmark string    `json:"benchmark"`
	Package   string    `json:"package,omitempty"` // of an ordinary benchmark
	Game      string    `json:"game"`
	Title     string    `json:"title"` // of the game
	Op        string    `json:"op"`
	About     string    `json:"about"`
	Activity  string    `json:"activity,omitempty"` // "searching a chess position"
	Unit      string    `json:"unit"`
	Headline  bool      `json:"headline,omitempty"`
	Role      string    `json:"role,omitempty"` // Program, Primitive or empty
	Article   [2]string `json:"article,omitzero"`
	Outputs   string    `json:"outputs,omitempty"` // how the families' answers differ in form
	Common    string    `json:"common,omitempty"`  // the shared code that takes most of its time
	Cells     int       `json:"cells,omitempty"`   // of its board, if its operation comes in several sizes
	Ported    bool      `json:"ported,omitempty"`  // the ports do it too
	Impls     []Impl    `json:"impls"`

	PublishOnly bool `json:"publish_only,omitempty"`
}

// The roles of the workloads that sum a game up.
const (
	Program   = "program"
	Primitive = "primitive"
)

// The families. Each is also the name of the implementation that every game has.
const (
	Array    = "array"
	Bitboard = "bitboard"
)

// Impl describes a technique.
type Impl struct {
	Name     string `json:"name"`
	Family   string `json:"family,omitempty"`
	Language string `json:"language,omitempty"` // empty for Go
	About    string `json:"about"`
	Source   string `json:"source"`

	Plain     bool `json:"plain,omitempty"`   // the bitboard that has had as little care as the plain array
	Tuned     bool `json:"tuned,omitempty"`   // one that is known to have had more
	Untuned   bool `json:"untuned,omitempty"` // an array that is plain on purpose
	OwnSearch bool `json:"own_search,omitempty"`
	OtherWork bool `json:"other_work,omitempty"`
	Assembly  bool `json:"assembly,omitempty"`
	// IsDeclared is set if it was written to a game's rules, under which a timed loop allocates nothing.
	IsDeclared bool `json:"-"`
}

// InstructionSet is the last word of the name of one in assembly, and otherwise "".
func (i Impl) InstructionSet() string {
	if !i.Assembly {
		return ""
	}
	return i.Name[strings.LastIndex(i.Name, "-")+1:]
}

// CanBeCounted is false of AVX-512, which Valgrind cannot run.
func (i Impl) CanBeCounted() bool { return i.InstructionSet() != "avx512" }

// InstructionSets are those that a name alone gives away, the narrowest first.
var InstructionSets = []string{"avx2", "avx512"}

// ControlPrefix starts the name of a control: one benchmark measured twice, as
// impl=first and impl=second, to show how far two equal things can differ.
const ControlPrefix = "BenchmarkControl/game="

// InWords names the work for a reader, as well as the catalogue can.
func (w Workload) InWords() string { return cmp.Or(w.Activity, w.ID) }

// Operation names the workloads that differ from this one only in their parameters: "life/step".
func (w Workload) Operation() string { return strings.Trim(w.Game+"/"+w.Op, "/") }

// SumsUp reports whether the workload is one of the few that sum its game up.
func (w Workload) SumsUp() bool { return w.Headline || w.Role != "" }

// Place returns an implementation's place in the catalogue. Those that it lacks come last.
func (w Workload) Place(name string) int {
	if at := slices.IndexFunc(w.Impls, func(impl Impl) bool { return impl.Name == name }); at >= 0 {
		return at
	}
	return len(w.Impls)
}

// Described returns every implementation, as Impl does.
func (w Workload) Described() (impls []Impl) {
	for _, impl := range w.Impls {
		impls = append(impls, w.Impl(impl.Name))
	}
	return impls
}

// Impl describes an implementation. What a log or an earlier release does not say comes from its names.
func (w Workload) Impl(name string) Impl {
	impl := Impl{Name: name}
	if at := w.Place(name); at < len(w.Impls) {
		impl = w.Impls[at]
	}
	impl.IsDeclared = w.Game != ""
	impl.Untuned = impl.Untuned || impl.IsDeclared && name == Array
	impl.Tuned = impl.Tuned || impl.IsDeclared && strings.HasSuffix(name, "-tuned")
	if impl.Family == Array || impl.Family == Bitboard {
		return impl
	}
	impl.Language = map[string]string{".py": "python", ".cpp": "cpp"}[path.Ext(impl.Source)]
	if impl.Family == "foreign" {
		impl.Language = cmp.Or(impl.Language, "other")
	}
	switch family, _, _ := strings.Cut(name, "-"); {
	case family == Array || family == Bitboard:
		impl.Family = family
		impl.Assembly = slices.Contains(InstructionSets, name[strings.LastIndex(name, "-")+1:])
		impl.Plain = name == Bitboard+"-plain"
	case impl.Language != "" && strings.HasSuffix(name, Array):
		impl.Family = Array
	case impl.Language != "":
		impl.Family = Bitboard
	}
	return impl
}

// Find returns the workload with a Go name. known describes today's games: it stands in for a
// log's catalogue, and has the words and labels that an earlier release's lacks.
func (c Catalog) Find(benchmark string, known Catalog) Workload {
	find := func(catalog Catalog) (w Workload) {
		if at := slices.IndexFunc(catalog, func(w Workload) bool { return w.Benchmark == benchmark }); at >= 0 {
			return catalog[at]
		}
		return Workload{ID: strings.TrimPrefix(benchmark, "Benchmark"), Benchmark: benchmark}
	}
	w, today := find(c), find(known)
	if len(c) == 0 {
		return today
	}
	w.Activity, w.Common = cmp.Or(w.Activity, today.Activity), cmp.Or(w.Common, today.Common)
	w.Impls = slices.Clone(w.Impls)
	for i, impl := range w.Impls {
		w.Impls[i].Tuned = impl.Tuned || !impl.Plain && today.Impl(impl.Name).Tuned
	}
	return w
}

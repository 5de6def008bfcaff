// Package suite declares games for boardbench to check and measure. The built-in
// games use it just as another module does; docs/extending.md walks through one.
//
// A [Game] lists its implementations and its workloads. Each [Impl] is declared
// once, and carries a kit: a value, of a type that the game chooses, which holds its
// constructor and its timed loops. Checks, benchmarks, commands and reports all
// range over those declarations.
package suite

import "slices"

// Game is a game, its implementations and the work that they are compared on.
type Game[Kit any] struct {
	Name  string // as typed: "tenten"
	Title string // as printed: "1010!"
	// Impls must include one named array, which all others are checked and measured
	// against, and one named bitboard.
	Impls     []Impl[Kit]
	Workloads []Workload[Kit]
	// Check plays one random case on the implementations, array first, and describes
	// any disagreement. See [Panel].
	Check func(Source, []Impl[Kit]) error
	// Board, unless nil, returns a pointer to a new board of an implementation, whose bytes are reported.
	Board func(Kit) any
	// Evidence, unless nil, computes what is proved or counted rather than timed.
	Evidence func(Effort) Evidence
}

// With returns the game with more implementations.
func (g Game[Kit]) With(impls ...Impl[Kit]) Game[Kit] {
	g.Impls = slices.Concat(g.Impls, impls)
	return g
}

// Family is the kind of board that an implementation has.
type Family string

// The families. Best against best takes the fastest Array and the fastest Bitboard.
const (
	Array    Family = "array"
	Bitboard Family = "bitboard"
)

// Impl is one implementation of a game. It must do every workload, unless Skips or
// Only says why not.
type Impl[Kit any] struct {
	Name   string // lower-case letters, digits and dashes: "bitboard-avx2"
	Family Family
	About  string // its technique, in a sentence
	Source string // the file to read, from the root of its module
	Kit    Kit
	// Tables, unless nil, gives the bytes of each lookup table that an operation reads, by
	// name. See [Bytes] and [NoTables].
	Tables func(op string) map[string]int

	Variations []Variation
	Skips      []Exception // the operations that it leaves out
	Only       Exception   // or the only ones that it does, if it does not play the whole game

	// Plain marks the bitboard that one writes first, in the plain array's own algorithm. Plain
	// against plain is that pair. One named bitboard-plain needs no mark.
	Plain bool
	// Untuned marks an array that is plain on purpose, as the one named array is. Best
	// against best is labelled wherever all the arrays are so.
	Untuned bool
	// OwnSearch marks one that visits other nodes than the rest. Its ratios are labelled.
	OwnSearch bool
	// OtherWork marks one that gets the same answer from other work, as by skipping the cells that
	// cannot change. Its ratios are labelled, and it stays out of best against best.
	OtherWork bool
	// Assembly marks one that is not portable Go, and so stays out of best against best. The last
	// word of its Name is its instruction set, such as avx2. Vector against vector pairs those of one set.
	Assembly bool
	// Preferred makes it, in place of bitboard, the default of the game's commands.
	Preferred bool
	// Unavailable leaves it out of everything, as on a CPU that cannot run it.
	Unavailable bool
	// Language, unless empty, marks a program in another language than Go, such as "cpp". Its Source is
	// a file of package ports, and its workloads have Cases. Only the run command measures it.
	Language string
}

// Variation describes the technique of some operations, where About does not fit them.
type Variation struct {
	Ops           []string
	About, Source string
}

// Exception gives the reason that some operations are treated differently.
type Exception struct {
	Ops    []string
	Reason string
}

// Workload is one piece of work that the implementations do alike. Its name is
// game/op/params, as in "life/step/size=64".
type Workload[Kit any] struct {
	Op     string
	Params string // key=value pairs between slashes, or ""
	About  string
	// Activity names the work in a sentence, as in "for searching a chess
	// position". Without it, reports use the workload's name.
	Activity string
	Unit     string // what a Task's Items counts, in the plural: "boards"
	Role     Role
	Article  [2]string // the slower and the faster implementation that an article compares, if one does
	// Outputs, unless empty, says in a sentence how the families' answers differ in form,
	// as 64 booleans do from a word. Ratios between the families are then labelled.
	Outputs string
	// Common, unless empty, says in a sentence that most of the time goes to code which both families
	// share, such as a reader of text. Ratios between the families are then labelled.
	Common string
	// Setup returns an implementation's way of doing the work, or nil if its kit has none.
	Setup func(Kit) Setup
	// Only, unless empty, names the implementations that do it, whatever their own Skips and Only say.
	Only []string
	// PublishOnly keeps it out of a standard run, unless that names its game or has a filter that takes it.
	PublishOnly bool
	// Cases, unless nil, gives an edition's work as text, for programs in other languages.
	Cases func(edition uint64) []Case
	// Board, unless nil, replaces the game's.
	Board func(Kit) any
	// Cells is the size of its board, for the workloads of an operation that differ in that
	// alone. Reports chart their speed-ups against it.
	Cells int
	// Lines gives the lines of code that each implementation needs for it, by name. Package bench
	// sets it from a generated table.
	Lines map[string]int

	// Resolve sets these.
	game  string
	impls []Impl[any]
}

// Case is one input of a workload, and the array's result for it. Neither has a space.
type Case struct {
	Input, Result string
	Items         int64
}

// Role picks out the two workloads that sum a game up. A game has at least one of them,
// and the quick preset measures those alone.
type Role string

// The roles.
const (
	Program   Role = "program"   // what people run: a search, a solver, a simulation
	Primitive Role = "primitive" // one operation on the board
)

// Effort is how long a game may spend on its evidence.
type Effort int

// The efforts.
const (
	Glance   Effort = iota // a moment: all the keys of Thorough, with values too rough to report
	Standard               // seconds
	Thorough               // minutes
)

// Evidence is stored with a run. Each key starts with the game's name and a slash.
type Evidence struct {
	Facts  map[string]float64
	Curves map[string][][2]float64 // points (x, y)
}

// Having returns the implementations in Go, available here, whose kit passes a test, unless that is nil.
func Having[Kit any](impls []Impl[Kit], has func(Kit) bool) []Impl[Kit] {
	return slices.DeleteFunc(slices.Clone(impls), func(impl Impl[Kit]) bool {
		return impl.Unavailable || impl.Language != "" || has != nil && !has(impl.Kit)
	})
}

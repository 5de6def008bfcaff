package render

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/lists"
)

// Every table and chart that has a name is declared here, once. The reports, the markers, the
// help, the errors and the docs all take them from these two shelves.
var (
	tables = &shelf[*table]{noun: "table"}

	headlineTable    = tables.one("headline", "Each game's program on each rung, and its lines of code", programsTable)
	primitivesTable  = tables.one("primitives", "The same for each game's primitive", primitivesByGame)
	shortTable       = tables.one("headline/short", "The programs' speed-ups alone, for a narrow page", shortProgramsTable)
	arrayWinsTable   = tables.one("array-wins", "Where the best array beats the best bitboard", arrayWins)
	_                = tables.one("claims", "The verdict on each claim", verdictsTable)
	controlsTable    = tables.one("controls", "Each game's benchmark against itself", controls)
	whyTable         = tables.one("why", "The two causes of each speed-up", causesByWork)
	_                = tables.one("memory", "The bytes of the best boards and their tables", memoryByWork)
	buildsTable      = tables.one("builds", "Best against best in each build", viewByBuild(compare.Best))
	plainBuildTable  = tables.one("builds/plain", "Plain in each build", viewByBuild(compare.Plain))
	vectorBuildTable = tables.one("builds/vector", "Vector against vector in each build", viewByBuild(compare.Vector))
	gainsTable       = tables.one("builds/gains", "What each implementation gains from each build", gainsByBuild)
	languagesTable   = tables.one("languages", "Plain against plain in each language", gamesByLanguage)
	_                = tables.one("sizes", "The speed-ups by size of board", viewsBySize)
	ownTimesTable    = tables.one("times", "The times of benchmarks that belong to no game", undeclaredTimes)
	_                = tables.many("GAME", "A game's speed-ups; GAME/OP has those of an operation with many workloads",
		allViewsTables)
	_ = tables.many("times/GAME/OP", "An operation's times", eachOperation(operationTimes))
	_ = tables.many("costs/WORKLOAD", "What each implementation executes", eachWorkload(countedCosts))
	_ = tables.many("ladder-WORKLOAD", "A workload's implementations, the fastest first",
		eachWorkload(ladderTable))
	exhibitTables = fromClaims(tables, claims.Exhibits, exhibitTable)
	rangesTable   = tables.ofSeveral("runs", "Each program's range and trend", rangesByWork)
	runsTable     = tables.ofSeveral("runs/list", "The runs", listOfRuns)

	charts = &shelf[*picture]{noun: "chart"}

	headlineChart = charts.one("headline", "Best against best, for each program and primitive",
		answerPicture(compare.Best))
	plainChart  = charts.one("headline-plain", "The same for plain", answerPicture(compare.Plain))
	_           = charts.one("headline-vector", "The same for vector against vector", answerPicture(compare.Vector))
	linesCharts = charts.many("lines-GAME", "The speed of a game's program against its lines of code", linesPictures)
	_           = charts.many("ladder-GAME", "The implementations of a game's program, the fastest first",
		gameLadders)
	_              = charts.many("ladder-WORKLOAD", "The same for any workload", eachWorkload(workloadLadder))
	languagesChart = charts.one("languages", "Plain against plain in each language", languagesPicture)
	sizeCharts     = charts.many("sizes-GAME-OP", "An operation's speed-ups by size of board", sizePictures)
	plotCharts     = fromClaims(charts, claims.Plots, plotPicture)
	runsChart      = charts.ofSeveral("runs", "Best against best, run by run", runsPicture)
)

type part interface {
	comparable
	labelled() *label
}

type shelf[T part] struct {
	noun  string
	kinds []*kind[T]
}

// kind is one table or chart, or one for each of whatever its name has in capitals.
type kind[T part] struct {
	Entry
	build func(sets []*compare.Set) []T
}

// Entry is a line of the help.
type Entry struct {
	Name, About string
	// IsOfOne and IsOfSeveral say whether it takes one run, or a folder of them.
	IsOfOne, IsOfSeveral bool
}

func (e Entry) takes(sets []*compare.Set) bool {
	return len(sets) == 1 && e.IsOfOne || len(compare.WithReruns(sets...)) > 1 && e.IsOfSeveral
}

func (s *shelf[T]) add(entry Entry, build func([]*compare.Set) []T) *kind[T] {
	s.kinds = append(s.kinds, &kind[T]{Entry: entry, build: build})
	return s.kinds[len(s.kinds)-1]
}

func (s *shelf[T]) many(name, about string, build func(*compare.Set) []T) *kind[T] {
	return s.add(Entry{Name: name, About: about, IsOfOne: true},
		func(sets []*compare.Set) []T { return build(sets[0]) })
}

func (s *shelf[T]) one(name, about string, build func(*compare.Set) T) *kind[T] {
	return s.many(name, about, func(set *compare.Set) []T { return []T{build(set)} })
}

func (s *shelf[T]) ofSeveral(name, about string, build func(compare.History) T) *kind[T] {
	return s.add(Entry{Name: name, About: about, IsOfSeveral: true}, func(sets []*compare.Set) []T {
		return []T{build(compare.NewHistory(sets))}
	})
}

// fromClaims declares the parts that bear on the articles, and returns them by game.
func fromClaims[T part, Data any](
	s *shelf[T], parts []claims.Part[Data], build func(*compare.Set, string, Data) T,
) map[string][]*kind[T] {
	byGame := map[string][]*kind[T]{}
	for _, p := range parts {
		declared := s.one(p.Name, p.Title, func(set *compare.Set) T { return build(set, p.Title, p.Of(set)) })
		byGame[p.Game] = append(byGame[p.Game], declared)
	}
	return byGame
}

func eachWorkload[T part](build func(*compare.Workload) T) func(*compare.Set) []T {
	return func(set *compare.Set) []T { return lists.Map(set.Workloads, build) }
}

func eachOperation[T part](build func([]*compare.Workload) T) func(*compare.Set) []T {
	return func(set *compare.Set) []T { return lists.Map(operationsOf(set), build) }
}

// of returns those that some sets have data for.
func (k *kind[T]) of(sets ...*compare.Set) []T {
	var none T
	parts := lists.Where(k.build(sets), func(p T) bool { return p != none })
	for _, p := range parts {
		p.labelled().Name = cmp.Or(p.labelled().Name, k.Name)
	}
	return parts
}

// find returns the one with a name. A ladder's workload may be named as cite takes it.
func (s *shelf[T]) find(sets []*compare.Set, name string) (none T, err error) {
	names := []string{name}
	if id, isLadder := strings.CutPrefix(strings.ToLower(name), ladderPrefix); isLadder && len(sets) == 1 {
		w, err := sets[0].Find(id)
		if err != nil {
			return none, err
		}
		names = append(names, ladderPrefix+w.ID)
	}
	kinds := lists.Where(s.kinds, func(k *kind[T]) bool { return k.takes(sets) })
	for _, wanted := range names {
		for _, k := range lists.Where(kinds, func(k *kind[T]) bool { return k.mayHave(wanted) }) {
			for _, p := range k.of(sets...) {
				if strings.EqualFold(p.labelled().Name, wanted) {
					return p, nil
				}
			}
		}
	}
	kinds = lists.Where(kinds, func(k *kind[T]) bool { return len(k.of(sets...)) > 0 })
	choices := strings.Join(lists.Map(kinds, func(k *kind[T]) string { return k.Name }), ", ")
	if len(sets) > 1 {
		return none, fmt.Errorf("the %s %q: %w. Of several there are: %s", s.noun, name, errSeveral(sets), choices)
	}
	return none, fmt.Errorf("the run has no %s %q; there are: %s", s.noun, name, choices)
}

// mayHave spares making the parts of every kind.
func (k *kind[T]) mayHave(name string) bool {
	if capital := strings.IndexFunc(k.Name, unicode.IsUpper); capital >= 0 {
		return strings.HasPrefix(strings.ToLower(name), k.Name[:capital])
	}
	return strings.EqualFold(name, k.Name)
}

// List is what a user may ask for, of one sort.
type List struct {
	Noun    string
	Entries []Entry
}

// Lists returns the markers, the tables and the charts.
func Lists() []List {
	return []List{
		{Noun: "marker", Entries: lists.Map(markers, func(m marker) Entry { return m.Entry })},
		{Noun: tables.noun, Entries: lists.Map(tables.kinds, func(k *kind[*table]) Entry { return k.Entry })},
		{Noun: charts.noun, Entries: lists.Map(charts.kinds, func(k *kind[*picture]) Entry { return k.Entry })},
	}
}

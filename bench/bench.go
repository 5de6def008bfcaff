// Package bench declares the workloads, once, for both `go test -bench` and
// `boardbench run`.
//
// Each timed loop is written out here on a concrete type, so that the compiler
// inlines what it would inline in a real program and no interface call is timed.
package bench

import "strings"

// Game is a game's workloads and what a report needs to explain them.
type Game struct {
	Name      string // as typed: "tenten"
	Title     string // as printed: "1010!"
	Workloads []Workload

	techniques map[string]Technique // by "impl", or "op/impl" for one operation
	evidence   func(thorough bool) Evidence
}

// Games returns every game. It is cheap: inputs are built when first measured.
func Games() []Game {
	games := []Game{
		tentenGame(),
		chessGame(),
		lifeGame(),
		connect4Game(),
		gomokuGame(),
		tomekGame(),
		cubeGame(),
	}
	games = append(games, calibrationGames()...)
	for _, game := range games {
		for i := range game.Workloads {
			game.Workloads[i].adopt(game)
		}
	}
	return games
}

// Evidence is what a game proves or counts rather than times in rounds.
type Evidence struct {
	Facts  map[string]float64
	Curves map[string][][2]float64 // points (x, y) by the curve's name
}

// Evidence computes the game's evidence. A thorough pass takes minutes.
func (g Game) Evidence(thorough bool) Evidence {
	if g.evidence == nil {
		return Evidence{}
	}
	return g.evidence(thorough)
}

// Technique explains an implementation.
type Technique struct {
	About  string // one sentence
	Source string // the file to read, from the module's root
}

// Workload is one piece of work that several implementations do alike.
type Workload struct {
	Game     string
	Op       string
	Params   string // as in a benchmark's name: "size=64/rule=life"
	About    string
	Unit     string    // what the rate counts: "plays"
	Headline bool      // the one workload that stands for the game
	Article  [2]string // the slower and the faster technique that an article compares, if one does
	Variants []Variant // array first
}

// Variant is one implementation's way of doing a workload.
type Variant struct {
	Impl string
	Technique

	prepare func() task
}

func (w *Workload) adopt(game Game) {
	w.Game = game.Name
	for i := range w.Variants {
		variant := &w.Variants[i]
		technique, ok := game.techniques[w.Op+"/"+variant.Impl]
		if !ok {
			technique = game.techniques[variant.Impl]
		}
		variant.Technique = technique
	}
}

// ID is the name that people type: "life/step/size=1024".
func (w Workload) ID() string {
	return strings.TrimSuffix(w.Game+"/"+w.Op+"/"+w.Params, "/")
}

// Benchmark is the Go benchmark's name without its implementation:
// "BenchmarkLife/op=step/size=1024".
func (w Workload) Benchmark() string {
	return "Benchmark" + strings.ToUpper(w.Game[:1]) + strings.Replace(w.ID()[1:], "/", "/op=", 1)
}

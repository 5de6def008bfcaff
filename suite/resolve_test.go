package suite_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/suite"
)

type (
	kit  struct{ win, scan suite.Setup }
	game = suite.Game[kit]
)

func sound() game {
	setup := func() suite.Task { return suite.Task{} }
	impl := func(name string, family suite.Family) suite.Impl[kit] {
		return suite.Impl[kit]{Name: name, Family: family, About: "a", Source: "a.go", Kit: kit{setup, setup}}
	}
	return game{
		Name: "nim", Title: "Nim", Check: func(suite.Source, []suite.Impl[kit]) error { return nil },
		Impls: []suite.Impl[kit]{impl("bitboard", suite.Bitboard), impl("array", suite.Array), impl("magic", suite.Bitboard)},
		Workloads: []suite.Workload[kit]{
			{Op: "win", Unit: "boards", About: "a", Role: suite.Program, Setup: func(k kit) suite.Setup { return k.win }},
			{Op: "scan", Params: "size=9", Unit: "boards", About: "a", Setup: func(k kit) suite.Setup { return k.scan }},
		},
	}
}

func TestAWrongDeclarationIsNamed(t *testing.T) {
	for want, spoil := range map[string]func(g *game){
		`implementation "magic" has no way to do "scan"`: func(g *game) { g.Impls[2].Kit.scan = nil },
		`"magic": each of its Skips needs a Reason`:      func(g *game) { g.Impls[2].Skips = []suite.Exception{{Ops: []string{"scan"}}} },
		`"magic": Only names "sacn"`:                     func(g *game) { g.Impls[2].Only = suite.Exception{Ops: []string{"sacn"}, Reason: "r"} },
		`"magic": Variations names "lose"`: func(g *game) {
			g.Impls[2].Variations = []suite.Variation{{Ops: []string{"lose"}, About: "a", Source: "b"}}
		},
		`"magic": its Family must be`:                      func(g *game) { g.Impls[2].Family = "" },
		`only one bitboard may be Plain`:                   func(g *game) { g.Impls[0].Plain, g.Impls[2].Name = true, "bitboard-plain" },
		`"array": only a portable bitboard`:                func(g *game) { g.Impls[1].Plain = true },
		`"magic" needs an About and a Source`:              func(g *game) { g.Impls[2].Source = "" },
		`"magic-64": its Name must be`:                     func(g *game) { g.Impls[2].Name = "magic-64" },
		`implementation "array" is declared twice`:         func(g *game) { *g = g.With(g.Impls[1]) },
		`"array" must do every workload`:                   func(g *game) { g.Impls[1].Skips = []suite.Exception{{Ops: []string{"win"}, Reason: "r"}} },
		`no implementation named "bitboard"`:               func(g *game) { g.Impls = g.Impls[1:] },
		`workload "nim/win" is declared twice`:             func(g *game) { g.Workloads = append(g.Workloads, g.Workloads[0]) },
		`"nim/scan/size 9": its Params must be`:            func(g *game) { g.Workloads[1].Params = "size 9" },
		`"nim/win": its Unit must be`:                      func(g *game) { g.Workloads[0].Unit = "" },
		`"nim/win" has no Setup`:                           func(g *game) { g.Workloads[0].Setup = nil },
		`"nim/win": its Article or its Only names "other"`: func(g *game) { g.Workloads[0].Article = [2]string{"array", "other"} },
		`another already has the Role of program`:          func(g *game) { g.Workloads[1].Role = suite.Program },
		`no workload has the Role`:                         func(g *game) { g.Workloads[0].Role = "" },
		`its Role must be`:                                 func(g *game) { g.Workloads[1].Role = "other" },
		`game "nim": it has no Check`:                      func(g *game) { g.Check = nil },
		`game "": its Name must be`:                        func(g *game) { g.Name = "" },
	} {
		g := sound()
		spoil(&g)
		_, err := suite.Resolve(g)
		assert.ErrorContains(t, err, want)
	}
	_, err := suite.Resolve(sound(), sound())
	assert.ErrorContains(t, err, `game "nim" is declared twice`)
}

func TestWorkloadsFollowFromTheDeclarations(t *testing.T) {
	g := sound()
	g.Impls[2].Kit.scan, g.Impls[2].Only = nil, suite.Exception{Ops: []string{"win"}, Reason: "r"}
	g.Impls[2].Variations = []suite.Variation{{Ops: []string{"win"}, About: "its own", Source: "win.go"}}
	games, err := suite.Resolve(g.With(suite.Impl[kit]{Name: "avx9", Family: suite.Array, About: "a", Source: "a.go", Unavailable: true}))
	require.NoError(t, err)

	var got []string
	for _, w := range games[0].Workloads {
		for _, v := range suite.Entries(w) {
			got = append(got, w.Benchmark()+" "+v.Name+" "+v.Source)
		}
	}
	assert.Equal(t, []string{
		"BenchmarkNim/op=win array a.go", "BenchmarkNim/op=win bitboard a.go", "BenchmarkNim/op=win magic win.go",
		"BenchmarkNim/op=scan/size=9 array a.go", "BenchmarkNim/op=scan/size=9 bitboard a.go",
	}, got)
	assert.Equal(t, []string{"array", "bitboard"}, games[0].Players())
	_, err = suite.Entries(games[0].Workloads[0])[2].Task()
	assert.ErrorContains(t, err, "nim/win/impl=magic: its Task needs a Run")
}

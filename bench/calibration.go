//go:build calibration

package bench

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

// calibrationGames has workloads whose true ratio is known, for scripts/calibrate.sh.
// Both sides run the same code; the one named array does 1 or 1.25 times as much of it.
func calibrationGames() []suite.AnyGame {
	const plays = 1000
	type kit struct{ plantedPlays int }
	game := suite.Game[kit]{
		Name: "calibration", Title: "Calibration", Check: func(suite.Source, []suite.Impl[kit]) error { return nil },
		Impls: []suite.Impl[kit]{
			{Name: "array", Family: suite.Array, About: "Does more where a difference is planted.", Source: "bench/calibration.go", Kit: kit{plays * 5 / 4}},
			{Name: "bitboard", Family: suite.Bitboard, About: "Always does the same.", Source: "bench/calibration.go", Kit: kit{plays}},
		},
	}
	add := func(op string, copies int, games func(kit) int) {
		for i := range copies {
			game.Workloads = append(game.Workloads, suite.Workload[kit]{
				Op: op, Params: fmt.Sprintf("copy=%d", i), Unit: "plays", About: "Random plays of 1010!.",
				Setup: func(k kit) suite.Setup { return func() suite.Task { return playing(games(k)) } },
			})
		}
	}
	add("same", 100, func(kit) int { return plays })
	add("planted", 20, func(k kit) int { return k.plantedPlays })
	game.Workloads[0].Role = suite.Program
	return []suite.AnyGame{game}
}

// playing never repeats a game, and has no answer to compare.
func playing(games int) suite.Task {
	board, dealer := new(bitboard.Board), tenten.NewDealer(1, tenten.Uniform)
	return suite.Task{
		Run: func(suite.Laps) {
			for range games {
				board.Playout(dealer)
			}
		},
		Items:    func() int64 { return int64(games) },
		Checksum: func() uint64 { return 1 },
	}
}

//go:build calibration

package bench

import (
	"fmt"

	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
)

// calibrationGames has workloads whose true ratio is known, for scripts/calibrate.sh.
// Both sides run the same code; the one named array does 1 or 1.25 times as much of it.
func calibrationGames() []Game {
	const plays = 1000
	playing := func(impl string, games int) Variant {
		return counting(impl, func() func() uint64 {
			board, fresh, dealer := new(bitboard.Board), tenten.NewDealer(1, tenten.Uniform), new(tenten.Dealer)
			return func() uint64 {
				*dealer = *fresh
				for range games {
					board.Playout(dealer)
				}
				return plays
			}
		})
	}
	game := Game{Name: "calibration", Title: "Calibration"}
	add := func(op string, count, games int) {
		for i := range count {
			game.Workloads = append(game.Workloads, Workload{
				Op: op, Params: fmt.Sprintf("copy=%d", i), Unit: "plays", Variants: []Variant{playing("array", games), playing("bitboard", plays)},
			})
		}
	}
	add("same", 100, plays)
	add("planted", 20, plays*5/4)
	return []Game{game}
}

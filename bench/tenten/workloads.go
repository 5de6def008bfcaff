package tenten

import (
	"math"
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

// Plays is the number of random plays in one iteration of tenten/playout.
const Plays = 1000

const corpusSize = 16384

func workloads() []workload {
	article := [2]string{"array", "bitboard-shift"}
	return []workload{{
		Op: "playout", Activity: "playing random games of 1010!", Unit: "plays", Role: suite.Program, Article: article,
		About: "1,000 random plays to the end of the game, with Kasim's tiles and random numbers. " +
			"Each pass has new games.",
		Setup: func(k Kit) suite.Setup { return k.playout }, Cases: playoutCases,
	}, {
		Op: "placements", Activity: "listing where a 1010! tile fits", Unit: "lists", Role: suite.Primitive, Article: article,
		About: "Lists every placement of the dealt tile on boards from random play.",
		Setup: func(k Kit) suite.Setup { return k.placements },
	}, {
		Op: "place", Activity: "placing a 1010! tile", Unit: "moves", Article: article,
		About: "Places a tile, clears the full lines and scores the move.",
		Setup: func(k Kit) suite.Setup { return k.place },
	}, {
		Op: "decide", PublishOnly: true, Activity: "planning moves in 1010!", Unit: "decisions",
		About: "The player plans six batches of three tiles by beam search. All sides choose the same moves.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.Planner != nil, k.decide) },
	}}
}

// seedOf gives each edition games of its own. With a tasks.Seed of 1, edition 0 has C's default seed, as Kasim does.
func seedOf(edition uint64) uint32 {
	const first = (tasks.Seed - 1) << 24
	return uint32(1 + (first+edition)%(math.MaxInt32-1))
}

func playing(board tenten.Board) suite.Task {
	dealer, results := new(tenten.Dealer), make([]tenten.Result, Plays)
	return suite.Task{
		Reset: func(edition uint64) { *dealer = *tenten.NewGlibcDealer(seedOf(edition), tenten.Uniform) },
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, Plays, func(from, to int) {
				for i := from; i < to; i++ {
					results[i] = board.Playout(dealer)
				}
			})
		},
		Items: func() int64 { return Plays },
		Checksum: func() (sum uint64) {
			for _, result := range results {
				sum = suite.Mix(suite.Mix(sum, uint64(result.Steps)), uint64(result.Score))
			}
			return sum
		},
	}
}

var turns = suite.NewCorpus(func(random *rand.Rand) (turns []Turn[tenten.Grid]) {
	dealer := tenten.NewDealer(random.Uint64(), tenten.Uniform)
	var board bitboard.Board
	var placements []uint8
	for len(turns) < corpusSize {
		tile := dealer.Tile()
		if placements = board.Placements(tile, placements[:0]); len(placements) == 0 {
			board = bitboard.Board{}
			continue
		}
		at := placements[dealer.Pick(len(placements))]
		turns = append(turns, Turn[tenten.Grid]{board.Grid(), tile, at})
		board.Place(tile, int(at))
	}
	return turns
})

// placing plays each turn on its own board, in place. The boards are restored
// outside the timer, so that no copy is measured.
func placing[Board any, P pointerTo[Board]](corpus suite.Corpus[Turn[Board]], loop func([]Turn[Board], []int)) suite.Setup {
	if loop == nil {
		return nil
	}
	return func() suite.Task {
		fresh := corpus()
		work, points, order := make([]Turn[Board], len(fresh)), make([]int, len(fresh)), shuffle.NewOrder(len(fresh))
		return suite.Task{
			Reset: func(edition uint64) {
				order.Draw(edition)
				for i, original := range order {
					work[i] = fresh[original]
				}
			},
			Run: func(laps suite.Laps) {
				suite.Stretches(laps, len(work), func(from, to int) { loop(work[from:to], points[from:to]) })
			},
			Items: func() int64 { return int64(len(work)) },
			Checksum: func() (sum uint64) {
				for _, at := range order.Undo(func(at int) uint64 { return uint64(at) }) {
					grid := P(&work[at].Board).Grid()
					sum = suite.Mix(suite.Mix(sum, tasks.Flags(grid[:])), uint64(points[at]))
				}
				return sum
			},
		}
	}
}

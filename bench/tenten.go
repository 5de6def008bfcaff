package bench

import (
	"math/rand/v2"

	array "github.com/boardbench/boardbench/array/tenten"
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/tenten"
)

// TentenPlays is the number of random plays in one iteration of tenten/playout.
const TentenPlays = 1000

func tentenGame() Game {
	return Game{
		Name: "tenten", Title: "1010!",
		Workloads: []Workload{tentenPlayout(), tentenPlacements(), tentenPlace(), tentenDecide()},
		evidence:  tentenEvidence,
		techniques: map[string]Technique{
			"decide/array":       {"Values each resulting board in one pass over its cells.", "array/tenten/options.go"},
			"decide/array-tuned": {"Values eight cells at a time.", "array/tenten/tuned_options.go"},
			"decide/bitboard":    {"Values all the cells at once, with shifts and population counts.", "bitboard/tenten/options.go"},
			"array":              {"100 booleans; a loop tries each cell of the tile at each place.", "array/tenten/board.go"},
			"array-tuned":        {"A byte a cell, tested eight at a time without branches, with a counter for each line.", "array/tenten/tuned.go"},
			"bitboard-shift":     {"The article's 128 bits: shift the tile to each place, then AND, OR and XOR.", "bitboard/tenten/shift.go"},
			"bitboard":           {"Shifts the board once for each cell of the tile, so that one mask holds every placement.", "bitboard/tenten/board.go"},
		},
	}
}

func tentenPlayout() Workload {
	w := Workload{
		Op: "playout", Unit: "plays", Headline: true, Article: [2]string{"array", "bitboard-shift"},
		About: "1,000 random plays to the end of the game, with the article's tiles and random numbers.",
	}
	for _, impl := range compare.Tenten() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			board, fresh, dealer := impl.New(), tenten.NewGlibcDealer(1, tenten.Uniform), new(tenten.Dealer)
			results := make([]tenten.Result, TentenPlays)
			return task{
				run: func() {
					*dealer = *fresh
					for i := range results {
						results[i] = board.Playout(dealer)
					}
				},
				items: func() int64 { return TentenPlays },
				checksum: func() (sum uint64) {
					for _, result := range results {
						sum = mix(mix(sum, uint64(result.Steps)), uint64(result.Score))
					}
					return sum
				},
			}
		}})
	}
	return w
}

// turn is a position from random play, the tile dealt and the place chosen.
type turn[Board any] struct {
	board Board
	tile  tenten.Tile
	at    uint8
}

var tentenTurns = newCorpus(func(random *rand.Rand) (turns []turn[tenten.Grid]) {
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
		turns = append(turns, turn[tenten.Grid]{board.Grid(), tile, at})
		board.Place(tile, int(at))
	}
	return turns
})

type tentenBoard[Board any] interface {
	*Board
	tenten.Board
}

func turnsOn[Board any, P tentenBoard[Board]]() corpus[turn[Board]] {
	return convert(tentenTurns, func(to *turn[Board], from turn[tenten.Grid]) {
		P(&to.board).Load(from.board)
		to.tile, to.at = from.tile, from.at
	})
}

var (
	arrayTurns    = turnsOn[array.Board]()
	tunedTurns    = turnsOn[array.Tuned]()
	shiftTurns    = turnsOn[bitboard.Shift]()
	bitboardTurns = turnsOn[bitboard.Board]()
)

func tentenPlacements() Workload {
	return Workload{
		Op: "placements", Unit: "lists", Article: [2]string{"array", "bitboard-shift"},
		About: "Lists every placement of the dealt tile on boards from random play.",
		Variants: []Variant{
			listing("array", arrayTurns, func(in []turn[array.Board], lists []uint8, ends []int) []uint8 {
				return eachList(in, lists, ends, func(t *turn[array.Board], dst []uint8) []uint8 { return t.board.Placements(t.tile, dst) })
			}),
			listing("array-tuned", tunedTurns, func(in []turn[array.Tuned], lists []uint8, ends []int) []uint8 {
				return eachList(in, lists, ends, func(t *turn[array.Tuned], dst []uint8) []uint8 { return t.board.Placements(t.tile, dst) })
			}),
			listing("bitboard-shift", shiftTurns, func(in []turn[bitboard.Shift], lists []uint8, ends []int) []uint8 {
				return eachList(in, lists, ends, func(t *turn[bitboard.Shift], dst []uint8) []uint8 { return t.board.Placements(t.tile, dst) })
			}),
			listing("bitboard", bitboardTurns, func(in []turn[bitboard.Board], lists []uint8, ends []int) []uint8 {
				return eachList(in, lists, ends, func(t *turn[bitboard.Board], dst []uint8) []uint8 { return t.board.Placements(t.tile, dst) })
			}),
		},
	}
}

// placing is a variant that plays each turn on its own board, in place. The
// boards are restored outside the timer, so that no copy is measured.
func placing[Board any, P tentenBoard[Board]](impl string, turns corpus[turn[Board]], loop func([]turn[Board], []int)) Variant {
	return Variant{Impl: impl, prepare: func() task {
		work, points := make([]turn[Board], len(turns())), make([]int, len(turns()))
		return task{
			reset: func() { copy(work, turns()) },
			run:   func() { loop(work, points) },
			items: func() int64 { return int64(len(work)) },
			checksum: func() (sum uint64) {
				for i := range work {
					grid := P(&work[i].board).Grid()
					sum = mix(mix(sum, flags(grid[:])), uint64(points[i]))
				}
				return sum
			},
		}
	}}
}

func tentenPlace() Workload {
	return Workload{
		Op: "place", Unit: "moves", Article: [2]string{"array", "bitboard-shift"},
		About: "Places a tile, clears the full lines and scores the move.",
		Variants: []Variant{
			placing("array", arrayTurns, func(in []turn[array.Board], out []int) {
				each(in, out, func(t *turn[array.Board]) int { return t.board.Place(t.tile, int(t.at)) })
			}),
			placing("array-tuned", tunedTurns, func(in []turn[array.Tuned], out []int) {
				each(in, out, func(t *turn[array.Tuned]) int { return t.board.Place(t.tile, int(t.at)) })
			}),
			placing("bitboard-shift", shiftTurns, func(in []turn[bitboard.Shift], out []int) {
				each(in, out, func(t *turn[bitboard.Shift]) int { return t.board.Place(t.tile, int(t.at)) })
			}),
			placing("bitboard", bitboardTurns, func(in []turn[bitboard.Board], out []int) {
				each(in, out, func(t *turn[bitboard.Board]) int { return t.board.Place(t.tile, int(t.at)) })
			}),
		},
	}
}

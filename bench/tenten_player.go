package bench

import (
	"sync"

	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/tenten"
)

func newPlanner() tenten.Planner { return new(bitboard.Board) }

// decision is a board from the player's own game, and the batch that it was dealt.
type decision struct {
	grid tenten.Grid
	hand [3]tenten.Tile
}

var tentenDecisions = sync.OnceValue(func() (decisions []decision) {
	board, player, dealer := newPlanner(), tenten.NewPlayer(newPlanner, tenten.Weighted), tenten.NewDealer(1, tenten.Weighted)
	for batch := range 24 {
		d := decision{board.Grid(), [3]tenten.Tile{dealer.Tile(), dealer.Tile(), dealer.Tile()}}
		if batch%4 == 3 {
			decisions = append(decisions, d)
		}
		for _, move := range player.Plan(board, d.hand[:], nil) {
			board.Place(move.Tile, int(move.At))
		}
	}
	return decisions
})

func tentenDecide() Workload {
	w := Workload{Op: "decide", Unit: "decisions", About: "The player plans six batches of three tiles by beam search. All sides choose the same moves."}
	for _, impl := range compare.TentenPlanners() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			player, decisions := tenten.NewPlayer(impl.New, tenten.Weighted), tentenDecisions()
			boards := make([]tenten.Planner, len(decisions))
			for i, d := range decisions {
				boards[i] = impl.New()
				boards[i].Load(d.grid)
			}
			var moves []tenten.Move
			return task{
				run: func() {
					moves = moves[:0]
					for i, board := range boards {
						moves = player.Plan(board, decisions[i].hand[:], moves)
					}
				},
				items: func() int64 { return int64(len(boards)) },
				checksum: func() (sum uint64) {
					for _, move := range moves {
						sum = mix(sum, uint64(move.Tile)<<8|uint64(move.At))
					}
					return sum
				},
			}
		}})
	}
	return w
}

// tentenEvidence has the length of a random play, and the player's scores under
// each rule, as points (game, score), with games stopped at 50,000.
func tentenEvidence(thorough bool) Evidence {
	const plays, target = 200_000, 50_000
	var total tenten.Result
	board, dealer := newPlanner(), tenten.NewDealer(1, tenten.Uniform)
	for range plays {
		total.Add(board.Playout(dealer))
	}
	evidence := Evidence{
		Facts:  map[string]float64{"tenten/plays": plays, "tenten/steps": float64(total.Steps) / plays},
		Curves: map[string][][2]float64{},
	}
	games, draws := 8, map[string]tenten.Draw{"weighted": tenten.Weighted}
	if thorough {
		games, draws["uniform"] = 20, tenten.Uniform
	}
	for tiles, draw := range draws {
		for name, rule := range map[string]tenten.Rule{"batch": tenten.Batches, "single": tenten.Single} {
			player, curve := tenten.NewPlayer(newPlanner, draw), "tenten/rule="+name+"/tiles="+tiles
			for game := range games {
				result := player.Play(board, tenten.NewDealer(uint64(1+game), draw), rule, target, nil)
				evidence.Curves[curve] = append(evidence.Curves[curve], [2]float64{float64(1 + game), float64(result.Score)})
			}
		}
	}
	return evidence
}

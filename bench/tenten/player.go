package tenten

import (
	"slices"
	"sync"

	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

func newPlanner() tenten.Planner { return new(bitboard.Board) }

// decision is a board from the player's own game, and the batch that it was dealt.
type decision struct {
	grid tenten.Grid
	hand [3]tenten.Tile
}

var decisions = sync.OnceValue(func() (decisions []decision) {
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

func (k Kit) decide() suite.Task {
	player, decisions := tenten.NewPlayer(k.Planner, tenten.Weighted), decisions()
	boards, plans := make([]tenten.Planner, len(decisions)), make([][]tenten.Move, len(decisions))
	for i, d := range decisions {
		boards[i] = k.Planner()
		boards[i].Load(d.grid)
	}
	task := suite.Separately(len(boards), func(i int) { plans[i] = player.Plan(boards[i], decisions[i].hand[:], plans[i][:0]) })
	task.Items = func() int64 { return int64(len(boards)) }
	task.Checksum = func() (sum uint64) {
		for _, move := range slices.Concat(plans...) {
			sum = suite.Mix(sum, uint64(move.Tile)<<8|uint64(move.At))
		}
		return sum
	}
	return task
}

// evidence has the length of a random play, and the player's scores under
// each rule, as points (game, score), with games stopped at 50,000.
func evidence(effort suite.Effort) suite.Evidence {
	plays, target, games := 200_000, int64(50_000), 10 // fewer games cannot tell the two rules apart
	draws := map[string]tenten.Draw{"weighted": tenten.Weighted, "uniform": tenten.Uniform}
	switch effort {
	case suite.Glance:
		plays, target, games = 100, 100, 1
	case suite.Standard:
		delete(draws, "uniform")
	case suite.Thorough:
		games = 20
	}
	var total tenten.Result
	board, dealer := newPlanner(), tenten.NewDealer(1, tenten.Uniform)
	for range plays {
		total.Add(board.Playout(dealer))
	}
	evidence := suite.Evidence{
		Facts:  map[string]float64{"tenten/plays": float64(plays), "tenten/steps": float64(total.Steps) / float64(plays)},
		Curves: map[string][][2]float64{},
	}
	var playing sync.WaitGroup // nothing here is timed
	for tiles, draw := range draws {
		for name, rule := range map[string]tenten.Rule{"batch": tenten.Batches, "single": tenten.Single} {
			scores := make([][2]float64, games)
			evidence.Curves["tenten/rule="+name+"/tiles="+tiles] = scores
			for game := range scores {
				playing.Go(func() {
					result := tenten.NewPlayer(newPlanner, draw).Play(newPlanner(), tenten.NewDealer(uint64(1+game), draw), rule, target, nil)
					scores[game] = [2]float64{float64(1 + game), float64(result.Score)}
				})
			}
		}
	}
	playing.Wait()
	return evidence
}

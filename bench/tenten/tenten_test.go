package tenten

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

func TestMain(m *testing.M) {
	testkit.SeedProperties()
	os.Exit(m.Run())
}

func TestReproducesTheArticlesPlays(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		board, dealer := k.New(), tenten.NewGlibcDealer(1, tenten.Uniform)
		var total tenten.Result
		for range 100_000 {
			total.Add(board.Playout(dealer))
		}
		assert.Equal(t, tenten.Result{Steps: 1_827_879, Score: 7_793_796}, total)
	})
}

func TestWeightedGamesLastAsLongAsPublished(t *testing.T) {
	board, dealer := testkit.KitOf(impls(), "bitboard").New(), tenten.NewDealer(7, tenten.Weighted)
	var total tenten.Result
	for range 200_000 {
		total.Add(board.Playout(dealer))
	}
	assert.InDelta(t, 20.572, float64(total.Steps)/200_000, 0.06)
}

func TestClearsSixLinesAtOnce(t *testing.T) {
	const largeSquare = tenten.Tile(18)
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		for top := range 8 {
			for left := range 8 {
				var cross tenten.Grid
				for cell := range cross {
					row, column := cell/10-top, cell%10-left
					cross[cell] = (0 <= row && row < 3) != (0 <= column && column < 3)
				}
				board := k.New()
				board.Load(cross)
				assert.Equal(t, 9+5*6*7, board.Place(largeSquare, 10*top+left))
				assert.Equal(t, tenten.Grid{}, board.Grid())
			}
		}
	})
}

// blindToNeighbour overlooks a filled cell in the top row.
type blindToNeighbour struct{ tenten.Board }

func (b blindToNeighbour) Placements(tile tenten.Tile, dst []uint8) []uint8 {
	grid := b.Grid()
	defer b.Load(grid)
	seen := grid
	seen[3] = false
	b.Load(seen)
	return b.Board.Placements(tile, dst)
}

func TestABrokenImplementationIsCaughtAndShrunk(t *testing.T) {
	sound := testkit.KitOf(impls(), "array")
	pair := []impl{{Name: "array", Kit: sound}, {Name: "broken", Kit: Kit{New: func() tenten.Board { return blindToNeighbour{sound.New()} }}}}
	message := testkit.ShrunkFailure(t, func(source suite.Source) error { return check(source, pair) })

	assert.Contains(t, message, "array and broken disagree on the placements")
	_, board, _ := strings.Cut(message, "in this position:\n")
	assert.Len(t, board, 110)
	assert.LessOrEqual(t, strings.Count(board, "#"), 10, board)
}

func TestPlayersChooseTheSameLegalMoves(t *testing.T) {
	for rule := range tenten.Single + 1 {
		p := suite.NewPanel(planners(impls()), func(k Kit) func() tenten.Planner { return k.Planner })
		suite.Agree(p, "the moves", func(newBoard func() tenten.Planner) (moves []tenten.Move) {
			referee, dealer := testkit.KitOf(impls(), "array").New(), tenten.NewDealer(3, tenten.Weighted)
			result := tenten.NewPlayer(newBoard, tenten.Weighted).Play(newBoard(), dealer, rule, 600, func(move tenten.Move, _ tenten.Result) {
				assert.Contains(t, referee.Placements(move.Tile, nil), move.At)
				referee.Place(move.Tile, int(move.At))
				moves = append(moves, move)
			})
			assert.GreaterOrEqual(t, result.Score, int64(600))

			// The moves of each batch are the tiles dealt for it, so none was seen or played early.
			hand, again := 3-2*int(rule), tenten.NewDealer(3, tenten.Weighted)
			for batch := range slices.Chunk(moves[:len(moves)/hand*hand], hand) {
				var dealt, played []tenten.Tile
				for _, move := range batch {
					dealt, played = append(dealt, again.Tile()), append(played, move.Tile)
				}
				assert.ElementsMatch(t, dealt, played)
			}
			return moves
		})
		assert.NoError(t, p.Failure(rule))
	}
}

package connect4

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	array "github.com/boardbench/boardbench/array/connect4"
	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

type untimed struct{ suite.Laps }

func (untimed) Begin(int) bool { return true }

// The check solves late positions alone, in which few threats lie near the bottom row.
func TestSolversVisitTheSameNodesInOpenings(t *testing.T) {
	alike := suite.Having(solvers(impls()), func(k Kit) bool { return !k.OwnSearch })
	for _, moves := range []string{"4455", "274552224131661", "5455174361263362"} {
		columns, err := connect4.PlayMoves(new(array.Board), moves)
		require.NoError(t, err)
		p := suite.NewPanel(alike, func(k Kit) connect4.Solver { return k.Solver(16) })
		suite.Agree(p, "the score and nodes", func(s connect4.Solver) []any {
			return []any{s.Solve(columns), s.Nodes()}
		})
		assert.NoError(t, p.Failure(columns))
	}
}

func TestNoPuzzleLearnsFromAnother(t *testing.T) {
	kit := testkit.KitOf(impls(), "bitboard")
	var apart uint64
	for _, columns := range puzzles() {
		solver := kit.Solver(puzzleTableBits)
		solver.Solve(columns)
		apart += solver.Nodes()
	}
	task := kit.solving(true)()
	for edition := range uint64(2) {
		task.Reset(edition)
		task.Run(untimed{})
		assert.EqualValues(t, apart, task.Items())
	}
}

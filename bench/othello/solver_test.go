package othello

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/textfile"
)

func solversOf(k Kit, tableBits int) (solvers []othello.Solver) {
	for _, newSolver := range []func(int) othello.Solver{k.Solver, k.OwnSolver} {
		if newSolver != nil {
			solvers = append(solvers, newSolver(tableBits))
		}
	}
	return solvers
}

// minimax returns the score and all the moves that reach it, and prunes nothing.
func minimax(board othello.Board, position othello.Position) (score int, best []othello.Square) {
	if board.Load(position); board.Over() {
		return board.Score(), []othello.Square{othello.Pass}
	}
	moves := board.Moves(nil)
	if len(moves) == 0 {
		board.Pass()
		score, _ = minimax(board, board.Position())
		return -score, []othello.Square{othello.Pass}
	}
	for _, move := range moves {
		board.Load(position)
		board.Play(move)
		if reply, _ := minimax(board, board.Position()); best == nil || -reply > score {
			score, best = -reply, []othello.Square{move}
		} else if -reply == score {
			best = append(best, move)
		}
	}
	return score, best
}

func requireSolved(t *testing.T, problems []*othello.Problem, tableBits int) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		t.Parallel()
		for _, solver := range solversOf(k, tableBits) {
			for _, problem := range problems {
				solution := solver.Solve(problem.Position, nil)
				require.Equal(t, *problem.Score, solution.Score, problem.Position)
				require.Contains(t, problem.Best, solution.Move, problem.Position)
			}
		}
	})
}

func TestSolversAgreeWithMinimax(t *testing.T) {
	random, board := testkit.Seeded(2), testkit.KitOf(impls(), "array").New()
	var problems []*othello.Problem
	for empties, count := range []int{10, 30, 30, 30, 30, 30, 30, 20, 8, 4} {
		for range count {
			position := randomPosition(random, empties)
			score, best := minimax(board, position)
			problems = append(problems, &othello.Problem{Position: position, Score: &score, Best: best})
		}
	}
	requireSolved(t, problems, 4)
}

func TestPublishedEndgames(t *testing.T) {
	var problems []*othello.Problem
	require.NoError(t, textfile.EachLine(testkit.Reference(t, "othello", "fforum-1-19.obf"), textfile.MiB, func(_ int, line string) error {
		problem, err := othello.ParseLine(line, testkit.KitOf(impls(), "array").New())
		problems = append(problems, problem)
		return err
	}))
	assert.Len(t, problems, 19)
	requireSolved(t, problems, 18)
}

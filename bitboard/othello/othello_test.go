package othello

import (
	"math/rand/v2"
	"testing"

	"github.com/boardbench/boardbench/game/othello"
)

// afterRandomPlay returns a position with some empty squares, or a finished game.
func afterRandomPlay(random *rand.Rand, empties int) othello.Position {
	var b Board
	b.Load(othello.Start())
	for left := 60; left > empties && !b.Over(); {
		if moves := b.Moves(nil); len(moves) > 0 {
			b.Play(moves[random.IntN(len(moves))])
			left--
		} else {
			b.Pass()
		}
	}
	return b.Position()
}

// These perfts fill many batches, and those near the end have passes and finished games in them.
func TestBatchesCountAsRecursionDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for empties := range 60 {
		var b AVX2Board
		b.Load(afterRandomPlay(random, empties))
		depth := 4
		if empties < 11 {
			depth = 9
		}
		if got, want := b.Perft(depth), b.Board.Perft(depth); got != want {
			t.Errorf("%v: perft %d is %d, want %d", b.Position(), depth, got, want)
		}
	}
}

// These endgames are long enough for every technique of the fast solver.
func TestFastSolversFindABestMove(t *testing.T) {
	random, paired := rand.New(rand.NewPCG(3, 4)), NewAVX2Solver(16)
	solvers := []othello.Solver{NewFastSolver(4), NewFastAVX2Solver(16)}
	for i := range 32 {
		position := afterRandomPlay(random, 1+i%16)
		want := paired.Solve(position, nil).Score
		for _, solver := range solvers {
			var progress float64
			got := solver.Solve(position, func(share float64) { progress += share })
			var b Board
			if b.Load(position); got.Move == othello.Pass {
				b.Pass()
			} else {
				b.Play(got.Move)
			}
			if after := -paired.Solve(b.Position(), nil).Score; got.Score != want || after != want {
				t.Errorf("%v: got %v, whose move scores %d; want %d", position, got, after, want)
			}
			if progress < 0.999 || progress > 1.001 {
				t.Errorf("%v: the shares add up to %v", position, progress)
			}
		}
	}
}

func TestFastSolverAllocatesNothing(t *testing.T) {
	solver, position := NewFastAVX2Solver(12), afterRandomPlay(rand.New(rand.NewPCG(5, 6)), 14)
	if n := testing.AllocsPerRun(1, func() {
		solver.Reset()
		solver.Solve(position, nil)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

package connect4

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

// The table is about as large as a puzzle's search, so emptying it is no real share of the time.
const puzzleTableBits = 12

var puzzles = tasks.Puzzles[[]uint8, connect4.Key]{
	Count: 64, LeastNodes: 800, MostNodes: 5000,
	Draw: drawPuzzle,
	Nodes: func(columns []uint8) uint64 {
		solver := bitboard.NewSolver(puzzleTableBits)
		solver.Solve(columns)
		return solver.Nodes()
	},
}.Drawn()

// drawPuzzle stops a random game well before its end. Mirror images have one key.
func drawPuzzle(random *rand.Rand) ([]uint8, connect4.Key) {
	const plies, shortestGame = 20, 30
	var columns []uint8
	for len(columns) < shortestGame {
		columns = randomGame(random, new(bitboard.Board), connect4.Width)
	}
	board := replay(new(bitboard.Board), columns[:plies])
	key := board.Key()
	board.Mirror()
	return columns[:plies], min(key, board.Key())
}

func (k Kit) solving(sameNodes bool) suite.Setup {
	return tasks.If(k.Solver != nil, func() suite.Task {
		solver, puzzles := k.Solver(puzzleTableBits), puzzles()
		scores, nodes := make([]int, len(puzzles)), make([]uint64, len(puzzles))
		task := suite.Separately(len(puzzles), func(i int) {
			solver.Reset()
			scores[i] = solver.Solve(puzzles[i])
			nodes[i] = solver.Nodes()
		})
		allNodes := func() (total int64) {
			for _, n := range nodes {
				total += int64(n)
			}
			return total
		}
		task.Items = func() int64 { return int64(len(puzzles)) }
		task.Checksum = func() uint64 { return suite.MixAll(scores) }
		task.Metrics = func() map[string]float64 { return map[string]float64{"nodes/op": float64(allNodes())} }
		if sameNodes {
			task.Items = allNodes
			task.Checksum = func() uint64 { return suite.Mix(suite.MixAll(scores), suite.MixAll(nodes)) }
		}
		return task
	})
}

// solversBoard is the position as the solver keeps it, which may be far more than a Board.
func (k Kit) solversBoard() any {
	if solver, ok := k.Solver(1).(interface{ Position() any }); ok {
		return solver.Position()
	}
	if k.Board == nil {
		return nil
	}
	return k.Board()
}

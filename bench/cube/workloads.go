package cube

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 16384

func workloads() []workload {
	article := [2]string{"array", "bitboard"}
	transform := func(name, verb string, t cube.Transformation) workload {
		return workload{
			Op: "transform", Params: "by=" + name, Activity: verb + " a 3x3x3 tic-tac-toe board", Unit: "boards", Article: article,
			About: "Makes a board's image under a quarter turn or a reflection.",
			Setup: func(k Kit) suite.Setup {
				if k.transform == nil {
					return nil
				}
				return k.transform(t)
			},
		}
	}
	return []workload{{
		Op: "win", Activity: "spotting a win in 3x3x3 tic-tac-toe", Unit: "boards", Role: suite.Primitive, Article: article,
		About: "Looks for a winner on all 49 lines, in positions from random play.",
		Setup: func(k Kit) suite.Setup { return k.win },
	}, transform("rotate", "rotating", cube.Rotate), transform("reflect", "reflecting", cube.Reflect), {
		Op: "perft", PublishOnly: true, Params: "depth=6", Activity: "counting moves in 3x3x3 tic-tac-toe", Unit: "nodes",
		About: "Counts the sequences of moves from the empty board; both sides count the last two moves from the number of winning cells.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.New != nil, k.perft) },
	}, {
		Op: "playout", PublishOnly: true, Activity: "playing random games of 3x3x3 tic-tac-toe", Unit: "plays",
		About: "Plays random games to their end. The order of the moves is drawn outside the timer.",
		Setup: func(k Kit) suite.Setup { return k.playout },
	}, {
		Op: "solve", Activity: "solving 3x3x3 tic-tac-toe", Unit: "positions", Role: suite.Program,
		About: "Solves exactly every position of up to three moves that takes 50 nodes or more. " +
			"A mirror image has a search of its own, and is among them. Both sides visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.New != nil, k.solve) },
	}}
}

var orders = suite.NewCorpus(func(random *rand.Rand) []Order {
	orders := make([]Order, corpusSize)
	for i := range orders {
		for j, cell := range random.Perm(cube.Cells) {
			orders[i][j] = uint8(cell)
		}
	}
	return orders
})

// positions are all those of random games, their ends included.
var positions = suite.NewCorpus(func(*rand.Rand) (games [][]uint8) {
	for i, all := 0, orders(); len(games) < corpusSize; i++ {
		for plies := range new(bitboard.Board).Playout(&all[i]) {
			games = append(games, all[i][:plies+1])
		}
	}
	return games[:corpusSize]
})

func play(board cube.Board, cells []uint8) cube.Board {
	for _, cell := range cells {
		board.Play(int(cell))
	}
	return board
}

func (k Kit) perft() suite.Task {
	var boards []cube.Board
	for first := range uint8(cube.Cells) {
		boards = append(boards, play(k.New(), []uint8{first}))
	}
	return tasks.Perft(boards, func(b cube.Board) uint64 { return b.Perft(5) })
}

func (k Kit) solve() suite.Task {
	var boards []cube.Board
	for _, cells := range openings() {
		boards = append(boards, play(k.New(), cells))
	}
	solutions := make([]uint64, len(boards))
	task := suite.Separately(len(boards), func(i int) {
		plies, nodes := boards[i].Solve()
		solutions[i] = nodes<<8 | uint64(plies)
	})
	task.Items = func() int64 { return int64(len(boards)) }
	task.Checksum = func() uint64 { return suite.MixAll(solutions) }
	return task
}

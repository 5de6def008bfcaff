package othello

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 16384

func workloads() []workload {
	return []workload{{
		Op: "solve", Activity: "solving an Othello endgame", Unit: "nodes", Role: suite.Program,
		About: "Solves 32 endgames exactly, from 13 empty squares, each with an empty table of 64 KiB. " +
			"They come from seeded games between players who leave few replies and favour corners, " +
			"and take 6,000 to 20,000 nodes each. All run the same search and visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.Solver != nil, k.solve) },
	}, {
		Op: "perft", Params: "depth=8", Activity: "counting Othello moves", Unit: "nodes", Role: suite.Primitive,
		About: "Counts the sequences of eight moves from the start; the last move of each is counted, not played.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.New != nil, k.perft) },
	}, {
		Op: "moves", PublishOnly: true, Activity: "listing the moves in an Othello position", Unit: "positions", About: "Lists the legal moves of positions from random play.",
		Setup: func(k Kit) suite.Setup { return k.moves },
	}, {
		Op: "flips", PublishOnly: true, Activity: "finding the discs that an Othello move turns", Unit: "moves", About: "Lists the discs that the next move of those games turns.",
		Setup: func(k Kit) suite.Setup { return k.flips },
	}, {
		Op: "playout", PublishOnly: true, Activity: "playing random games of Othello", Unit: "plays", About: "Plays random games from the start to their end.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.New != nil, k.playout) },
	}}
}

// turns are all those of random games.
var turns = suite.NewCorpus(func(random *rand.Rand) (turns []Turn[othello.Position]) {
	var board bitboard.Board
	for len(turns) < corpusSize {
		for board.Load(othello.Start()); !board.Over(); {
			if moves := board.Moves(nil); len(moves) > 0 {
				turn := Turn[othello.Position]{board.Position(), moves[random.IntN(len(moves))]}
				turns = append(turns, turn)
				board.Play(turn.Move)
			} else {
				board.Pass()
			}
		}
	}
	return turns[:corpusSize]
})

func (k Kit) loaded(position othello.Position) othello.Board {
	board := k.New()
	board.Load(position)
	return board
}

// perft has a part for each opening of two moves.
func (k Kit) perft() suite.Task {
	boards := []othello.Board{k.loaded(othello.Start())}
	for range 2 {
		var next []othello.Board
		for _, board := range boards {
			for _, move := range sorted(board.Moves(nil)) {
				next = append(next, k.loaded(board.Position()))
				next[len(next)-1].Play(move)
			}
		}
		boards = next
	}
	return tasks.Perft(boards, func(b othello.Board) uint64 { return b.Perft(6) })
}

func (k Kit) playout() suite.Task {
	board, scores := k.loaded(othello.Start()), make([]int, 512)
	var seed uint64
	return suite.Task{
		Reset: func(edition uint64) { seed = edition },
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, len(scores), func(from, to int) {
				for i := from; i < to; i++ {
					scores[i] = board.Playout(othello.Dice(suite.Mix(suite.Mix(0, seed), uint64(i))))
				}
			})
		},
		Items:    func() int64 { return int64(len(scores)) },
		Checksum: func() uint64 { return suite.MixAll(scores) },
	}
}

func (k Kit) solve() suite.Task {
	solver, positions := k.Solver(endgameTableBits), endgames()
	solutions, nodes := make([]uint64, len(positions)), make([]uint64, len(positions))
	var cut tasks.Cutter
	afterRootMove := func(float64) { cut.Again() }
	task := cut.Task(len(positions), func(i int) {
		solver.Reset()
		solution := solver.Solve(positions[i], afterRootMove)
		solutions[i], nodes[i] = uint64(solution.Score)<<8|uint64(solution.Move), solver.Nodes()
	})
	task.Items = func() (total int64) {
		for _, n := range nodes {
			total += int64(n)
		}
		return total
	}
	task.Checksum = func() uint64 { return suite.Mix(suite.MixAll(solutions), suite.MixAll(nodes)) }
	return task
}

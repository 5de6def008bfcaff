package connect4

import (
	"math/rand/v2"
	"slices"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 65536

func workloads() []workload {
	hashing := func(hash connect4.Hash) workload {
		return workload{
			Op: "hash", Params: "hash=" + hashNames[hash], Activity: "hashing a Connect Four board with " + hashesInWords[hash], Unit: "boards", About: "Computes a board's two hashes: Thoma's, or a mix of its key.",
			Setup: func(k Kit) suite.Setup {
				if k.hash == nil {
					return nil
				}
				return k.hash(hash)
			},
		}
	}
	return slices.Concat([]workload{{
		Op: "solve", Activity: "solving a Connect Four position", Unit: "nodes", Role: suite.Program,
		About: "Solves 64 positions exactly, each with an empty table of 32 KiB. " +
			"They come from 20 plies of random play, and take 800 to 5,000 nodes each. " +
			"Both sides run the same search and visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return k.solving(true) }, Board: Kit.solversBoard,
	}, {
		Op: "solve-tuned", PublishOnly: true, Activity: "solving a Connect Four position with each side's best search", Unit: "positions",
		About: "The same positions, with the solver for hard ones too. It visits fewer nodes, so its ratio is not of the boards alone.",
		Setup: func(k Kit) suite.Setup { return k.solving(false) }, Board: Kit.solversBoard,
	}, {
		Op: "win", Activity: "spotting four in a row in Connect Four", Unit: "boards", Role: suite.Primitive, About: "Decides whether the last disc won, in positions from random play.",
		Setup: func(k Kit) suite.Setup { return k.win },
	}, {
		Op: "perft", PublishOnly: true, Params: "depth=8", Activity: "counting Connect Four moves", Unit: "nodes", About: "Counts the sequences of moves from the empty board; the last move of each is counted, not played.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.Board != nil, k.perft) },
	}, {
		Op: "mirror", PublishOnly: true, Activity: "mirroring a Connect Four board", Unit: "boards", About: "Makes a board's mirror image and compares the two.",
		Setup: func(k Kit) suite.Setup { return k.mirror },
	}, hashing(connect4.ArticleHash), hashing(connect4.MixerHash)}, sizedWorkloads(), tableWorkloads())
}

// randomGame plays on until the game ends.
func randomGame(random *rand.Rand, board connect4.Sized, width int) (columns []uint8) {
	for board.Outcome() == connect4.Playing {
		if column := random.IntN(width); board.CanDrop(column) {
			board.Drop(column)
			columns = append(columns, uint8(column))
		}
	}
	return columns
}

// fromPlay returns all the positions of random games, their ends included.
func fromPlay(random *rand.Rand, empty func() connect4.Sized, width, count int) (games [][]uint8) {
	for len(games) < count {
		columns := randomGame(random, empty(), width)
		for plies := range columns {
			games = append(games, columns[:plies+1])
		}
	}
	return games[:count]
}

var positions = suite.NewCorpus(func(random *rand.Rand) [][]uint8 {
	return fromPlay(random, func() connect4.Sized { return new(bitboard.Board) }, connect4.Width, corpusSize)
})

func replay[Board connect4.Sized](board Board, columns []uint8) Board {
	for _, column := range columns {
		board.Drop(int(column))
	}
	return board
}

func (k Kit) perft() suite.Task {
	var boards []connect4.Board
	for opening := range uint8(connect4.Width * connect4.Width) {
		boards = append(boards, replay(k.Board(), []uint8{opening / connect4.Width, opening % connect4.Width}))
	}
	return tasks.Perft(boards, func(b connect4.Board) uint64 { return b.Perft(6) })
}

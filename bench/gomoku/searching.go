package gomoku

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/suite"
)

const searchDepth = 4

// puzzles has the positions to search on each size, as the moves that lead to them.
var puzzles = func() map[int]func() [][]gomoku.Point {
	bySize := map[int]func() [][]gomoku.Point{}
	for _, size := range sizes {
		bySize[size] = tasks.Puzzles[[]gomoku.Point, string]{
			Count: 80, LeastNodes: 50, MostNodes: 400,
			Draw: func(random *rand.Rand) ([]gomoku.Point, string) {
				const opening = 6 // no game ends so soon
				moves := randomGame(random, size)
				moves = moves[:opening+random.IntN(len(moves)-opening)]
				return moves, keyOf(moves, size)
			},
			Nodes: func(moves []gomoku.Point) uint64 {
				board := bitboard.NewSearchable(size)
				var searcher gomoku.Searcher
				searcher.Best(board, setUp(board, moves), searchDepth)
				return searcher.Nodes
			},
		}.Drawn()
	}
	return bySize
}()

// keyOf is the same for a position however it is turned or mirrored.
func keyOf(moves []gomoku.Point, size int) (key string) {
	for symmetry := range uint64(8) {
		cells := make([]byte, size*size)
		for ply, p := range moves {
			p = image(p, int8(size), symmetry)
			cells[int(p.Y)*size+int(p.X)] = byte(1 + ply%2)
		}
		key = max(key, string(cells))
	}
	return key
}

// setUp plays some moves, and returns the side to move.
func setUp(board gomoku.Local, moves []gomoku.Point) (side gomoku.Side) {
	for _, p := range moves {
		board.Place(p, side)
		side ^= 1
	}
	return side
}

func (k Kit) searching(size int) suite.Setup {
	return tasks.If(k.Searchable != nil, func() suite.Task { return k.search(size) })
}

func (k Kit) search(size int) suite.Task {
	puzzles := puzzles[size]()
	boards, sides := make([]gomoku.Searchable, len(puzzles)), make([]gomoku.Side, len(puzzles))
	for i, moves := range puzzles {
		boards[i] = k.Searchable(size)
		sides[i] = setUp(boards[i], moves)
	}
	chosen := make([]uint64, len(puzzles))
	var nodes uint64
	searcher := new(gomoku.Searcher)
	task := suite.Separately(len(puzzles), func(i int) {
		best, _ := searcher.Best(boards[i], sides[i], searchDepth)
		nodes, chosen[i] = nodes+searcher.Nodes, uint64(best.X)<<8|uint64(best.Y)
	})
	reorder := task.Reset
	task.Reset = func(edition uint64) {
		reorder(edition)
		nodes = 0
	}
	task.Items = func() int64 { return int64(nodes) }
	task.Checksum = func() uint64 { return suite.Mix(suite.MixAll(chosen), nodes) }
	return task
}

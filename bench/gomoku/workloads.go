package gomoku

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 16384

func workloads() []workload {
	return []workload{{
		Op: "scan", Unit: "boards", Role: suite.Primitive, Article: [2]string{"array", "bitboard-windows9"},
		About: "Replays seeded games, and after each move counts that side's threes, fours and fives over the whole 15x15 board.",
		Setup: func(k Kit) suite.Setup { return k.scan },
	}, {
		Op: "last-move", Unit: "moves", Article: [2]string{"array", "bitboard-windows4"},
		About: "Replays seeded games, and after each move counts the threes, fours and fives that contain it.",
		Setup: func(k Kit) suite.Setup { return k.lastMove },
	}, {
		Op: "search", Unit: "nodes", Role: suite.Program,
		About: "Finds the best move by alpha-beta to depth 4, in 48 positions. Both sides visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return tasks.If(k.Searchable != nil, k.search) },
	}}
}

// games are seeded games, with corpusSize moves in all, in which each side
// takes the best of six random candidates.
var games = suite.NewCorpus(func(random *rand.Rand) (games [][]gomoku.Point) {
	var candidates []gomoku.Candidate
	for total := 0; total < corpusSize; {
		board := bitboard.NewSearchable(gomoku.StandardSize)
		var moves []gomoku.Point
		for p := (gomoku.Point{X: int8(5 + random.IntN(5)), Y: int8(5 + random.IntN(5))}); ; {
			side := gomoku.Side(len(moves) % 2)
			board.Place(p, side)
			moves = append(moves, p)
			if candidates = board.Candidates(side^1, candidates[:0]); len(candidates) == 0 || gomoku.Wins(board, p, side, gomoku.Freestyle) {
				break
			}
			best := gomoku.Candidate{Worth: -1}
			for range 6 {
				if c := candidates[random.IntN(len(candidates))]; c.Worth > best.Worth {
					best = c
				}
			}
			p = best.Point
		}
		games, total = append(games, moves), total+len(moves)
	}
	return games
})

// replaying plays the games through on one board. A board for each position would
// take 9 MB, and the time would be that of fetching them.
func replaying[Board any](newBoard func(size int) *Board, loop func(board, empty *Board, in []Stone, out []gomoku.Counts)) suite.Setup {
	if loop == nil {
		return nil
	}
	return func() suite.Task {
		board, empty, script := newBoard(gomoku.StandardSize), newBoard(gomoku.StandardSize), newScript()
		out := make([]gomoku.Counts, len(script.stones))
		digest := func(at int) uint64 {
			return uint64(out[at].Threes)<<32 | uint64(out[at].Fours)<<16 | uint64(out[at].Fives)
		}
		return suite.Task{
			Reset: script.rewrite,
			Run: func(laps suite.Laps) {
				suite.Stretches(laps, len(out), func(from, to int) { loop(board, empty, script.stones[from:to], out[from:to]) })
			},
			Items:    func() int64 { return int64(len(out)) },
			Checksum: func() uint64 { return suite.MixAll(script.origins.Undo(digest)) },
		}
	}
}

// script is the games, one after another.
type script struct {
	games   [][]gomoku.Point
	starts  []int32 // of each game, in the original order
	order   shuffle.Order
	stones  []Stone
	origins shuffle.Order
}

func newScript() *script {
	s, total := &script{games: games()}, 0
	for _, moves := range s.games {
		s.starts, total = append(s.starts, int32(total)), total+len(moves)
	}
	s.order, s.stones, s.origins = shuffle.NewOrder(len(s.games)), make([]Stone, total), shuffle.NewOrder(total)
	return s
}

// rewrite shuffles the games. The moves of one must stay in order, so each is also
// turned or mirrored, which changes no count.
func (s *script) rewrite(edition uint64) {
	s.order.Draw(edition)
	at := 0
	for _, game := range s.order {
		symmetry := edition * uint64(2*game+1) % 8
		for ply, p := range s.games[game] {
			s.stones[at], s.origins[at] = Stone{image(p, symmetry), gomoku.Side(ply % 2), ply == 0}, s.starts[game]+int32(ply)
			at++
		}
	}
}

// image applies one of the eight symmetries of the standard board; 0 changes nothing.
func image(p gomoku.Point, symmetry uint64) gomoku.Point {
	if symmetry&1 != 0 {
		p.X = gomoku.StandardSize - 1 - p.X
	}
	if symmetry&2 != 0 {
		p.Y = gomoku.StandardSize - 1 - p.Y
	}
	if symmetry&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

func (k Kit) search() suite.Task {
	const positions, depth = 48, 4
	var boards [positions]gomoku.Searchable
	var sides [positions]gomoku.Side
	for i, moves := range games()[:positions] {
		moves = moves[:1+i*(len(moves)-1)/positions] // stopped at every stage
		boards[i], sides[i] = k.Searchable(gomoku.StandardSize), gomoku.Side(len(moves)%2)
		for ply, p := range moves {
			boards[i].Place(p, gomoku.Side(ply%2))
		}
	}
	var chosen [positions]uint64
	var nodes uint64
	searcher := new(gomoku.Searcher)
	task := suite.Separately(positions, func(i int) {
		best, _ := searcher.Best(boards[i], sides[i], depth)
		nodes, chosen[i] = nodes+searcher.Nodes, uint64(best.X)<<8|uint64(best.Y)
	})
	reorder := task.Reset
	task.Reset = func(edition uint64) {
		reorder(edition)
		nodes = 0
	}
	task.Items = func() int64 { return int64(nodes) }
	task.Checksum = func() uint64 { return suite.Mix(suite.MixAll(chosen[:]), nodes) }
	return task
}

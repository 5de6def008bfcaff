package gomoku

import (
	"fmt"
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 16384

func workloads() []workload {
	return append([]workload{{
		Op: "scan", Activity: "counting the runs on a Gomoku board", Unit: "boards", Role: suite.Primitive, Article: [2]string{"array", "bitboard-windows9"},
		About: "Replays seeded games, and after each move counts that side's threes, fours and fives over the whole 15x15 board.",
		Setup: func(k Kit) suite.Setup { return k.scan.on(gomoku.StandardSize) },
	}, {
		Op: "last-move", Activity: "counting the runs through a Gomoku move", Unit: "moves", Article: [2]string{"array", "bitboard-windows4"},
		About: "Replays seeded games, and after each move counts the threes, fours and fives that contain it.",
		Setup: func(k Kit) suite.Setup { return k.lastMove.on(gomoku.StandardSize) },
	}, {
		Op: "search", Activity: "searching a Gomoku position", Unit: "nodes", Role: suite.Program,
		About: "Finds the best move by alpha-beta to depth 4, in 80 positions. " +
			"They come from seeded games, after the first six moves, and take 50 to 400 nodes each. " +
			"Both sides visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return k.searching(gomoku.StandardSize) },
		Board: func(k Kit) any { return k.Searchable(gomoku.StandardSize) },
	}}, sizedWorkloads()...)
}

var sizes = [...]int{9, gomoku.StandardSize, 19}

func sizedWorkloads() []workload {
	var scans, searches []workload
	for _, size := range sizes {
		params := fmt.Sprint("size=", size)
		scans = append(scans, workload{
			Op: "scan-sized", PublishOnly: true, Params: params, Activity: fmt.Sprintf("counting the runs on a %dx%[1]d Gomoku board", size), Unit: "boards", Cells: size * size,
			About: "The scan, on boards of 9, 15 and 19 points a side.",
			Setup: func(k Kit) suite.Setup { return k.scan.on(size) },
			Board: func(k Kit) any { return k.local(size) },
		})
		searches = append(searches, workload{
			Op: "search-sized", PublishOnly: true, Params: params, Activity: fmt.Sprintf("searching a %dx%[1]d Gomoku position", size), Unit: "nodes", Cells: size * size,
			About: "The search, on boards of 9, 15 and 19 points a side.",
			Setup: func(k Kit) suite.Setup { return k.searching(size) },
			Board: func(k Kit) any { return k.Searchable(size) },
		})
	}
	return append(scans, searches...)
}

// games has those of each size.
var games = func() map[int]suite.Corpus[[]gomoku.Point] {
	corpora := map[int]suite.Corpus[[]gomoku.Point]{}
	for _, size := range sizes {
		corpora[size] = suite.NewCorpus(func(random *rand.Rand) [][]gomoku.Point { return randomGames(random, size) })
	}
	return corpora
}()

// randomGames have corpusSize moves in all.
func randomGames(random *rand.Rand, size int) (games [][]gomoku.Point) {
	for total := 0; total < corpusSize; {
		moves := randomGame(random, size)
		games, total = append(games, moves), total+len(moves)
	}
	return games
}

// randomGame starts near the centre. Each side then takes the best of six random candidates.
func randomGame(random *rand.Rand, size int) (moves []gomoku.Point) {
	board := bitboard.NewSearchable(size)
	var candidates []gomoku.Candidate
	p := gomoku.Point{X: int8(size/2 - 2 + random.IntN(5)), Y: int8(size/2 - 2 + random.IntN(5))}
	for side := gomoku.Black; ; side ^= 1 {
		board.Place(p, side)
		moves = append(moves, p)
		candidates = board.Candidates(side^1, candidates[:0])
		if len(candidates) == 0 || gomoku.Wins(board, p, side, gomoku.Freestyle) {
			return moves
		}
		best := gomoku.Candidate{Worth: -1}
		for range 6 {
			if c := candidates[random.IntN(len(candidates))]; c.Worth > best.Worth {
				best = c
			}
		}
		p = best.Point
	}
}

// trial is a timed loop that waits for the size of its board.
type trial func(size int) suite.Task

func (t trial) on(size int) suite.Setup {
	return tasks.If(t != nil, func() suite.Task { return t(size) })
}

// replaying plays the games through on one board. A board for each position would
// take 9 MB, and the time would be that of fetching them.
func replaying[Board any](newBoard func(size int) *Board, loop func(board, empty *Board, in []Stone, out []gomoku.Counts)) trial {
	if loop == nil {
		return nil
	}
	return func(size int) suite.Task {
		board, empty, script := newBoard(size), newBoard(size), newScript(size)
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
	size    int8
	games   [][]gomoku.Point
	starts  []int32 // of each game, in the original order
	order   shuffle.Order
	stones  []Stone
	origins shuffle.Order
}

func newScript(size int) *script {
	s, total := &script{size: int8(size), games: games[size]()}, 0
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
			s.stones[at] = Stone{image(p, s.size, symmetry), gomoku.Side(ply % 2), ply == 0}
			s.origins[at] = s.starts[game] + int32(ply)
			at++
		}
	}
}

// image applies one of the eight symmetries of the board; 0 changes nothing.
func image(p gomoku.Point, size int8, symmetry uint64) gomoku.Point {
	if symmetry&1 != 0 {
		p.X = size - 1 - p.X
	}
	if symmetry&2 != 0 {
		p.Y = size - 1 - p.Y
	}
	if symmetry&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

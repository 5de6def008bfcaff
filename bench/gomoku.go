package bench

import (
	"math/rand/v2"
	"sync"

	array "github.com/boardbench/boardbench/array/gomoku"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/gomoku"
)

func gomokuGame() Game {
	return Game{
		Name: "gomoku", Title: "Gomoku", evidence: gomokuEvidence,
		Workloads: []Workload{gomokuScan(), gomokuLastMove(), gomokuSearch()},
		techniques: map[string]Technique{
			"array":             {"A byte a cell; walks along the lines from each stone.", "array/gomoku/board.go"},
			"array-tuned":       {"ANDs eight cells at a time with their neighbours, from a side's first stone to its last.", "array/gomoku/tuned.go"},
			"bitboard-windows9": {"The article's nine 8x8 windows, updated with each stone, with edge masks added.", "bitboard/gomoku/windows9.go"},
			"bitboard-windows4": {"The article's four 8x8 windows, built around the last move, with edge masks added.", "bitboard/gomoku/windows4.go"},
			"bitboard":          {"Gives every line a bit position, so that a run in any direction is an AND of successive words.", "bitboard/gomoku/board.go"},
			"search/array":      {"Counts the stones near each cell, and walks each candidate's eight half lines.", "array/gomoku/search.go"},
			"search/bitboard":   {"Finds the candidates a row at a time, and looks up each one's four lines in a table.", "bitboard/gomoku/search.go"},
		},
	}
}

// gomokuGames are seeded games, with corpusSize moves in all, in which each side
// takes the best of six random candidates.
var gomokuGames = newCorpus(func(random *rand.Rand) (games [][]gomoku.Point) {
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

// stone is one move of a game.
type stone struct {
	point   gomoku.Point
	side    gomoku.Side
	isFirst bool
}

var gomokuStones = sync.OnceValue(func() (stones []stone) {
	for _, moves := range gomokuGames() {
		for ply, p := range moves {
			stones = append(stones, stone{p, gomoku.Side(ply % 2), ply == 0})
		}
	}
	return stones
})

// replaying is a variant that plays the games through on one board. A board for
// each position would take 9 MB, and the time would be that of fetching them.
func replaying[Board any](impl string, newBoard func(size int) *Board, loop func(board, empty *Board, in []stone, out []gomoku.Counts)) Variant {
	digest := func(c *gomoku.Counts) uint64 { return uint64(c.Threes)<<32 | uint64(c.Fours)<<16 | uint64(c.Fives) }
	return Variant{Impl: impl, prepare: func() task {
		board, empty := newBoard(gomoku.StandardSize), newBoard(gomoku.StandardSize)
		return pass(impl, gomokuStones, digest, func(in []stone, out []gomoku.Counts) { loop(board, empty, in, out) }).prepare()
	}}
}

func zeroBoard[Board any](int) *Board { return new(Board) }

func startGame[Board any](s *stone, board, empty *Board) *Board {
	if s.isFirst {
		*board = *empty
	}
	return board
}

func gomokuScan() Workload {
	return Workload{
		Op: "scan", Unit: "boards", Headline: true, Article: [2]string{"array", "bitboard-windows9"},
		About: "Replays seeded games, and after each move counts that side's threes, fours and fives over the whole 15x15 board.",
		Variants: []Variant{
			replaying("array", array.New, func(b, empty *array.Board, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.Count(s.side)
				})
			}),
			replaying("array-tuned", array.NewTuned, func(b, empty *array.Tuned, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.Count(s.side)
				})
			}),
			replaying("bitboard-windows9", zeroBoard, func(b, empty *bitboard.Windows9, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.Count(s.side)
				})
			}),
			replaying("bitboard", bitboard.New, func(b, empty *bitboard.Board, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.Count(s.side)
				})
			}),
		},
	}
}

func gomokuLastMove() Workload {
	return Workload{
		Op: "last-move", Unit: "moves", Article: [2]string{"array", "bitboard-windows4"},
		About: "Replays seeded games, and after each move counts the threes, fours and fives that contain it.",
		Variants: []Variant{
			replaying("array", array.New, func(b, empty *array.Board, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.CountThrough(s.point, s.side)
				})
			}),
			replaying("bitboard-windows9", zeroBoard, func(b, empty *bitboard.Windows9, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.CountThrough(s.point, s.side)
				})
			}),
			replaying("bitboard-windows4", zeroBoard, func(b, empty *bitboard.Windows4, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.CountThrough(s.point, s.side)
				})
			}),
			replaying("bitboard", bitboard.New, func(b, empty *bitboard.Board, in []stone, out []gomoku.Counts) {
				each(in, out, func(s *stone) gomoku.Counts {
					startGame(s, b, empty).Place(s.point, s.side)
					return b.CountThrough(s.point, s.side)
				})
			}),
		},
	}
}

func gomokuSearch() Workload {
	const positions, depth = 48, 4
	w := Workload{Op: "search", Unit: "nodes", About: "Finds the best move by alpha-beta to depth 4, in 48 positions. Both sides visit the same nodes."}
	for _, impl := range compare.GomokuSearchables() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			games, searcher := make([][]gomoku.Point, positions), new(gomoku.Searcher)
			for i, moves := range gomokuGames()[:positions] { // stopped at every stage
				games[i] = moves[:1+i*(len(moves)-1)/positions]
			}
			boards := make([]gomoku.Searchable, len(games))
			for i, moves := range games {
				boards[i] = impl.New(gomoku.StandardSize)
				for ply, p := range moves {
					boards[i].Place(p, gomoku.Side(ply%2))
				}
			}
			var nodes, chosen uint64
			return task{
				run: func() {
					nodes, chosen = 0, 0
					for i, board := range boards {
						best, _ := searcher.Best(board, gomoku.Side(len(games[i])%2), depth)
						nodes, chosen = nodes+searcher.Nodes, mix(chosen, uint64(best.X)<<8|uint64(best.Y))
					}
				},
				items:    func() int64 { return int64(nodes) },
				checksum: func() uint64 { return mix(chosen, nodes) },
			}
		}})
	}
	return w
}

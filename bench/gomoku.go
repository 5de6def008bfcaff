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
			"array-tuned":       {"Lists each side's stones and ANDs their neighbours, with few branches.", "array/gomoku/tuned.go"},
			"bitboard-windows9": {"The article's nine 8x8 windows, updated with each stone, with edge masks added.", "bitboard/gomoku/windows9.go"},
			"bitboard-windows4": {"The article's four 8x8 windows, built around the last move, with edge masks added.", "bitboard/gomoku/windows4.go"},
			"bitboard":          {"Stores each stone in four packed lines, so that every run is adjacent bits of one word.", "bitboard/gomoku/board.go"},
			"bitboard-woven":    {"The whole board in four words, with the rows interleaved so that no shift crosses a word.", "bitboard/gomoku/woven.go"},
			"search/array":      {"Counts the stones near each cell, and walks each candidate's eight half lines.", "array/gomoku/search.go"},
			"search/bitboard":   {"Finds the candidates a row at a time, and looks up each one's four lines in a table.", "bitboard/gomoku/search.go"},
		},
	}
}

// gomokuGames are the positions of seeded games in which each side takes the
// best of six random candidates.
var gomokuGames = newCorpus(func(random *rand.Rand) (positions [][]gomoku.Point) {
	var candidates []gomoku.Candidate
	for len(positions) < corpusSize {
		board := bitboard.NewSearchable(gomoku.StandardSize)
		var moves []gomoku.Point
		for p := (gomoku.Point{X: int8(5 + random.IntN(5)), Y: int8(5 + random.IntN(5))}); ; {
			side := gomoku.Side(len(moves) % 2)
			board.Place(p, side)
			moves = append(moves, p)
			positions = append(positions, moves)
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
	}
	return positions[:corpusSize]
})

// lastMove is a board and its latest stone.
type lastMove[Board any] struct {
	point gomoku.Point
	side  gomoku.Side
	board Board
}

func lastMovesOn[Board any, P interface {
	*Board
	Place(gomoku.Point, gomoku.Side)
}](empty func(size int) P) corpus[lastMove[Board]] {
	start := sync.OnceValue(func() Board { return *empty(gomoku.StandardSize) })
	return convert(gomokuGames, func(m *lastMove[Board], moves []gomoku.Point) {
		m.board = start()
		for i, p := range moves {
			m.point, m.side = p, gomoku.Side(i%2)
			P(&m.board).Place(p, m.side)
		}
	})
}

var (
	gomokuArrays    = lastMovesOn(array.New)
	gomokuTuned     = lastMovesOn(array.NewTuned)
	gomokuNines     = lastMovesOn(func(int) *bitboard.Windows9 { return new(bitboard.Windows9) })
	gomokuFours     = lastMovesOn(func(int) *bitboard.Windows4 { return new(bitboard.Windows4) })
	gomokuWoven     = lastMovesOn(func(int) *bitboard.Woven { return new(bitboard.Woven) })
	gomokuBitboards = lastMovesOn(bitboard.New)
)

func runCounts(c *gomoku.Counts) uint64 {
	return uint64(c.Threes)<<32 | uint64(c.Fours)<<16 | uint64(c.Fives)
}

func gomokuScan() Workload {
	return Workload{
		Op: "scan", Unit: "boards", Headline: true, Article: [2]string{"array", "bitboard-windows9"},
		About: "Stores the last move, then counts that side's threes, fours and fives over the whole 15x15 board.",
		Variants: []Variant{
			pass("array", gomokuArrays, runCounts, func(in []lastMove[array.Board], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[array.Board]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.Count(m.side)
				})
			}),
			pass("array-tuned", gomokuTuned, runCounts, func(in []lastMove[array.Tuned], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[array.Tuned]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.Count(m.side)
				})
			}),
			pass("bitboard-windows9", gomokuNines, runCounts, func(in []lastMove[bitboard.Windows9], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Windows9]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.Count(m.side)
				})
			}),
			pass("bitboard-woven", gomokuWoven, runCounts, func(in []lastMove[bitboard.Woven], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Woven]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.Count(m.side)
				})
			}),
			pass("bitboard", gomokuBitboards, runCounts, func(in []lastMove[bitboard.Board], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Board]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.Count(m.side)
				})
			}),
		},
	}
}

func gomokuLastMove() Workload {
	return Workload{
		Op: "last-move", Unit: "moves", Article: [2]string{"array", "bitboard-windows4"},
		About: "Stores the last move, then counts the threes, fours and fives that contain it.",
		Variants: []Variant{
			pass("array", gomokuArrays, runCounts, func(in []lastMove[array.Board], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[array.Board]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.CountThrough(m.point, m.side)
				})
			}),
			pass("bitboard-windows9", gomokuNines, runCounts, func(in []lastMove[bitboard.Windows9], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Windows9]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.CountThrough(m.point, m.side)
				})
			}),
			pass("bitboard-windows4", gomokuFours, runCounts, func(in []lastMove[bitboard.Windows4], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Windows4]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.CountThrough(m.point, m.side)
				})
			}),
			pass("bitboard", gomokuBitboards, runCounts, func(in []lastMove[bitboard.Board], out []gomoku.Counts) {
				each(in, out, func(m *lastMove[bitboard.Board]) gomoku.Counts {
					m.board.Place(m.point, m.side)
					return m.board.CountThrough(m.point, m.side)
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
			games, searcher := gomokuGames()[:positions], new(gomoku.Searcher)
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

package bench

import (
	"math/rand/v2"
	"slices"
	"sync"

	array "github.com/boardbench/boardbench/array/connect4"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/connect4"
)

func connect4Game() Game {
	techniques := map[string]Technique{
		"array":             {"A grid of bytes that looks for a win outward from the last disc.", "array/connect4/board.go"},
		"bitboard":          {"Two words with a spare bit in each column; shifts find every four at once.", "bitboard/connect4/board.go"},
		"perft/array-tuned": {"Counts the discs in each line to know the winning cells, and counts the columns with room.", "array/connect4/tuned.go"},
		"win/array-tuned":   {"ANDs the cells around the last disc, with no branch.", "array/connect4/tuned.go"},
		"hash/array":        {"Weighs each cell, or gathers each column into the key with a multiplication.", "array/connect4/hash.go"},
		"hash/bitboard":     {"Looks up each column's weight, or mixes the key, which is one addition away.", "bitboard/connect4/hash.go"},
		"bitboard-tuned":    {"Adds bounds from the even-row strategy, leaves dead discs out of the key, follows forced moves, and gives late positions a second table.", "bitboard/connect4/tuned.go"},
	}
	for _, op := range []string{"store", "store-large", "lookup"} {
		techniques[op+"/array"] = Technique{"An entry holds a grid of 48 bytes.", "array/connect4/tree.go"}
		techniques[op+"/bitboard"] = Technique{"An entry holds a key of 8 bytes.", "bitboard/connect4/tree.go"}
	}
	for _, op := range []string{"solve", "solve-tuned"} {
		techniques[op+"/array"] = Technique{"Counts the discs in each of the 69 lines, and so knows the threats.", "array/connect4/solver.go"}
		techniques[op+"/bitboard"] = Technique{"Finds all of a side's threats with shifts.", "bitboard/connect4/solver.go"}
	}
	solve := connect4Solve("solve", compare.Connect4Solvers()[:2], true)
	solve.Headline, solve.Unit = true, "nodes"
	solve.About = "Solves middle-game positions exactly, with a table of 512 KiB. Both sides run the same search and visit the same nodes."
	tuned := connect4Solve("solve-tuned", compare.Connect4Solvers(), false)
	tuned.About = "The same positions, with the fastest solver too. It visits fewer nodes, so its lead is that of a better search as well as of bitboards."
	return Game{
		Name: "connect4", Title: "Connect Four", techniques: techniques, evidence: connect4Evidence,
		Workloads: slices.Concat([]Workload{
			solve, tuned, connect4Win(), connect4Perft(), connect4Mirror(), connect4Hash(connect4.ArticleHash), connect4Hash(connect4.MixerHash),
		}, connect4Tables()),
	}
}

// randomConnect4Game plays on until the game ends.
func randomConnect4Game(random *rand.Rand) (columns []uint8) {
	for board := new(bitboard.Board); board.Outcome() == connect4.Playing; {
		if column := random.IntN(connect4.Width); board.CanDrop(column) {
			board.Drop(column)
			columns = append(columns, uint8(column))
		}
	}
	return columns
}

var connect4Games = newCorpus(func(random *rand.Rand) (games [][]uint8) {
	for len(games) < largeCorpusSize {
		columns := randomConnect4Game(random)
		for plies := range columns {
			games = append(games, columns[:plies+1])
		}
	}
	return games[:largeCorpusSize]
})

func replayConnect4(board connect4.Board, columns []uint8) {
	for _, column := range columns {
		board.Drop(int(column))
	}
}

var (
	connect4Arrays    = convert(connect4Games, func(b *array.Board, columns []uint8) { replayConnect4(b, columns) })
	connect4Tuned     = convert(connect4Games, func(b *array.Tuned, columns []uint8) { replayConnect4(b, columns) })
	connect4Bitboards = convert(connect4Games, func(b *bitboard.Board, columns []uint8) { replayConnect4(b, columns) })
)

func connect4Win() Workload {
	return Workload{
		Op: "win", Unit: "boards", About: "Decides whether the last disc won, in positions from random play.",
		Variants: []Variant{
			pass("array", connect4Arrays, number, func(in []array.Board, out []connect4.Outcome) { each(in, out, (*array.Board).Outcome) }),
			pass("array-tuned", connect4Tuned, number, func(in []array.Tuned, out []connect4.Outcome) { each(in, out, (*array.Tuned).Outcome) }),
			pass("bitboard", connect4Bitboards, number, func(in []bitboard.Board, out []connect4.Outcome) { each(in, out, (*bitboard.Board).Outcome) }),
		},
	}
}

func connect4Perft() Workload {
	w := Workload{Op: "perft", Params: "depth=8", Unit: "nodes", About: "Counts the sequences of moves from the empty board; the last ply is counted, not played."}
	for _, impl := range compare.Connect4() {
		w.Variants = append(w.Variants, counting(impl.Name, func() func() uint64 {
			board := impl.New.Board()
			return func() uint64 { return board.Perft(8) }
		}))
	}
	return w
}

// mirrored is a board's mirror image, and whether it is the same as the board.
type mirrored[Board any] struct {
	image     Board
	symmetric bool
}

func connect4Mirror() Workload {
	return Workload{
		Op: "mirror", Unit: "boards", About: "Makes a board's mirror image and compares the two.",
		Variants: []Variant{
			pass("array", connect4Arrays, func(m *mirrored[array.Board]) uint64 { return 2*uint64(m.image.Key()) + truth(&m.symmetric) },
				func(in []array.Board, out []mirrored[array.Board]) {
					eachInto(in, out, func(b *array.Board, m *mirrored[array.Board]) {
						m.image = *b
						m.image.Mirror()
						m.symmetric = b.SameAs(&m.image)
					})
				}),
			pass("bitboard", connect4Bitboards, func(m *mirrored[bitboard.Board]) uint64 { return 2*uint64(m.image.Key()) + truth(&m.symmetric) },
				func(in []bitboard.Board, out []mirrored[bitboard.Board]) {
					eachInto(in, out, func(b *bitboard.Board, m *mirrored[bitboard.Board]) {
						m.image = *b
						m.image.Mirror()
						m.symmetric = b.SameAs(&m.image)
					})
				}),
		},
	}
}

func connect4Hash(hash connect4.Hash) Workload {
	both := func(first, second uint64) uint64 { return first<<32 | second }
	return Workload{
		Op: "hash", Params: "hash=" + hashNames[hash], Unit: "boards", About: "Computes a board's two hashes: the article's, or a mix of its key.",
		Variants: []Variant{
			pass("array", connect4Arrays, number, func(in []array.Board, out []uint64) {
				each(in, out, func(b *array.Board) uint64 { return both(b.Hashes(hash)) })
			}),
			pass("bitboard", connect4Bitboards, number, func(in []bitboard.Board, out []uint64) {
				each(in, out, func(b *bitboard.Board) uint64 { return both(b.Hashes(hash)) })
			}),
		},
	}
}

// connect4Puzzles are random games stopped after 20 plies, well before their end.
var connect4Puzzles = sync.OnceValue(func() (puzzles [][]uint8) {
	for random := rand.New(rand.NewPCG(4, 4)); len(puzzles) < 40; {
		if columns := randomConnect4Game(random); len(columns) >= 30 {
			puzzles = append(puzzles, columns[:20])
		}
	}
	return puzzles
})

func connect4Solve(op string, impls []compare.Impl[func(int) connect4.Solver], sameNodes bool) Workload {
	w := Workload{Op: op, Unit: "positions"}
	for _, impl := range impls {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			solver, puzzles := impl.New(16), connect4Puzzles()
			scores := make([]int, len(puzzles))
			t := task{
				reset: solver.Reset,
				run: func() {
					for i, columns := range puzzles {
						scores[i] = solver.Solve(columns)
					}
				},
				items:    func() int64 { return int64(len(puzzles)) },
				checksum: func() uint64 { return numbers(scores) },
				metrics:  func() map[string]float64 { return map[string]float64{"nodes/op": float64(solver.Nodes())} },
			}
			if sameNodes {
				t.items = func() int64 { return int64(solver.Nodes()) }
				t.checksum = func() uint64 { return mix(numbers(scores), solver.Nodes()) }
			}
			return t
		}})
	}
	return w
}

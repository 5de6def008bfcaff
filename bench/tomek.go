package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	array "github.com/boardbench/boardbench/array/tomek"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/tomek"
)

func tomekGame() Game {
	judge := tomekJudge("", 1)
	judge.Headline = true
	return Game{
		Name: "tomek", Title: "Tic-Tac-Toe-Tomek", evidence: tomekEvidence,
		Workloads: []Workload{judge, tomekJudge("boards=1M", 16), tomekParse(), tomekDiagonals()},
		techniques: map[string]Technique{
			"array":                    {"A byte a cell; a loop ANDs the cells of each of the ten lines.", "array/tomek/board.go"},
			"array-tuned":              {"The same bytes, ANDed two rows at a time with no branch.", "array/tomek/tuned.go"},
			"bitboard-masks":           {"The article's test: a mask for each line, one after another.", "bitboard/tomek/masks.go"},
			"bitboard":                 {"A 16-bit word a side, which indexes a table of the masks that hold a line.", "bitboard/tomek/board.go"},
			"bitboard-word32":          {"The same, stored in 32-bit words.", "bitboard/tomek/board.go"},
			"bitboard-word64":          {"The same, stored in 64-bit words.", "bitboard/tomek/board.go"},
			"diagonals/array":          {"ANDs the cells of each diagonal.", "array/tomek/board.go"},
			"diagonals/bitboard-masks": {"Tests one diagonal's mask and then the other's.", "bitboard/tomek/masks.go"},
			"diagonals/bitboard":       {"One test for both, with each diagonal's missing cells in a lane of their own.", "bitboard/tomek/board.go"},
		},
	}
}

// tomekBoards come from random games. As in the contest's input, about a quarter
// stop early and the rest are played out.
var tomekBoards = newCorpus(func(random *rand.Rand) []tomek.Cells {
	boards := make([]tomek.Cells, largeCorpusSize)
	var judge bitboard.Board[uint16]
	for i := range boards {
		cells, order, plies := &boards[i], random.Perm(16), 16
		copy(cells[:], "................")
		if random.IntN(2) == 0 {
			cells[order[0]], order = 'T', order[1:]
		}
		if random.IntN(4) == 0 {
			plies = random.IntN(15)
		}
		for ply, cell := range order[:min(plies, len(order))] {
			cells[cell] = "XO"[ply%2]
			if judge.Load(cells); judge.Judge() != tomek.Unfinished {
				break
			}
		}
	}
	return boards
})

// tomekOn repeats the corpus some times over, to take it out of the caches.
func tomekOn[Board any, P interface {
	*Board
	tomek.Board
}](copies int) corpus[Board] {
	boards := convert(tomekBoards, func(board *Board, cells tomek.Cells) { P(board).Load(&cells) })
	return sync.OnceValue(func() []Board { return slices.Repeat(boards(), copies) })
}

func tomekJudge(params string, copies int) Workload {
	return Workload{
		Op: "judge", Params: params, Unit: "boards", Article: [2]string{"array", "bitboard-masks"},
		About: "Judges boards that are already loaded: 65,536 of them, which fit the cache, or a million, which do not fit the nearer caches.",
		Variants: []Variant{
			pass("array", tomekOn[array.Board](copies), number, func(in []array.Board, out []tomek.Outcome) { each(in, out, (*array.Board).Judge) }),
			pass("array-tuned", tomekOn[array.Tuned](copies), number, func(in []array.Tuned, out []tomek.Outcome) { each(in, out, (*array.Tuned).Judge) }),
			pass("bitboard-masks", tomekOn[bitboard.Masks](copies), number, func(in []bitboard.Masks, out []tomek.Outcome) { each(in, out, (*bitboard.Masks).Judge) }),
			pass("bitboard-word64", tomekOn[bitboard.Board[uint64]](copies), number, func(in []bitboard.Board[uint64], out []tomek.Outcome) {
				each(in, out, func(b *bitboard.Board[uint64]) tomek.Outcome { return b.Judge() })
			}),
			pass("bitboard-word32", tomekOn[bitboard.Board[uint32]](copies), number, func(in []bitboard.Board[uint32], out []tomek.Outcome) {
				each(in, out, func(b *bitboard.Board[uint32]) tomek.Outcome { return b.Judge() })
			}),
			pass("bitboard", tomekOn[bitboard.Board[uint16]](copies), number, func(in []bitboard.Board[uint16], out []tomek.Outcome) {
				each(in, out, func(b *bitboard.Board[uint16]) tomek.Outcome { return b.Judge() })
			}),
		},
	}
}

func tomekParse() Workload {
	w := Workload{
		Op: "parse", Unit: "boards", Article: [2]string{"array", "bitboard-masks"},
		About: "Reads Code Jam's input from memory, with one scanner for all, and loads and judges each board.",
	}
	input := sync.OnceValue(func() []byte {
		text := fmt.Appendln(nil, largeCorpusSize)
		for _, cells := range tomekBoards() {
			text = fmt.Appendln(text, cells)
		}
		return text
	})
	for _, impl := range compare.Tomek() {
		if strings.Contains(impl.Name, "-word") { // one board's width cannot matter
			continue
		}
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			board, text, outcomes := impl.New(), input(), make([]tomek.Outcome, 0, largeCorpusSize)
			reader, scanner, cells := new(bytes.Reader), new(tomek.Scanner), new(tomek.Cells)
			return task{
				run: func() {
					reader.Reset(text)
					scanner.Reset(reader)
					for outcomes = outcomes[:0]; scanner.Scan(cells); {
						board.Load(cells)
						outcomes = append(outcomes, board.Judge())
					}
				},
				items:    func() int64 { return int64(len(outcomes)) },
				checksum: func() uint64 { return numbers(outcomes) },
			}
		}})
	}
	return w
}

func tomekDiagonals() Workload {
	return Workload{
		Op: "diagonals", Unit: "boards", Article: [2]string{"bitboard-masks", "bitboard"},
		About: "Decides whether X has either diagonal.",
		Variants: []Variant{
			pass("array", tomekOn[array.Board](1), truth, func(in []array.Board, out []bool) { each(in, out, (*array.Board).HasDiagonal) }),
			pass("bitboard-masks", tomekOn[bitboard.Masks](1), truth, func(in []bitboard.Masks, out []bool) { each(in, out, (*bitboard.Masks).HasDiagonal) }),
			pass("bitboard", tomekOn[bitboard.Board[uint32]](1), truth, func(in []bitboard.Board[uint32], out []bool) {
				each(in, out, func(b *bitboard.Board[uint32]) bool { return b.HasDiagonal() })
			}),
		},
	}
}

// tomekEvidence tries the two ways of testing both diagonals at once on every mask.
func tomekEvidence(bool) Evidence {
	const bothDiagonals = 0x8421 | 0x1248
	facts := map[string]float64{"tomek/union-errors": 0, "tomek/lane-errors": 0}
	for mask := range 1 << 16 {
		var cells tomek.Cells
		for i := range cells {
			cells[i] = ".X"[mask>>i&1]
		}
		var plain array.Board
		var lanes bitboard.Board[uint16]
		plain.Load(&cells)
		lanes.Load(&cells)
		if plain.HasDiagonal() != (mask&bothDiagonals == bothDiagonals) {
			facts["tomek/union-errors"]++
		}
		if plain.HasDiagonal() != lanes.HasDiagonal() {
			facts["tomek/lane-errors"]++
		}
	}
	return Evidence{Facts: facts}
}

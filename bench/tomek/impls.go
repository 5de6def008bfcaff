package tomek

import (
	array "github.com/boardbench/boardbench/array/tomek"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	type (
		word16 = bitboard.Board[uint16]
		word32 = bitboard.Board[uint32]
		word64 = bitboard.Board[uint64]
	)
	widthAlone := []suite.Exception{{Ops: []string{"parse", "diagonals"}, Reason: "It differs from bitboard in width alone, which judge measures in and out of the cache."}}
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/tomek/board.go",
		About:      "A byte a cell; a loop ANDs the cells of each of the ten lines.",
		Tables:     tasks.Reading(tasks.ByOps{"judge": "lines", "parse": "flagsOf lines"}, array.TableBytes),
		Variations: []suite.Variation{{Ops: []string{"diagonals"}, About: "ANDs the cells of each diagonal.", Source: "array/tomek/board.go"}},
		Kit: KitOf(Loops[array.Board]{
			Judge:     func(in []array.Board, out []tomek.Outcome) { suite.Each(in, out, (*array.Board).Judge) },
			Diagonals: func(in []array.Board, out []bool) { suite.Each(in, out, (*array.Board).HasDiagonal) },
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/tomek/tuned.go",
		About:  "The same bytes, loaded and ANDed two rows at a time with no branch.",
		Tables: suite.NoTables,
		Skips:  []suite.Exception{{Ops: []string{"diagonals"}, Reason: "The plain array's test already has no loop and no branch."}},
		Kit: KitOf(Loops[array.Tuned]{
			Judge: func(in []array.Tuned, out []tomek.Outcome) { suite.Each(in, out, (*array.Tuned).Judge) },
		}),
	}, {
		Name: "array-turned", Family: suite.Array, Source: "array/tomek/turned.go",
		About:      "The bytes beside a copy turned by a quarter, so that ANDing four words tests eight lines.",
		Tables:     suite.NoTables,
		Variations: []suite.Variation{{Ops: []string{"diagonals"}, About: "ANDs four words, in which both diagonals line up.", Source: "array/tomek/turned.go"}},
		Kit: KitOf(Loops[array.Turned]{
			Judge:     func(in []array.Turned, out []tomek.Outcome) { suite.Each(in, out, (*array.Turned).Judge) },
			Diagonals: func(in []array.Turned, out []bool) { suite.Each(in, out, (*array.Turned).HasDiagonal) },
		}),
	}, {
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/tomek/plain.go",
		About:  "A 16-bit word a side; a loop tests the mask of each of the ten lines.",
		Tables: tasks.Reading(tasks.ByOps{"judge": "lines", "parse": "forO forX lines"}, bitboard.TableBytes),
		Skips:  []suite.Exception{{Ops: []string{"diagonals"}, Reason: "Its test would be that of bitboard-masks."}},
		Kit: KitOf(Loops[bitboard.Plain]{
			Judge: func(in []bitboard.Plain, out []tomek.Outcome) { suite.Each(in, out, (*bitboard.Plain).Judge) },
		}),
	}, {
		Name: "bitboard-masks", Family: suite.Bitboard, Source: "bitboard/tomek/masks.go",
		About:      "The test of “Wizen up a bit”: a mask for each line, one after another.",
		Tables:     suite.NoTables,
		Variations: []suite.Variation{{Ops: []string{"diagonals"}, About: "Tests one diagonal's mask and then the other's.", Source: "bitboard/tomek/masks.go"}},
		Kit: KitOf(Loops[bitboard.Masks]{
			Judge:     func(in []bitboard.Masks, out []tomek.Outcome) { suite.Each(in, out, (*bitboard.Masks).Judge) },
			Diagonals: func(in []bitboard.Masks, out []bool) { suite.Each(in, out, (*bitboard.Masks).HasDiagonal) },
		}),
	}, {
		Name: "bitboard-word64", Family: suite.Bitboard, Source: "bitboard/tomek/board.go",
		About:  "The bitboard, stored in 64-bit words.",
		Tables: tasks.Reading(tasks.ByOps{"judge": "hasLines outcomes"}, bitboard.TableBytes),
		Skips:  widthAlone,
		Kit: KitOf(Loops[word64]{
			Judge: func(in []word64, out []tomek.Outcome) {
				suite.Each(in, out, func(b *word64) tomek.Outcome { return b.Judge() })
			},
		}),
	}, {
		Name: "bitboard-word32", Family: suite.Bitboard, Source: "bitboard/tomek/board.go",
		About:  "The bitboard, stored in 32-bit words.",
		Tables: tasks.Reading(tasks.ByOps{"judge": "hasLines outcomes"}, bitboard.TableBytes),
		Skips:  widthAlone,
		Kit: KitOf(Loops[word32]{
			Judge: func(in []word32, out []tomek.Outcome) {
				suite.Each(in, out, func(b *word32) tomek.Outcome { return b.Judge() })
			},
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/tomek/board.go",
		About:  "A 16-bit word a side, which indexes a table of the masks that hold a line.",
		Tables: tasks.Reading(tasks.ByOps{"judge parse": "hasLines outcomes"}, bitboard.TableBytes),
		Variations: []suite.Variation{{
			Ops: []string{"diagonals"}, About: "One test for both, with each diagonal's cells in a lane of their own.", Source: "bitboard/tomek/board.go",
		}},
		Kit: KitOf(Loops[word16]{
			Judge: func(in []word16, out []tomek.Outcome) {
				suite.Each(in, out, func(b *word16) tomek.Outcome { return b.Judge() })
			},
			Diagonals: func(in []word16, out []bool) { suite.Each(in, out, func(b *word16) bool { return b.HasDiagonal() }) },
		}),
	}}
}

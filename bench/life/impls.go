package life

import (
	array "github.com/boardbench/boardbench/array/life"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/life"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/life/step.go",
		About:  "A byte a cell: eight additions and a table lookup.",
		Tables: tasks.Reading(tasks.ByOps{"soups": "soupRule"}, array.TableBytes),
		Variations: []suite.Variation{{
			Ops: []string{"soups"}, Source: "array/life/ported.go", About: "The same additions and lookup, on a grid of fixed size.",
		}},
		Kit: Kit{New: KitOf(array.New).New, soup: soupKitOf[array.Soup]()},
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/life/tuned.go",
		About:  "Still a byte a cell, but added eight at a time in a 64-bit word, in place, in a layout where neighbours need no shift.",
		Tables: suite.NoTables,
		Kit:    KitOf(array.NewTuned),
	}, {
		Name: "array-avx2", Family: suite.Array, Source: "array/life/internal/asm/main.go",
		About:  "The same additions in assembly, 32 bytes at a time and four rows to a pass, with byte shuffles for the rule.",
		Tables: suite.NoTables,
		Kit:    KitOf(array.NewAVX2), Assembly: true, Unavailable: !array.HasAVX2(),
	}, {
		Name: "array-avx512", Family: suite.Array, Source: "array/life/internal/asm/main.go",
		About:  "The same assembly, 64 bytes at a time.",
		Tables: suite.NoTables,
		Kit:    KitOf(array.NewAVX512), Assembly: true, Unavailable: !array.HasAVX512(),
	}, {
		Name: "array-sparse", Family: suite.Array, Source: "array/life/sparse.go",
		About:  "A byte a cell, which keeps a count of its neighbours. It looks only around the last changes.",
		Tables: suite.NoTables,
		Skips: []suite.Exception{{
			Ops: []string{"step"}, Reason: "A random grid changes everywhere, which makes it the slowest by far.",
		}},
		Kit: KitOf(array.NewSparse), OtherWork: true,
	}, {
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/life/plain_step.go",
		About:  "64 adjacent cells a word: eight additions to a count that has a word for each binary digit.",
		Tables: suite.NoTables,
		Variations: []suite.Variation{{
			Ops: []string{"soups"}, Source: "bitboard/life/plain_ported.go", About: "The same additions, with a word for each row.",
		}},
		Kit: Kit{New: KitOf(bitboard.NewPlain).New, soup: soupKitOf[bitboard.Soup]()},
	}, {
		Name: "bitboard-layers", Family: suite.Bitboard, Source: "bitboard/life/layers.go",
		About:  "Pepicelli's chained words: eight shifted layers summed into one-hot counts.",
		Tables: suite.NoTables,
		Kit:    KitOf(bitboard.NewLayers),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/life/step.go",
		About:  "An adder network on 64 cells at once, in a layout where neighbours need no shift.",
		Tables: suite.NoTables,
		Kit:    KitOf(bitboard.New),
	}, {
		Name: "bitboard-avx2", Family: suite.Bitboard, Source: "bitboard/life/internal/asm/main.go",
		About:  "The same network in assembly, on 256 cells at once.",
		Tables: suite.NoTables,
		Kit:    KitOf(bitboard.NewAVX2), Assembly: true, Unavailable: !bitboard.HasAVX2(), Preferred: true,
	}, {
		Name: "bitboard-avx512", Family: suite.Bitboard, Source: "bitboard/life/internal/asm/gates.go",
		About:  "512 cells at once, with an instruction for each function of three inputs.",
		Tables: suite.NoTables,
		Kit:    KitOf(bitboard.NewAVX512), Assembly: true, Unavailable: !bitboard.HasAVX512(), Preferred: true,
	}}
}

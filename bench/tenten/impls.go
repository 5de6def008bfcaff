package tenten

import (
	array "github.com/boardbench/boardbench/array/tenten"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/tenten/board.go",
		About:  "100 booleans; a loop tries each cell of the tile at each place.",
		Tables: tasks.Reading(tasks.ByOps{"decide place placements playout": "shapes"}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"decide"}, About: "Values each resulting board in one pass over its cells.", Source: "array/tenten/options.go"},
		},
		Kit: KitOf(Loops[array.Board]{
			Placements: func(in []Turn[array.Board], lists []uint8, ends []int) []uint8 {
				return suite.EachList(in, lists, ends, func(t *Turn[array.Board], dst []uint8) []uint8 { return t.Board.Placements(t.Tile, dst) })
			},
			Place: func(in []Turn[array.Board], out []int) {
				suite.Each(in, out, func(t *Turn[array.Board]) int { return t.Board.Place(t.Tile, int(t.At)) })
			},
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/tenten/tuned.go",
		About: "A byte a cell, tested eight at a time without branches, with a counter for each line.",
		Tables: tasks.Reading(tasks.ByOps{
			"decide":        "cellsBefore lineUnits shapes",
			"place playout": "lineUnits shapes",
			"placements":    "cellsBefore shapes",
		}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"decide"}, About: "Values eight cells at a time.", Source: "array/tenten/tuned_options.go"},
		},
		Kit: KitOf(Loops[array.Tuned]{
			Placements: func(in []Turn[array.Tuned], lists []uint8, ends []int) []uint8 {
				return suite.EachList(in, lists, ends, func(t *Turn[array.Tuned], dst []uint8) []uint8 { return t.Board.Placements(t.Tile, dst) })
			},
			Place: func(in []Turn[array.Tuned], out []int) {
				suite.Each(in, out, func(t *Turn[array.Tuned]) int { return t.Board.Place(t.Tile, int(t.At)) })
			},
		}),
	}, {
		Name: "bitboard-shift", Family: suite.Bitboard, Source: "bitboard/tenten/shift.go", Plain: true,
		About: "Kasim's 128 bits: shift the tile to each place, then AND, OR and XOR.",
		Tables: tasks.Reading(tasks.ByOps{
			"place playout": "packedLines shapes",
			"placements":    "shapes",
		}, bitboard.TableBytes),
		Skips: []suite.Exception{{Ops: []string{"decide"}, Reason: "Kasim gives no way to value a board."}},
		Kit: KitOf(Loops[bitboard.Shift]{
			Placements: func(in []Turn[bitboard.Shift], lists []uint8, ends []int) []uint8 {
				return suite.EachList(in, lists, ends, func(t *Turn[bitboard.Shift], dst []uint8) []uint8 { return t.Board.Placements(t.Tile, dst) })
			},
			Place: func(in []Turn[bitboard.Shift], out []int) {
				suite.Each(in, out, func(t *Turn[bitboard.Shift]) int { return t.Board.Place(t.Tile, int(t.At)) })
			},
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/tenten/board.go",
		About: "Shifts the board once for each cell of the tile, so that one mask holds every placement.",
		Tables: tasks.Reading(tasks.ByOps{
			"decide":     "cellOfBit shapes singleBit",
			"place":      "shapes singleBit",
			"placements": "cellsOfByte countOfByte shapes",
			"playout":    "bitsOfByte shapes",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"decide"}, About: "Values all the cells at once, with shifts and population counts.", Source: "bitboard/tenten/options.go"},
		},
		Kit: KitOf(Loops[bitboard.Board]{
			Placements: func(in []Turn[bitboard.Board], lists []uint8, ends []int) []uint8 {
				return suite.EachList(in, lists, ends, func(t *Turn[bitboard.Board], dst []uint8) []uint8 { return t.Board.Placements(t.Tile, dst) })
			},
			Place: func(in []Turn[bitboard.Board], out []int) {
				suite.Each(in, out, func(t *Turn[bitboard.Board]) int { return t.Board.Place(t.Tile, int(t.At)) })
			},
		}),
	},
		inLanguage("python", "python-bits", suite.Bitboard, "tenten_bits.py", "Kasim's bit operations, in Python."),
		inLanguage("cpp", "cpp-array", suite.Array, "tenten_array.cpp", "Kasim's 100 booleans, in C++ at -O3."),
		inLanguage("cpp", "cpp-bits", suite.Bitboard, "tenten_bits.cpp", "Kasim's bit operations, on __int128 in C++ at -O3."),
	}
}

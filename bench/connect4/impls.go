package connect4

import (
	array "github.com/boardbench/boardbench/array/connect4"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/connect4/board.go",
		About:  "A grid of bytes that looks for a win outward from the last disc.",
		Tables: tasks.Reading(tasks.ByOps{"hash store store-large": "weights", "solve solve-tuned": "centreFirst emptyLines linesThrough"}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"solve", "solve-tuned"}, About: "Counts the discs in each of the 69 lines, and so knows the threats.", Source: "array/connect4/solver.go"},
			{Ops: []string{"win-sized", "perft-sized"}, About: "The same grid and walks, compiled for each size.", Source: "array/connect4/sized.go"},
			{Ops: []string{"mirror"}, About: "Swaps the columns' bytes, and compares two grids.", Source: "array/connect4/board.go"},
			{Ops: []string{"hash"}, About: "Weighs each cell, or gathers each column into the key with a multiplication.", Source: "array/connect4/hash.go"},
			{Ops: []string{"store", "store-large", "lookup"}, About: "An entry holds a grid of 48 bytes.", Source: "array/connect4/tree.go"},
		},
		Kit: arraySizes(KitOf(Loops[array.Board]{
			Rules: array.NewRules, Tree: array.NewTree, Solver: array.NewSolver,
			Win: func(in []array.Board, out []connect4.Outcome) { suite.Each(in, out, (*array.Board).Outcome) },
			Mirror: func(in []array.Board, out []Mirrored[array.Board]) {
				suite.EachInto(in, out, func(b *array.Board, m *Mirrored[array.Board]) {
					m.Image = *b
					m.Image.Mirror()
					m.Symmetric = b.SameAs(&m.Image)
				})
			},
			Hash: func(in []array.Board, out []uint64, hash connect4.Hash) {
				suite.Each(in, out, func(b *array.Board) uint64 { return both(b.Hashes(hash)) })
			},
		})),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/connect4/tuned.go",
		About: "ANDs eight cells at a time along the lines through the middle column, and the cells under the last disc.",
		Tables: tasks.Reading(tasks.ByOps{
			"hash":              "hashParts keyParts",
			"lookup":            "keyParts",
			"mirror":            "opposite",
			"perft":             "emptySide inTopRow",
			"perft-sized":       "emptySides",
			"solve solve-tuned": "emptyPlayer offsets placeOf",
			"store store-large": "keyParts weights",
		}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"perft"}, About: "Keeps the winning cells up to date, and a count of the columns with room.", Source: "array/connect4/tuned_perft.go"},
			{Ops: []string{"win-sized"}, About: "ANDs eight cells at a time, in the seven columns around the last disc.", Source: "array/connect4/tuned_sized.go"},
			{Ops: []string{"perft-sized"}, About: "Keeps the winning cells up to date, and a count of the columns with room.", Source: "array/connect4/tuned_sized_perft.go"},
			{Ops: []string{"mirror"}, About: "Moves and compares a column at a time.", Source: "array/connect4/tuned.go"},
			{Ops: []string{"hash"}, About: "A multiplication turns each column into a number, which looks up its part of the hash or the key.", Source: "array/connect4/tuned_hash.go"},
			{
				Ops: []string{"solve", "solve-tuned"}, Source: "array/connect4/tuned_solver.go",
				About: "Links the cells that a player lacks along each line, so that a cell's neighbours " +
					"show the threats that a move makes.",
			},
			{Ops: []string{"store", "store-large"}, About: "An entry holds a key of 8 bytes. Each move adds to the key and the hash, and to those of the mirror image.", Source: "array/connect4/tuned_tree.go"},
			{Ops: []string{"lookup"}, About: "An entry holds a key of 8 bytes, which is looked up a column at a time.", Source: "array/connect4/tuned_hash.go"},
		},
		Kit: tunedSizes(KitOf(Loops[array.Tuned]{
			Rules: array.NewRules, Tree: array.NewTunedTree, Solver: array.NewTunedSolver,
			Win: func(in []array.Tuned, out []connect4.Outcome) { suite.Each(in, out, (*array.Tuned).Outcome) },
			Mirror: func(in []array.Tuned, out []Mirrored[array.Tuned]) {
				suite.EachInto(in, out, func(b *array.Tuned, m *Mirrored[array.Tuned]) { m.Symmetric = b.MirrorInto(&m.Image) })
			},
			Hash: func(in []array.Tuned, out []uint64, hash connect4.Hash) {
				suite.Each(in, out, func(b *array.Tuned) uint64 { return both(b.Hashes(hash)) })
			},
		})),
	}, {
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/connect4/plain.go",
		About:  "A word for each player, with a spare bit in each column; shifts test each direction for a four.",
		Tables: tasks.Reading(tasks.ByOps{"solve solve-tuned": "centreFirst"}, bitboard.TableBytes),
		Variations: []suite.Variation{{
			Ops: []string{"solve", "solve-tuned"}, Source: "bitboard/connect4/plain_solver.go",
			About: "The plain array's search, with the threats found afresh by shifts.",
		}},
		Only: suite.Exception{
			Ops:    []string{"solve", "solve-tuned", "win", "perft"},
			Reason: "It is the plain array's twin for playing and solving on the standard board.",
		},
		Kit: KitOf(Loops[bitboard.Plain]{
			Solver: bitboard.NewPlainSolver,
			Win:    func(in []bitboard.Plain, out []connect4.Outcome) { suite.Each(in, out, (*bitboard.Plain).Outcome) },
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/connect4/board.go",
		About: "Two words with a spare bit in each column; shifts find every four at once.",
		Tables: tasks.Reading(tasks.ByOps{
			"hash":              "weights",
			"solve solve-tuned": "acrossLine fallingLine placeOf risingLine",
			"store store-large": "cellWeights",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"perft"}, About: "Drops all the winning moves with one mask, and keeps a count of the columns with room.", Source: "bitboard/connect4/board.go"},
			{
				Ops: []string{"solve", "solve-tuned"}, Source: "bitboard/connect4/solver.go",
				About: "Keeps each side's threats in a word, and looks up those that a move adds on its own lines.",
			},
			{Ops: []string{"win-sized"}, About: "One word a side up to 8x7. Beyond that two, from which it takes 64 bits at a time to test.", Source: "bitboard/connect4/wide.go"},
			{Ops: []string{"perft-sized"}, About: "One word a side up to 8x7. Beyond that two, from which it takes 64 bits at a time to test.", Source: "bitboard/connect4/wide_perft.go"},
			{Ops: []string{"mirror"}, About: "Exchanges groups of columns in two steps, and compares two words.", Source: "bitboard/connect4/board.go"},
			{Ops: []string{"hash"}, About: "Looks up each column's weight, or mixes the key, which is one addition away.", Source: "bitboard/connect4/hash.go"},
			{Ops: []string{"store", "store-large"}, About: "An entry holds a key of 8 bytes. Each move adds to the key and the hash, and to those of the mirror image.", Source: "bitboard/connect4/tree.go"},
			{Ops: []string{"lookup"}, About: "An entry holds a key of 8 bytes, which is one addition away.", Source: "bitboard/connect4/tree.go"},
		},
		Kit: bitboardSizes(KitOf(Loops[bitboard.Board]{
			Rules: bitboard.NewRules, Tree: bitboard.NewTree, Solver: bitboard.NewSolver,
			Win: func(in []bitboard.Board, out []connect4.Outcome) { suite.Each(in, out, (*bitboard.Board).Outcome) },
			Mirror: func(in []bitboard.Board, out []Mirrored[bitboard.Board]) {
				suite.EachInto(in, out, func(b *bitboard.Board, m *Mirrored[bitboard.Board]) {
					m.Image = *b
					m.Image.Mirror()
					m.Symmetric = b.SameAs(&m.Image)
				})
			},
			Hash: func(in []bitboard.Board, out []uint64, hash connect4.Hash) {
				suite.Each(in, out, func(b *bitboard.Board) uint64 { return both(b.Hashes(hash)) })
			},
		})),
	}, {
		Name: "bitboard-tuned", Family: suite.Bitboard, Source: "bitboard/connect4/tuned.go",
		About:  "Adds bounds from the even-row strategy and from odd threats, leaves dead discs out of the key, follows forced moves, and gives late positions a second table.",
		Tables: tasks.Reading(tasks.ByOps{"solve-tuned": "cellMerit"}, bitboard.TableBytes),
		Only:   suite.Exception{Ops: []string{"solve-tuned"}, Reason: "It is a solver alone, and visits other nodes than the array's."},
		Kit:    Kit{Solver: bitboard.NewTunedSolver, OwnSearch: true}, OwnSearch: true, Preferred: true,
	}}
}

func both(first, second uint64) uint64 { return first<<32 | second }

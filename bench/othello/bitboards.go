package othello

import (
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

func bitboards() []impl {
	plain := KitOf(bitboard.NewPlainSolver, Loops[bitboard.Plain]{
		Moves: func(in []bitboard.Plain, lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, (*bitboard.Plain).Moves)
		},
		Flips: func(in []Turn[bitboard.Plain], lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends,
				func(t *Turn[bitboard.Plain], dst []othello.Square) []othello.Square {
					return t.Board.Flips(t.Move, dst)
				})
		},
	})
	portable := KitOf(bitboard.NewSolver, Loops[bitboard.Board]{
		Moves: func(in []bitboard.Board, lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, (*bitboard.Board).Moves)
		},
		Flips: func(in []Turn[bitboard.Board], lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, func(t *Turn[bitboard.Board], dst []othello.Square) []othello.Square {
				return t.Board.Flips(t.Move, dst)
			})
		},
	})
	avx2 := KitOf(bitboard.NewAVX2Solver, Loops[bitboard.AVX2Board]{
		Moves: func(in []bitboard.AVX2Board, lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, (*bitboard.AVX2Board).Moves)
		},
		Flips: func(in []Turn[bitboard.AVX2Board], lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, func(t *Turn[bitboard.AVX2Board], dst []othello.Square) []othello.Square {
				return t.Board.Flips(t.Move, dst)
			})
		},
	})
	avx512 := KitOf(bitboard.NewAVX512Solver, Loops[bitboard.AVX512Board]{
		Moves: func(in []bitboard.AVX512Board, lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, (*bitboard.AVX512Board).Moves)
		},
		Flips: func(in []Turn[bitboard.AVX512Board], lists []othello.Square, ends []int) []othello.Square {
			return suite.EachList(in, lists, ends, func(t *Turn[bitboard.AVX512Board], dst []othello.Square) []othello.Square {
				return t.Board.Flips(t.Move, dst)
			})
		},
	})
	portable.OwnSolver, avx2.OwnSolver = bitboard.NewFastSolver, bitboard.NewFastAVX2Solver
	avx512.OwnSolver = bitboard.NewFastAVX512Solver
	vectorTables := tasks.ByOps{"flips playout": "linesThrough", "solve": "linesThrough spots"}
	return []impl{{
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/othello/plain_moves.go",
		About:  "A word a side; shifts in the eight directions find all the moves at once, and walk the flips.",
		Tables: tasks.Reading(tasks.ByOps{"flips moves perft play playout solve": "steps"}, bitboard.TableBytes),
		Kit:    plain,
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/othello/moves.go",
		About: "A word a side; fills find the moves of all the squares at once, and tables the flips of each line.",
		Tables: tasks.Reading(tasks.ByOps{
			"flips perft": "spots",
			"playout":     "nthInRow spots",
			"solve":       "spots visible",
		}, bitboard.TableBytes),
		Kit: portable,
	}, {
		Name: "bitboard-avx2", Family: suite.Bitboard, Source: "bitboard/othello/internal/asm/lines.go",
		About:  "The same words in assembly, with a position's four lines in one vector.",
		Tables: tasks.Reading(vectorTables, bitboard.TableBytes),
		Kit:    avx2, Assembly: true, Unavailable: !bitboard.HasAVX2(), Preferred: true,
		Variations: []suite.Variation{{
			Ops: []string{"perft"}, Source: "bitboard/othello/internal/asm/batch.go",
			About: "Fills in assembly, on four positions of a ply at once.",
		}},
	}, {
		Name: "bitboard-avx512", Family: suite.Bitboard, Source: "bitboard/othello/internal/asm/lines.go",
		About:  "The same four lines in a vector, with logic of three inputs, masks and a count of leading zeros.",
		Tables: tasks.Reading(vectorTables, bitboard.TableBytes),
		Kit:    avx512, Assembly: true, Unavailable: !bitboard.HasAVX512(), Preferred: true,
		Variations: []suite.Variation{{
			Ops: []string{"perft"}, Source: "bitboard/othello/internal/asm/batch.go",
			About: "Fills in assembly, on eight positions of a ply at once.",
		}},
	}}
}

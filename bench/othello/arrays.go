package othello

import (
	array "github.com/boardbench/boardbench/array/othello"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

func arrays() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/othello/moves.go",
		About:  "Walks the eight directions from each empty square.",
		Tables: tasks.Reading(tasks.ByOps{"flips moves perft play playout solve": "steps"}, array.TableBytes),
		Kit: KitOf(array.NewSolver, Loops[array.Board]{
			Moves: func(in []array.Board, lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, (*array.Board).Moves)
			},
			Flips: func(in []Turn[array.Board], lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, func(t *Turn[array.Board], dst []othello.Square) []othello.Square { return t.Board.Flips(t.Move, dst) })
			},
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/othello/tuned.go",
		About: "Keeps a base-3 counter for each line, which indexes tables of flips; the solver lists the empty squares.",
		Tables: tasks.Reading(tasks.ByOps{
			"flips":         "changes digitsOf outcomes placesOf",
			"moves":         "rowMoves",
			"perft playout": "changes digitsOf outcomes placesOf rowMoves",
			"solve":         "changes digitsOf effects mirrors outcomes placesOf replyWeights rowMoves slots squares",
		}, array.TableBytes),
		Kit: KitOf(array.NewTunedSolver, Loops[array.Tuned]{
			Moves: func(in []array.Tuned, lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, (*array.Tuned).Moves)
			},
			Flips: func(in []Turn[array.Tuned], lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, func(t *Turn[array.Tuned], dst []othello.Square) []othello.Square { return t.Board.Flips(t.Move, dst) })
			},
		}),
	}, {
		Name: "array-avx512", Family: suite.Array, Source: "array/othello/internal/asm/board.go",
		About:  "All 64 bytes in one register. A shuffle lays out eight lines, and a carry follows each run of discs.",
		Tables: tasks.Reading(tasks.ByOps{"flips moves perft playout solve": "shuffles"}, array.TableBytes),
		Kit: KitOf(array.NewAVX512Solver, Loops[array.AVX512Board]{
			Moves: func(in []array.AVX512Board, lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, (*array.AVX512Board).Moves)
			},
			Flips: func(in []Turn[array.AVX512Board], lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, func(t *Turn[array.AVX512Board], dst []othello.Square) []othello.Square {
					return t.Board.Flips(t.Move, dst)
				})
			},
		}),
		Assembly: true, Unavailable: !array.HasAVX512(),
	}}
}

package othello

import (
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

func bitboards() []impl {
	return []impl{{
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/othello/moves.go",
		About: "A word a side; fills find the moves of all the squares at once.",
		Kit: KitOf(bitboard.NewSolver, Loops[bitboard.Board]{
			Moves: func(in []bitboard.Board, lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, (*bitboard.Board).Moves)
			},
			Flips: func(in []Turn[bitboard.Board], lists []othello.Square, ends []int) []othello.Square {
				return suite.EachList(in, lists, ends, func(t *Turn[bitboard.Board], dst []othello.Square) []othello.Square {
					return t.Board.Flips(t.Move, dst)
				})
			},
		}),
	}}
}

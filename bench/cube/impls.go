package cube

import (
	array "github.com/boardbench/boardbench/array/cube"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/cube/board.go",
		About: "A byte a cell; loops over a table of lines.",
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Moves each cell by a table.", Source: "array/cube/board.go"},
			{Ops: []string{"perft"}, About: "Keeps a flag for each player's winning cells, and a count of them.", Source: "array/cube/perft.go"},
			{Ops: []string{"solve"}, About: "Finds a move's threats on the lines through it.", Source: "array/cube/solver.go"},
		},
		Kit: KitOf(Loops[array.Board]{
			Win: func(in []array.Board, out []cube.Player) { suite.Each(in, out, (*array.Board).Winner) },
			Transform: func(in, out []array.Board, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *array.Board) { *image = *b; image.Transform(t) })
			},
			Playout: func(in []Order, out []int) {
				suite.Each(in, out, func(order *Order) int { return new(array.Board).Playout(order) })
			},
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/cube/tuned.go",
		About: "The same bytes, with all 49 lines written out and no branch.",
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Has every move written out.", Source: "array/cube/tuned.go"},
			{Ops: []string{"playout"}, About: "Counts each player's marks in every line, eight lines to an addition.", Source: "array/cube/tuned.go"},
		},
		Skips: []suite.Exception{{Ops: []string{"perft", "solve"}, Reason: "Its code for them is the plain array's."}},
		Kit: KitOf(Loops[array.Tuned]{
			Win: func(in []array.Tuned, out []cube.Player) { suite.Each(in, out, (*array.Tuned).Winner) },
			Transform: func(in, out []array.Tuned, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *array.Tuned) { *image = *b; image.Transform(t) })
			},
			Playout: func(in []Order, out []int) {
				suite.Each(in, out, func(order *Order) int { return new(array.Tuned).Playout(order) })
			},
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/cube/board.go",
		About: "A 32-bit word a player; each layer looks up the lines that it leaves possible.",
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Exchanges groups of bits, for both players at once.", Source: "bitboard/cube/board.go"},
			{Ops: []string{"perft"}, About: "Keeps each player's winning cells as a set, so that they drop out at once.", Source: "bitboard/cube/perft.go"},
			{Ops: []string{"solve"}, About: "Looks a move's threats up as a set.", Source: "bitboard/cube/solver.go"},
		},
		Kit: KitOf(Loops[bitboard.Board]{
			Win: func(in []bitboard.Board, out []cube.Player) { suite.Each(in, out, (*bitboard.Board).Winner) },
			Transform: func(in, out []bitboard.Board, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *bitboard.Board) { *image = *b; image.Transform(t) })
			},
			Playout: func(in []Order, out []int) {
				suite.Each(in, out, func(order *Order) int { return new(bitboard.Board).Playout(order) })
			},
		}),
	}}
}

package cube

import (
	array "github.com/boardbench/boardbench/array/cube"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/cube/board.go",
		About:  "A byte a cell; loops over a table of lines.",
		Tables: tasks.Reading(tasks.ByOps{"perft playout solve": "pairsWith", "transform": "destinations", "win": "lines"}, array.TableBytes),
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
		Name: "array-tuned", Family: suite.Array, Source: "array/cube/ring.go",
		About:  "Keeps each layer's outer cells in a ring of eight bytes; rotations and ANDs of the rings cover all 49 lines.",
		Tables: tasks.Reading(tasks.ByOps{"perft": "places thirds", "playout": "linesThrough", "solve": "forks places thirds"}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Rotates or reverses each layer's ring of eight bytes.", Source: "array/cube/ring.go"},
			{Ops: []string{"perft"}, About: "Keeps lists of the marks and the empty cells, and a flag for each winning cell.", Source: "array/cube/ring_perft.go"},
			{Ops: []string{"playout"}, About: "Counts each player's marks in every line, sixteen lines to an addition.", Source: "array/cube/ring_playout.go"},
			{Ops: []string{"solve"}, About: "Keeps lists of the marks, and looks up the third cell of a line and the forks of a pair.", Source: "array/cube/ring_solver.go"},
		},
		Kit: KitOf(Loops[array.Ring]{
			Win: func(in []array.Ring, out []cube.Player) { suite.Each(in, out, (*array.Ring).Winner) },
			Transform: func(in, out []array.Ring, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *array.Ring) { *image = *b; image.Transform(t) })
			},
			Playout: func(in []Order, out []int) {
				suite.Each(in, out, func(order *Order) int { return new(array.Ring).Playout(order) })
			},
		}),
	}, {
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/cube/plain.go",
		About: "A 32-bit word a player; loops over a mask for each line.",
		Tables: tasks.Reading(tasks.ByOps{
			"perft playout solve": "pairsWith",
			"transform":           "destinations",
			"win":                 "lines",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Moves each mark by a table.", Source: "bitboard/cube/plain.go"},
			{
				Ops: []string{"perft"}, Source: "bitboard/cube/plain_perft.go",
				About: "Keeps each player's winning cells as a set.",
			},
			{
				Ops: []string{"solve"}, Source: "bitboard/cube/plain_solver.go",
				About: "Finds a move's threats on the lines through it.",
			},
		},
		Kit: KitOf(Loops[bitboard.Plain]{
			Win: func(in []bitboard.Plain, out []cube.Player) { suite.Each(in, out, (*bitboard.Plain).Winner) },
			Transform: func(in, out []bitboard.Plain, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *bitboard.Plain) { *image = *b; image.Transform(t) })
			},
			Playout: func(in []Order, out []int) {
				suite.Each(in, out, func(order *Order) int { return new(bitboard.Plain).Playout(order) })
			},
		}),
	}, {
		Name: "bitboard-ring", Family: suite.Bitboard, Source: "bitboard/cube/ring.go",
		About:  "A byte for each place round the layers, so that rotating one word turns the cube.",
		Tables: suite.NoTables,
		Skips:  []suite.Exception{{Ops: []string{"perft", "playout", "solve"}, Reason: "Its code for them is that of bitboard."}},
		Kit: KitOf(Loops[bitboard.Ring]{
			Win: func(in []bitboard.Ring, out []cube.Player) { suite.Each(in, out, (*bitboard.Ring).Winner) },
			Transform: func(in, out []bitboard.Ring, t cube.Transformation) {
				suite.EachInto(in, out, func(b, image *bitboard.Ring) { *image = *b; image.Transform(t) })
			},
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/cube/board.go",
		About: "A 32-bit word a player; each layer looks up the lines that it leaves possible.",
		Tables: tasks.Reading(tasks.ByOps{
			"perft":   "thirds",
			"playout": "linesThrough",
			"solve":   "cellsOfLine covers linesThrough thirds",
			"win":     "possible",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"transform"}, About: "Exchanges groups of bits, for both players at once.", Source: "bitboard/cube/board.go"},
			{Ops: []string{"perft"}, About: "Keeps each player's winning cells as a set, so that they drop out at once.", Source: "bitboard/cube/perft.go"},
			{Ops: []string{"playout"}, About: "Keeps the sets of lines in which each player has one mark and two.", Source: "bitboard/cube/playout.go"},
			{
				Ops: []string{"solve"}, Source: "bitboard/cube/solver.go",
				About: "Keeps the set of lines that each player has touched.",
			},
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

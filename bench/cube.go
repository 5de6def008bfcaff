package bench

import (
	"math/rand/v2"

	array "github.com/boardbench/boardbench/array/cube"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
)

func cubeGame() Game {
	return Game{
		Name: "cube", Title: "3x3x3 tic-tac-toe",
		Workloads: []Workload{cubeWin(), cubeTransform("rotate", cube.Rotate), cubeTransform("reflect", cube.Reflect), cubePerft(), cubePlayout(), cubeSolve()},
		techniques: map[string]Technique{
			"array":                 {"A byte a cell; loops over a table of lines.", "array/cube/board.go"},
			"array-tuned":           {"The same bytes, with all 49 lines written out and no branch.", "array/cube/tuned.go"},
			"bitboard":              {"A 32-bit word a player; each layer looks up the lines that it leaves possible.", "bitboard/cube/board.go"},
			"transform/array":       {"Moves each cell by a table.", "array/cube/board.go"},
			"transform/array-tuned": {"Has every move written out.", "array/cube/tuned.go"},
			"transform/bitboard":    {"Exchanges groups of bits, for both players at once.", "bitboard/cube/board.go"},
			"perft/array":           {"Keeps a flag for each player's winning cells, and a count of them.", "array/cube/perft.go"},
			"perft/bitboard":        {"Keeps each player's winning cells as a set, so that they drop out at once.", "bitboard/cube/perft.go"},
			"playout/array-tuned":   {"Counts each player's marks in every line, eight lines to an addition.", "array/cube/tuned.go"},
			"solve/array":           {"Finds a move's threats on the lines through it.", "array/cube/solver.go"},
			"solve/bitboard":        {"Looks a move's threats up as a set.", "bitboard/cube/solver.go"},
		},
	}
}

type cubeOrder = [cube.Cells]uint8

var cubeOrders = newCorpus(func(random *rand.Rand) []cubeOrder {
	orders := make([]cubeOrder, corpusSize)
	for i := range orders {
		for j, cell := range random.Perm(cube.Cells) {
			orders[i][j] = uint8(cell)
		}
	}
	return orders
})

// cubeGames are all the positions of random games, their ends included.
var cubeGames = newCorpus(func(*rand.Rand) (games [][]uint8) {
	for i := 0; len(games) < corpusSize; i++ {
		order := &cubeOrders()[i]
		for plies := range new(bitboard.Board).Playout(order) {
			games = append(games, order[:plies+1])
		}
	}
	return games[:corpusSize]
})

func cubesOn[Board any, P interface {
	*Board
	cube.Board
}](games corpus[[]uint8]) corpus[Board] {
	return convert(games, func(board *Board, cells []uint8) {
		for _, cell := range cells {
			P(board).Play(int(cell))
		}
	})
}

var (
	cubeArrays    = cubesOn[array.Board](cubeGames)
	cubeTuned     = cubesOn[array.Tuned](cubeGames)
	cubeBitboards = cubesOn[bitboard.Board](cubeGames)
)

func cubeWin() Workload {
	return Workload{
		Op: "win", Unit: "boards", Headline: true, Article: [2]string{"array", "bitboard"},
		About: "Looks for a winner on all 49 lines, in positions from random play.",
		Variants: []Variant{
			pass("array", cubeArrays, number, func(in []array.Board, out []cube.Player) { each(in, out, (*array.Board).Winner) }),
			pass("array-tuned", cubeTuned, number, func(in []array.Tuned, out []cube.Player) { each(in, out, (*array.Tuned).Winner) }),
			pass("bitboard", cubeBitboards, number, func(in []bitboard.Board, out []cube.Player) { each(in, out, (*bitboard.Board).Winner) }),
		},
	}
}

func cubeTransform(name string, t cube.Transformation) Workload {
	digest := func(grid cube.Grid) uint64 { return numbers(grid[:]) }
	return Workload{
		Op: "transform", Params: "by=" + name, Unit: "boards", Article: [2]string{"array", "bitboard"},
		About: "Makes a board's image under a quarter turn or a reflection.",
		Variants: []Variant{
			pass("array", cubeArrays, func(b *array.Board) uint64 { return digest(b.Grid()) }, func(in, out []array.Board) {
				eachInto(in, out, func(b, image *array.Board) { *image = *b; image.Transform(t) })
			}),
			pass("array-tuned", cubeTuned, func(b *array.Tuned) uint64 { return digest(b.Grid()) }, func(in, out []array.Tuned) {
				eachInto(in, out, func(b, image *array.Tuned) { *image = *b; image.Transform(t) })
			}),
			pass("bitboard", cubeBitboards, func(b *bitboard.Board) uint64 { return digest(b.Grid()) }, func(in, out []bitboard.Board) {
				eachInto(in, out, func(b, image *bitboard.Board) { *image = *b; image.Transform(t) })
			}),
		},
	}
}

func cubePerft() Workload {
	perft := func(impl string, board cube.Board) Variant {
		return counting(impl, func() func() uint64 { return func() uint64 { return board.Perft(6) } })
	}
	return Workload{
		Op: "perft", Params: "depth=6", Unit: "nodes", About: "Counts the sequences of moves from the empty board; both sides count the last two plies from the number of winning cells.",
		Variants: []Variant{perft("array", new(array.Board)), perft("bitboard", new(bitboard.Board))},
	}
}

func cubePlayout() Workload {
	return Workload{
		Op: "playout", Unit: "plays", About: "Plays random games to their end. The order of the moves is drawn outside the timer.",
		Variants: []Variant{
			pass("array", cubeOrders, number, func(in []cubeOrder, out []int) {
				each(in, out, func(order *cubeOrder) int { return new(array.Board).Playout(order) })
			}),
			pass("array-tuned", cubeOrders, number, func(in []cubeOrder, out []int) {
				each(in, out, func(order *cubeOrder) int { return new(array.Tuned).Playout(order) })
			}),
			pass("bitboard", cubeOrders, number, func(in []cubeOrder, out []int) {
				each(in, out, func(order *cubeOrder) int { return new(bitboard.Board).Playout(order) })
			}),
		},
	}
}

func cubeSolve() Workload {
	openings := func() [][]uint8 {
		var openings [][]uint8
		for i := range 512 {
			openings = append(openings, cubeOrders()[i][:1+i%4])
		}
		return openings
	}
	solution := func(plies int, nodes uint64) uint64 { return nodes<<8 | uint64(plies) }
	return Workload{
		Op: "solve", Unit: "positions", About: "Solves 512 random openings of one to four moves exactly. Both sides visit the same nodes.",
		Variants: []Variant{
			pass("array", cubesOn[array.Board](openings), number, func(in []array.Board, out []uint64) {
				each(in, out, func(b *array.Board) uint64 { return solution(b.Solve()) })
			}),
			pass("bitboard", cubesOn[bitboard.Board](openings), number, func(in []bitboard.Board, out []uint64) {
				each(in, out, func(b *bitboard.Board) uint64 { return solution(b.Solve()) })
			}),
		},
	}
}

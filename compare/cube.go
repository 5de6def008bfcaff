package compare

import (
	array "github.com/boardbench/boardbench/array/cube"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
)

// Cube returns the implementations of 3x3x3 tic-tac-toe.
func Cube() []Impl[func() cube.Board] {
	return []Impl[func() cube.Board]{
		{"array", func() cube.Board { return new(array.Board) }},
		{"array-tuned", func() cube.Board { return new(array.Tuned) }},
		{"bitboard", func() cube.Board { return new(bitboard.Board) }},
	}
}

func checkCube(source Source, impls []Impl[func() cube.Board]) error {
	p := newPanel(impls, func(newBoard func() cube.Board) cube.Board { return newBoard() })
	var order [cube.Cells]uint8
	for i := range order {
		j := i - source.IntN(i+1)
		order[i] = order[j]
		order[j] = uint8(i)
	}
	var grid cube.Grid
	for agree(p, "the winner", cube.Board.Winner) == cube.Nobody && p.err == nil {
		agree(p, "perft 1 to 5, the playout and the solution", func(b cube.Board) []any {
			plies, nodes := b.Solve()
			return []any{b.Perft(1), b.Perft(2), b.Perft(3), b.Perft(4), b.Perft(5), b.Playout(&order), plies, nodes}
		})
		cell, t := source.IntN(cube.Cells), cube.Transformation(source.IntN(3))
		for grid[cell] != cube.Nobody {
			cell = (cell + 1) % cube.Cells
		}
		after := agree(p, "a move and a transformation", func(b cube.Board) cube.Grid {
			b.Play(cell)
			b.Transform(t)
			return b.Grid()
		})
		if p.err == nil {
			grid = after
		}
	}
	return p.failure(grid)
}

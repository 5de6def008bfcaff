package cube

import (
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	p := suite.NewPanel(impls, func(k Kit) cube.Board { return k.New() })
	var order [cube.Cells]uint8
	for i := range order {
		j := i - source.IntN(i+1)
		order[i] = order[j]
		order[j] = uint8(i)
	}
	var grid cube.Grid
	for suite.Agree(p, "the winner", cube.Board.Winner) == cube.Nobody && p.Agrees() {
		suite.Agree(p, "perft 1 to 5, the playout and the solution", func(b cube.Board) []any {
			plies, nodes := b.Solve()
			return []any{b.Perft(1), b.Perft(2), b.Perft(3), b.Perft(4), b.Perft(5), b.Playout(&order), plies, nodes}
		})
		cell, t := source.IntN(cube.Cells), cube.Transformation(source.IntN(3))
		for grid[cell] != cube.Nobody {
			cell = (cell + 1) % cube.Cells
		}
		after := suite.Agree(p, "a move and a transformation", func(b cube.Board) cube.Grid {
			b.Play(cell)
			b.Transform(t)
			return b.Grid()
		})
		if p.Agrees() {
			grid = after
		}
	}
	return p.Failure(grid)
}

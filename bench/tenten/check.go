package tenten

import (
	"cmp"
	"fmt"

	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

func planners(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.Planner != nil })
}

func checkOptions(impls []impl, grid tenten.Grid, tile tenten.Tile) error {
	p := suite.NewPanel(planners(impls), func(k Kit) tenten.Planner { return k.Planner() })
	suite.Agree(p, "the options for "+tile.String(), func(b tenten.Planner) []tenten.Option {
		b.Load(grid)
		return b.Options(tile, nil)
	})
	return p.Failure(grid)
}

func check(source suite.Source, impls []impl) error {
	grid := randomGrid(source)
	p := suite.NewPanel(impls, func(k Kit) tenten.Board {
		board := k.New()
		board.Load(grid)
		return board
	})
	for range 1 + source.IntN(30) {
		tile := tenten.Tile(source.IntN(tenten.Tiles))
		// A list may be written in place if there is room, and must leave what precedes it.
		kept, room := source.IntN(3), source.IntN(600)
		placements := suite.Agree(p, "the placements of "+tile.String(), func(b tenten.Board) []uint8 {
			return b.Placements(tile, make([]uint8, kept, kept+room))
		})
		if len(placements) == kept || !p.Agrees() {
			continue
		}
		at := int(suite.Pick(source, placements[kept:]))
		move := fmt.Sprintf("%s at cell %d", tile, at)
		suite.Agree(p, "the points for "+move, func(b tenten.Board) int { return b.Place(tile, at) })
		if after := suite.Agree(p, "the board after "+move, tenten.Board.Grid); p.Agrees() {
			grid = after
		}
	}

	seed, draw := uint64(source.IntN(1<<30)), tenten.Draw(source.IntN(2))
	suite.Agree(p, fmt.Sprintf("the playout with seed %d", seed), func(b tenten.Board) []any {
		return []any{b.Playout(tenten.NewDealer(seed, draw)), b.Grid()}
	})
	return cmp.Or(p.Failure(grid), checkOptions(impls, grid, tenten.Tile(source.IntN(tenten.Tiles))))
}

// randomGrid scatters cells and lays nearly full lines, since uniform
// boards almost never clear several lines at once.
func randomGrid(source suite.Source) (grid tenten.Grid) {
	const size = tenten.Size
	for range source.IntN(80) {
		grid[source.IntN(tenten.Cells)] = true
	}
	top, left := source.IntN(size), source.IntN(size)
	bottom, right := top+source.IntN(4), left+source.IntN(4)
	for cell := range grid {
		row, column := cell/size, cell%size
		inRows, inColumns := top <= row && row < bottom, left <= column && column < right
		if inRows || inColumns {
			grid[cell] = inRows != inColumns && source.IntN(40) > 0
		}
	}
	for i := range size {
		fullRow, fullColumn := true, true
		for j := range size {
			fullRow = fullRow && grid[i*size+j]
			fullColumn = fullColumn && grid[j*size+i]
		}
		if fullRow {
			grid[i*size+source.IntN(size)] = false
		}
		if fullColumn {
			grid[source.IntN(size)*size+i] = false
		}
	}
	return grid
}

package compare

import (
	"cmp"
	"fmt"

	array "github.com/boardbench/boardbench/array/tenten"
	bitboard "github.com/boardbench/boardbench/bitboard/tenten"
	"github.com/boardbench/boardbench/game/tenten"
)

// Tenten returns the implementations of 1010!.
func Tenten() []Impl[func() tenten.Board] {
	return []Impl[func() tenten.Board]{
		{"array", func() tenten.Board { return new(array.Board) }},
		{"array-tuned", func() tenten.Board { return new(array.Tuned) }},
		{"bitboard-shift", func() tenten.Board { return new(bitboard.Shift) }},
		{"bitboard", func() tenten.Board { return new(bitboard.Board) }},
	}
}

// TentenPlanners returns the implementations that a player can think on.
func TentenPlanners() []Impl[func() tenten.Planner] {
	return []Impl[func() tenten.Planner]{
		{"array", func() tenten.Planner { return new(array.Board) }},
		{"array-tuned", func() tenten.Planner { return new(array.Tuned) }},
		{"bitboard", func() tenten.Planner { return new(bitboard.Board) }},
	}
}

func checkTentenOptions(grid tenten.Grid, tile tenten.Tile) error {
	p := newPanel(TentenPlanners(), func(newBoard func() tenten.Planner) tenten.Planner { return newBoard() })
	agree(p, "the options for "+tile.String(), func(b tenten.Planner) []tenten.Option {
		b.Load(grid)
		return b.Options(tile, nil)
	})
	return p.failure(grid)
}

func checkTenten(source Source, impls []Impl[func() tenten.Board]) error {
	grid := randomTentenGrid(source)
	p := newPanel(impls, func(newBoard func() tenten.Board) tenten.Board {
		board := newBoard()
		board.Load(grid)
		return board
	})
	for range 1 + source.IntN(30) {
		tile := tenten.Tile(source.IntN(tenten.Tiles))
		placements := agree(p, "the placements of "+tile.String(), func(b tenten.Board) []uint8 {
			return b.Placements(tile, []uint8{})
		})
		if len(placements) == 0 || p.err != nil {
			continue
		}
		at := int(pick(source, placements))
		move := fmt.Sprintf("%s at cell %d", tile, at)
		agree(p, "the points for "+move, func(b tenten.Board) int { return b.Place(tile, at) })
		if after := agree(p, "the board after "+move, tenten.Board.Grid); p.err == nil {
			grid = after
		}
	}

	seed, draw := uint64(source.IntN(1<<30)), tenten.Draw(source.IntN(2))
	agree(p, fmt.Sprintf("the playout with seed %d", seed), func(b tenten.Board) []any {
		return []any{b.Playout(tenten.NewDealer(seed, draw)), b.Grid()}
	})
	return cmp.Or(p.failure(grid), checkTentenOptions(grid, tenten.Tile(source.IntN(tenten.Tiles))))
}

// randomTentenGrid scatters cells and lays nearly full lines, since uniform
// boards almost never clear several lines at once.
func randomTentenGrid(source Source) (grid tenten.Grid) {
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

package cube

import (
	"slices"
	"sync"

	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
)

const (
	openingMoves = 3 // after more, a fork nearly always decides the game at once
	leastNodes   = 50
)

// openings are all the positions of the first few moves that take some searching, each once. The game is
// too small for a sample, and so needs no seed.
//
// Mirror images are kept. The solver tries the cells in the order of their numbers, so an image has a tree
// of its own. Without them, one first move would take much of the time, and the rest would be few enough
// for the branch predictor to learn.
var openings = sync.OnceValue(func() (openings [][]uint8) {
	seen := map[bitboard.Board]bool{}
	var visit func(cells []uint8)
	visit = func(cells []uint8) {
		var board bitboard.Board
		play(&board, cells)
		if seen[board] {
			return
		}
		seen[board] = true
		if _, nodes := board.Solve(); nodes >= leastNodes {
			openings = append(openings, slices.Clone(cells))
		}
		for cell := range uint8(cube.Cells) {
			if len(cells) < openingMoves && !slices.Contains(cells, cell) {
				visit(append(cells, cell))
			}
		}
	}
	visit(nil)
	return openings
})

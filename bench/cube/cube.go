// Package cube declares 3x3x3 tic-tac-toe: its implementations, check and workloads.
package cube

import (
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "cube", Title: "3x3x3 tic-tac-toe", Impls: impls(), Workloads: workloads(), Check: check,
		Board: func(k Kit) any { return k.New() },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructor and timed loops. [KitOf] makes one.
type Kit struct {
	New func() cube.Board

	win, playout suite.Setup
	transform    func(cube.Transformation) suite.Setup
}

// Order is the order in which a playout takes the cells.
type Order = [cube.Cells]uint8

// Loops are the timed loops of one type of board. See [suite.Each].
type Loops[Board any] struct {
	Win       func(boards []Board, winners []cube.Player)
	Transform func(boards, images []Board, t cube.Transformation)
	// Playout plays each order on an empty board.
	Playout func(orders []Order, plies []int)
}

// KitOf takes the constructor from the type of the loops, so that what is timed is
// what is checked.
func KitOf[Board any, P interface {
	*Board
	cube.Board
}](loops Loops[Board]) Kit {
	boards := suite.Convert(positions, func(board *Board, cells []uint8) { play(P(board), cells) })
	return Kit{
		New:     func() cube.Board { return P(new(Board)) },
		win:     suite.Pass(boards, suite.Number, loops.Win),
		playout: suite.Pass(orders, suite.Number, loops.Playout),
		transform: func(t cube.Transformation) suite.Setup {
			if loops.Transform == nil {
				return nil
			}
			digest := func(b *Board) uint64 {
				grid := P(b).Grid()
				return suite.MixAll(grid[:])
			}
			return suite.Pass(boards, digest, func(in, out []Board) { loops.Transform(in, out, t) })
		},
	}
}

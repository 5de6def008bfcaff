// Package tomek declares Tic-Tac-Toe-Tomek: its implementations, check and workloads.
package tomek

import (
	"slices"

	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "tomek", Title: "Tic-Tac-Toe-Tomek", Impls: impls(), Workloads: workloads(), Check: check, Evidence: evidence,
		Board: func(k Kit) any { return k.New() },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructor and timed loops. [KitOf] makes one.
type Kit struct {
	New func() tomek.Board

	judge     func(copies int) suite.Setup
	diagonals suite.Setup
}

// Loops are the timed loops of one type of board. See [suite.Each].
type Loops[Board any] struct {
	Judge     func(boards []Board, outcomes []tomek.Outcome)
	Diagonals func(boards []Board, xHasOne []bool)
}

// KitOf takes the constructor from the type of the loops, so that what is timed is
// what is checked.
func KitOf[Board any, P interface {
	*Board
	tomek.Board
}](loops Loops[Board]) Kit {
	loaded := suite.Convert(boards, func(board *Board, cells tomek.Cells) { P(board).Load(&cells) })
	return Kit{
		New: func() tomek.Board { return P(new(Board)) },
		judge: func(copies int) suite.Setup {
			return suite.Pass(func() []Board { return slices.Repeat(loaded(), copies) }, suite.Number, loops.Judge)
		},
		diagonals: suite.Pass(loaded, suite.Truth, loops.Diagonals),
	}
}

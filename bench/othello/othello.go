// Package othello declares Othello: its implementations, check and workloads.
package othello

import (
	"slices"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "othello", Title: "Othello", Impls: impls(), Workloads: append(workloads(), portedWorkload()),
		Check: check,
		Board: func(k Kit) any { return k.New() },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

func impls() []impl { return slices.Concat(arrays(), bitboards()) }

// Kit is an implementation's constructors and timed loops. [KitOf] makes one.
type Kit struct {
	New func() othello.Board
	// Solver has a table of 1<<tableBits entries, and visits the same nodes as the array's.
	Solver func(tableBits int) othello.Solver
	// OwnSolver, unless nil, is a faster one that visits other nodes, with a table of as many bytes.
	OwnSolver func(tableBits int) othello.Solver

	moves, flips suite.Setup
}

// Turn is a board and a legal move on it.
type Turn[Board any] struct {
	Board Board
	Move  othello.Square
}

// Loops are the timed loops of one type of board. See [suite.EachList].
type Loops[Board any] struct {
	Moves func(boards []Board, lists []othello.Square, ends []int) []othello.Square
	Flips func(turns []Turn[Board], lists []othello.Square, ends []int) []othello.Square
}

// KitOf takes the constructor from the type of the loops, so that what is timed is
// what is checked.
func KitOf[Board any, P interface {
	*Board
	othello.Board
}](solver func(tableBits int) othello.Solver, loops Loops[Board]) Kit {
	return Kit{
		New: func() othello.Board { return P(new(Board)) }, Solver: solver,
		moves: suite.Listing(suite.Convert(turns, func(board *Board, t Turn[othello.Position]) { P(board).Load(t.Board) }), loops.Moves),
		flips: suite.Listing(suite.Convert(turns, func(own *Turn[Board], t Turn[othello.Position]) {
			P(&own.Board).Load(t.Board)
			own.Move = t.Move
		}), loops.Flips),
	}
}

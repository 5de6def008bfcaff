// Package gomoku declares Gomoku: its implementations, check and workloads.
package gomoku

import (
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "gomoku", Title: "Gomoku", Impls: impls(), Workloads: workloads(), Check: check, Evidence: evidence,
		Board: func(k Kit) any { return k.local(gomoku.StandardSize) },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructors and timed loops. [KitOf] makes one. A
// constructor returns nil for a size that it does not take.
type Kit struct {
	New        func(size int) gomoku.Board      // nil if it looks only around the last move
	Searchable func(size int) gomoku.Searchable // nil if it cannot be searched

	local          func(size int) gomoku.Local
	scan, lastMove trial
}

// Stone is one move of a game.
type Stone struct {
	Point   gomoku.Point
	Side    gomoku.Side
	IsFirst bool
}

// Loops are the constructor and the timed loops of one type of board. A loop places
// each stone on the board that [For] returns, and then counts. See [suite.Each].
type Loops[Board any] struct {
	New            func(size int) *Board
	Searchable     func(size int) gomoku.Searchable
	Scan, LastMove func(board, empty *Board, stones []Stone, counts []gomoku.Counts)
}

// For returns the board, emptied if the stone starts a game.
func For[Board any](s *Stone, board, empty *Board) *Board {
	if s.IsFirst {
		*board = *empty
	}
	return board
}

// KitOf ties the constructors to the type of the loops, so that what is timed is
// what is checked.
func KitOf[Board any, P interface {
	*Board
	gomoku.Local
}](loops Loops[Board]) Kit {
	kit := Kit{Searchable: loops.Searchable, scan: replaying(loops.New, loops.Scan), lastMove: replaying(loops.New, loops.LastMove)}
	kit.local = func(size int) gomoku.Local {
		if board := loops.New(size); board != nil {
			return P(board)
		}
		return nil
	}
	if _, isWhole := any(P(nil)).(gomoku.Board); isWhole {
		kit.New = func(size int) gomoku.Board {
			board, _ := kit.local(size).(gomoku.Board)
			return board
		}
	}
	return kit
}

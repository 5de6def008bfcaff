// Package connect4 declares Connect Four: its implementations, check and workloads.
package connect4

import (
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "connect4", Title: "Connect Four", Impls: impls(), Workloads: append(workloads(), portedWorkload()),
		Check: check, Evidence: evidence,
		Board: func(k Kit) any { return k.Board() },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructors and timed loops. [KitOf] makes one, unless
// the implementation is a solver alone.
type Kit struct {
	Board  func() connect4.Board
	Rules  func(connect4.Size) connect4.Rules
	Tree   func(connect4.TreeOptions) connect4.Tree
	Solver func(tableBits int) connect4.Solver // nil if it has none
	// OwnSearch is set if the solver does not visit the same nodes as the array's.
	OwnSearch bool

	win, mirror suite.Setup
	hash        func(connect4.Hash) suite.Setup
	lookup      func(connect4.Tree) suite.Task
	sizes       map[connect4.Size]sizedKit
}

// Mirrored is a board's mirror image, and whether it is the same as the board.
type Mirrored[Board any] struct {
	Image     Board
	Symmetric bool
}

// Loops are the timed loops of one type of board, and the constructors that go with
// it. See [suite.Each].
type Loops[Board any] struct {
	Rules  func(connect4.Size) connect4.Rules
	Tree   func(connect4.TreeOptions) connect4.Tree
	Solver func(tableBits int) connect4.Solver

	Win    func(boards []Board, outcomes []connect4.Outcome)
	Mirror func(boards []Board, images []Mirrored[Board])
	// Hash gives each board's first hash times 2^32, plus its second.
	Hash func(boards []Board, hashes []uint64, hash connect4.Hash)
}

type pointerTo[Board any] interface {
	*Board
	connect4.Board
}

// KitOf takes the board's constructor from the type of the loops, so that what is
// timed is what is checked.
func KitOf[Board any, P pointerTo[Board]](loops Loops[Board]) Kit {
	load := func(board *Board, columns []uint8) { replay(P(board), columns) }
	boards := suite.Convert(positions, load)
	return Kit{
		Board: func() connect4.Board { return P(new(Board)) }, Rules: loops.Rules, Tree: loops.Tree, Solver: loops.Solver,
		win: suite.Pass(boards, suite.Number, loops.Win),
		mirror: suite.Pass(boards, func(m *Mirrored[Board]) uint64 {
			return 2*uint64(P(&m.Image).Key()) + suite.Truth(&m.Symmetric)
		}, loops.Mirror),
		hash: func(hash connect4.Hash) suite.Setup {
			if loops.Hash == nil {
				return nil
			}
			return suite.Pass(boards, suite.Number, func(in []Board, out []uint64) { loops.Hash(in, out, hash) })
		},
		lookup: func(tree connect4.Tree) suite.Task { return lookUp[Board, P](tree, suite.Convert(sought, load)()) },
	}
}

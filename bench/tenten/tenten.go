// Package tenten declares the puzzle 1010!: its implementations, check and workloads.
package tenten

import (
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{
		Name: "tenten", Title: "1010!", Impls: impls(), Workloads: workloads(), Check: check, Evidence: evidence,
		Board: func(k Kit) any { return k.New() },
	}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructors and timed loops. [KitOf] makes one.
type Kit struct {
	New     func() tenten.Board
	Planner func() tenten.Planner // nil if the player cannot think on it

	playout, placements, place suite.Setup
}

// Turn is a position from random play, the tile dealt and the place chosen.
type Turn[Board any] struct {
	Board Board
	Tile  tenten.Tile
	At    uint8
}

// Loops are the timed loops of one type of board. See [suite.EachList] and [suite.Each].
type Loops[Board any] struct {
	Placements func(turns []Turn[Board], lists []uint8, ends []int) []uint8
	Place      func(turns []Turn[Board], points []int)
}

type pointerTo[Board any] interface {
	*Board
	tenten.Board
}

// KitOf takes the constructors from the type of the loops, so that what is timed is
// what is checked.
func KitOf[Board any, P pointerTo[Board]](loops Loops[Board]) Kit {
	loaded := suite.Convert(turns, func(to *Turn[Board], from Turn[tenten.Grid]) {
		P(&to.Board).Load(from.Board)
		to.Tile, to.At = from.Tile, from.At
	})
	kit := Kit{
		New:        func() tenten.Board { return P(new(Board)) },
		playout:    func() suite.Task { return playing(P(new(Board))) },
		placements: suite.Listing(loaded, loops.Placements),
		place:      placing[Board, P](loaded, loops.Place),
	}
	if _, plans := any(P(nil)).(tenten.Planner); plans {
		kit.Planner = func() tenten.Planner { return kit.New().(tenten.Planner) }
	}
	return kit
}

// Package life declares Conway's Life: its implementations, check and workloads.
package life

import (
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

// Game returns the declaration.
func Game() suite.Game[Kit] {
	return suite.Game[Kit]{Name: "life", Title: "Life", Impls: impls(), Workloads: append(workloads(), portedWorkload()), Check: check}
}

type (
	impl     = suite.Impl[Kit]
	workload = suite.Workload[Kit]
)

// Kit is an implementation's constructor. One call steps a whole grid, so the
// workloads need no loop on a concrete type.
type Kit struct {
	New  life.NewGrid
	soup soupKit
}

// KitOf adapts a constructor of any type of grid.
func KitOf[Grid life.Grid](construct func(life.Bounds, life.Rule) Grid) Kit {
	return Kit{New: func(bounds life.Bounds, rule life.Rule) life.Grid { return construct(bounds, rule) }}
}

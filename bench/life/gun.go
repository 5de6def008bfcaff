package life

import (
	"sync"

	array "github.com/boardbench/boardbench/array/life"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

const (
	gosperGun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
	gunPeriod = 30 // the generations from one glider to the next
	gunSize   = 1024
	gunShots  = 50 // before the timing starts; the first glider is then still short of the edge
)

var gunBounds = life.Bounds{Width: gunSize, Height: gunSize, Torus: true}

var firingGun = sync.OnceValue(func() *life.Bitmap {
	pattern, err := life.ParsePattern([]byte(gosperGun))
	if err != nil {
		panic(err)
	}
	cells, grid := life.NewBitmap(gunSize, gunSize), array.NewSparse(gunBounds, life.Conway())
	for x, y := range pattern.Cells.Live() {
		cells.Set(gunSize/2+x, gunSize/2+y)
	}
	grid.Load(cells)
	grid.Step(gunShots*gunPeriod, 1)
	return grid.Bitmap()
})

func gun() workload {
	return workload{
		Op: "gun", PublishOnly: true, Activity: "running a glider gun on a 1024x1024 Life grid", Unit: "cells",
		About: "Steps Gosper's gun, and the 50 gliders that it has fired, on a 1024x1024 grid whose edges join. " +
			"An iteration is the gun's period of 30 generations, and counts every cell of the grid, skipped or not.",
		Board: func(k Kit) any { return k.New(gunBounds, life.Conway()) },
		Setup: func(k Kit) suite.Setup {
			return tasks.If(k.New != nil, func() suite.Task {
				grid := k.New(gunBounds, life.Conway())
				grid.Load(firingGun())
				return stepping(grid, gunSize, gunPeriod)
			})
		},
	}
}

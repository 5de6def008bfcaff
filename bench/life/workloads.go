package life

import (
	"fmt"
	"sync"

	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

func workloads() []workload {
	conway, highLife := life.Conway(), life.Rule{Birth: 1<<3 | 1<<6, Survival: 1<<2 | 1<<3}
	headline := step("", 1024, 8, 50, conway)
	headline.Headline = true
	return []workload{
		step("", 64, 1024, 50, conway), step("", 256, 64, 50, conway), headline, step("", 4096, 1, 50, conway),
		step("/density=10", 1024, 8, 10, conway), step("/density=80", 1024, 8, 80, conway), step("/rule=highlife", 1024, 8, 50, highLife),
	}
}

func step(params string, size, generations, percent int, rule life.Rule) workload {
	soup := sync.OnceValue(func() *life.Bitmap { return life.Soup(size, size, percent, 1) })
	return workload{
		Op: "step", Params: fmt.Sprintf("size=%d%s", size, params), Unit: "cells", Article: [2]string{"array", "bitboard-layers"},
		About: "Steps a random soup on a square torus, 50% alive and under Conway's rule unless the name says otherwise. " +
			"An iteration is 1,024, 64, 8 or 1 generations by size, and the soup is restored outside the timer.",
		Setup: func(k Kit) suite.Setup {
			return func() suite.Task {
				grid := k.New(life.Bounds{Width: size, Height: size, Torus: true}, rule)
				grid.Load(soup())
				return stepping(grid, size, generations)
			}
		},
	}
}

func stepping(grid life.Grid, size, generations int) suite.Task {
	restore := grid.Snapshot()
	return suite.Task{
		Reset: func(uint64) { restore() },
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, generations, func(from, to int) { grid.Step(to-from, 1) })
		},
		Items:   func() int64 { return int64(size * size * generations) },
		Metrics: func() map[string]float64 { return map[string]float64{"B/grid": float64(grid.Bytes())} },
		Checksum: func() (sum uint64) {
			cells := grid.Bitmap()
			for y := range size {
				for x := 0; x < size; x += 64 {
					sum = suite.Mix(sum, cells.Word(x, y))
				}
			}
			return sum
		},
	}
}

package life

import (
	"fmt"
	"sync"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

func workloads() []workload {
	conway, highLife := life.Conway(), life.Rule{Birth: 1<<3 | 1<<6, Survival: 1<<2 | 1<<3}
	program := step("", "", 1024, 8, 50, conway)
	program.Role = suite.Program
	largest := step("", "", 4096, 1, 50, conway)
	otherRule := step("/rule=highlife", " under the HighLife rule", 1024, 8, 50, highLife)
	largest.PublishOnly, otherRule.PublishOnly = true, true
	return []workload{
		step("", "", 64, 1024, 50, conway), step("", "", 256, 64, 50, conway), program, largest,
		step("/density=10", " that starts 10% alive", 1024, 8, 10, conway),
		step("/density=80", " that starts 80% alive", 1024, 8, 80, conway),
		otherRule, gun(),
	}
}

func step(params, inWords string, size, generations, percent int, rule life.Rule) workload {
	soup := sync.OnceValue(func() *life.Bitmap { return life.Soup(size, size, percent, tasks.Seed) })
	bounds, cells := life.Bounds{Width: size, Height: size, Torus: true}, 0
	if params == "" {
		cells = size * size
	}
	return workload{
		Cells: cells, Board: func(k Kit) any { return k.New(bounds, rule) },
		Op: "step", Params: fmt.Sprintf("size=%d%s", size, params), Activity: fmt.Sprintf("running Life on a %dx%[1]d grid%s", size, inWords), Unit: "cells", Article: [2]string{"array", "bitboard-layers"},
		About: "Steps random cells on a square grid whose edges join, 50% alive and under Conway's rule unless the name says otherwise. " +
			"An iteration is 1,024, 64, 8 or 1 generations by size, and the cells are restored into the cache, outside the timer. The largest grid then has two untimed generations.",
		Setup: func(k Kit) suite.Setup {
			return tasks.If(k.New != nil, func() suite.Task {
				grid := k.New(bounds, rule)
				grid.Load(soup())
				return stepping(grid, size, generations)
			})
		},
	}
}

// banded is a grid whose generations can be timed in parts.
type banded interface {
	StepInBands(bands int, begin func(band int))
}

func stepping(grid life.Grid, size, generations int) suite.Task {
	restore := grid.Snapshot()
	grid.Step(1, 1) // which takes the page faults of its working space
	var laps suite.Laps
	firstPart := 0
	beginBand := func(band int) {
		if band > 0 {
			laps.Begin(firstPart + band)
		}
	}
	return suite.Task{
		// No step branches on a cell, so the grid need not change between editions.
		Reset: func(edition uint64) {
			// A grid of many megabytes takes two generations to settle in the last cache.
			if restore(); generations == 1 && edition != 0 {
				grid.Step(2, 1)
			}
		},
		Run: func(l suite.Laps) {
			bands := l.Parts() / generations
			inBands, ok := grid.(banded)
			if !ok || bands < 2 {
				suite.Stretches(l, generations, func(from, to int) { grid.Step(to-from, 1) })
				return
			}
			for laps, firstPart = l, 0; firstPart < generations*bands && l.Begin(firstPart); firstPart += bands {
				inBands.StepInBands(bands, beginBand)
			}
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

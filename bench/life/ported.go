package life

import (
	array "github.com/boardbench/boardbench/array/life"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/life"
)

// soupSize makes a row one word, which keeps the ports short.
const soupSize = 64

func portedWorkload() workload {
	const generations = 8
	bounds := life.Bounds{Width: soupSize, Height: soupSize, Torus: true}
	return tasks.Ported[Kit]{
		Positions: soups, Count: generations, Items: generations * soupSize * soupSize,
		Array: KitOf(array.New),
		Load: func(k Kit, cells string) tasks.Job {
			grid := k.New(bounds, life.Conway())
			grid.Load(bitmapOf(cells))
			return tasks.Job{
				Restore: grid.Snapshot(),
				Work:    func() { grid.Step(generations, 1) },
				Result:  func() string { return digitsOf(grid.Bitmap()) },
			}
		},
	}.Workload(workload{
		Op: "soups", Activity: "running Life on 64x64 soups", Unit: "cells",
		About: "Steps 64 grids of random cells, half alive, for eight generations. " +
			"Their edges join. The ports do the same.",
		Board: func(k Kit) any { return k.New(bounds, life.Conway()) },
	})
}

func soups() (grids []string) {
	for i := range uint64(64) {
		grids = append(grids, digitsOf(life.Soup(soupSize, soupSize, 50, tasks.Seed<<32|i)))
	}
	return grids
}

// digitsOf gives a grid's cells in reading order, as 0 and 1.
func digitsOf(grid *life.Bitmap) string {
	digits := make([]byte, soupSize*soupSize)
	for i := range digits {
		digits[i] = '0' + byte(grid.Word(i%soupSize, i/soupSize)&1)
	}
	return string(digits)
}

func bitmapOf(digits string) *life.Bitmap {
	grid := life.NewBitmap(soupSize, soupSize)
	for i, digit := range digits {
		if digit == '1' {
			grid.Set(i%soupSize, i/soupSize)
		}
	}
	return grid
}

package bench

import (
	"fmt"
	"sync"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/life"
)

func lifeGame() Game {
	conway, highLife := life.Conway(), life.Rule{Birth: 1<<3 | 1<<6, Survival: 1<<2 | 1<<3}
	workloads := []Workload{
		lifeStep("", 64, 1024, 50, conway), lifeStep("", 256, 64, 50, conway), lifeStep("", 1024, 8, 50, conway), lifeStep("", 4096, 1, 50, conway),
		lifeStep("/density=10", 1024, 8, 10, conway), lifeStep("/density=80", 1024, 8, 80, conway), lifeStep("/rule=highlife", 1024, 8, 50, highLife),
	}
	workloads[2].Headline = true
	return Game{
		Name: "life", Title: "Life", Workloads: workloads,
		techniques: map[string]Technique{
			"array":           {"A byte a cell: eight additions and a table lookup.", "array/life/step.go"},
			"array-tuned":     {"Still a byte a cell, but added eight at a time in a 64-bit word.", "array/life/tuned.go"},
			"array-avx2":      {"The same additions in assembly, 32 bytes at a time, with byte shuffles for the rule.", "array/life/internal/asm/main.go"},
			"bitboard-layers": {"The article's chained words: eight shifted layers summed into one-hot counts.", "bitboard/life/layers.go"},
			"bitboard":        {"An adder network on 64 cells at once, in a layout where neighbours need no shift.", "bitboard/life/step.go"},
			"bitboard-avx2":   {"The same network in assembly, on 256 cells at once.", "bitboard/life/internal/asm/main.go"},
		},
	}
}

func lifeStep(params string, size, generations, percent int, rule life.Rule) Workload {
	w := Workload{
		Op: "step", Params: fmt.Sprintf("size=%d%s", size, params), Unit: "cells", Article: [2]string{"array", "bitboard-layers"},
		About: "Steps a random soup on a square torus, 50% alive and under Conway's rule unless the name says otherwise. " +
			"An iteration is 1,024, 64, 8 or 1 generations by size, and the soup is restored outside the timer.",
	}
	soup := sync.OnceValue(func() *life.Bitmap { return life.Soup(size, size, percent, 1) })
	for _, impl := range compare.Life() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			grid := impl.New(life.Bounds{Width: size, Height: size, Torus: true}, rule)
			grid.Load(soup())
			return task{
				reset:   grid.Snapshot(),
				run:     func() { grid.Step(generations, 1) },
				items:   func() int64 { return int64(size * size * generations) },
				metrics: func() map[string]float64 { return map[string]float64{"B/grid": float64(grid.Bytes())} },
				checksum: func() (sum uint64) {
					cells := grid.Bitmap()
					for y := range size {
						for x := 0; x < size; x += 64 {
							sum = mix(sum, cells.Word(x, y))
						}
					}
					return sum
				},
			}
		}})
	}
	return w
}

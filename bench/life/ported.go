package life

import (
	array "github.com/boardbench/boardbench/array/life"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/life"
)

// soupSize makes a row one word, which keeps the ports short.
const soupSize = 64

const soupGenerations = 8

func portedWorkload() workload {
	return tasks.Ported[Kit]{
		Positions: soups, Count: soupGenerations, Items: soupGenerations * soupSize * soupSize,
		Array: Kit{soup: soupKitOf[array.Soup]()},
		Load:  func(k Kit, cells string) tasks.Job { return k.soup.job(cells) },
	}.Workload(workload{
		Op: "soups", Activity: "running Life on 64x64 soups", Unit: "cells",
		About: "Steps 64 grids of random cells, half alive, for eight generations. " +
			"The boards are written for this size and Conway's rule alone, as the ports are.",
		Board: func(k Kit) any { return k.soup.board() },
	})
}

// soups gives each grid's cells in reading order, as 0 and 1.
func soups() (grids []string) {
	for i := range uint64(64) {
		grids = append(grids, digitsOf(life.Soup(soupSize, soupSize, 50, tasks.Seed<<32|i).Get))
	}
	return grids
}

func digitsOf(isAlive func(x, y int) bool) string {
	digits := make([]byte, soupSize*soupSize)
	for i := range digits {
		if digits[i] = '0'; isAlive(i%soupSize, i/soupSize) {
			digits[i] = '1'
		}
	}
	return string(digits)
}

// soupKit is what the plain pair has for this work.
type soupKit struct {
	board func() any
	job   func(digits string) tasks.Job
}

type soupOf[Soup any] interface {
	*Soup
	Set(x, y int)
	Get(x, y int) bool
	Step()
}

func soupKitOf[Soup any, P soupOf[Soup]]() soupKit {
	return soupKit{board: func() any { return new(Soup) }, job: soupJob[Soup, P]}
}

func soupJob[Soup any, P soupOf[Soup]](digits string) tasks.Job {
	var start, soup Soup
	for i, digit := range digits {
		if digit == '1' {
			P(&start).Set(i%soupSize, i/soupSize)
		}
	}
	soup = start
	return tasks.Job{
		Restore: func() { soup = start },
		Work: func() {
			for range soupGenerations {
				P(&soup).Step()
			}
		},
		Result: func() string { return digitsOf(P(&soup).Get) },
	}
}

package main

import (
	tomekbench "github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

var foldsImpl = suite.Impl[tomekbench.Kit]{
	Name: "bitboard-folds", Family: suite.Bitboard, Source: "folds.go",
	About:  "Folds each side's mask onto itself with shifts, and needs no table.",
	Tables: suite.NoTables,
	Skips:  []suite.Exception{{Ops: []string{"diagonals"}, Reason: "It has no test for the diagonals alone."}},
	Kit: tomekbench.KitOf(tomekbench.Loops[Folds]{
		Judge: func(in []Folds, out []tomek.Outcome) { suite.Each(in, out, (*Folds).Judge) },
	}),
}

// Folds has a bit for each cell of each side: bit 4*row + column.
type Folds struct{ x, o uint16 }

// Load replaces the position.
func (b *Folds) Load(cells *tomek.Cells) {
	*b = Folds{}
	for i, cell := range cells {
		if cell == 'X' || cell == 'T' {
			b.x |= 1 << i
		}
		if cell == 'O' || cell == 'T' {
			b.o |= 1 << i
		}
	}
}

// Judge says how the game stands.
func (b *Folds) Judge() tomek.Outcome {
	switch {
	case hasLine(b.x):
		return tomek.XWon
	case hasLine(b.o):
		return tomek.OWon
	case b.x|b.o == 0xffff:
		return tomek.Draw
	}
	return tomek.Unfinished
}

// hasLine looks for rows, columns and the two diagonals, each where it can start.
func hasLine(m uint16) bool {
	return fours(m, 1)&0x1111|fours(m, 4)|fours(m, 5)|fours(m, 3)&0x0008 != 0
}

// fours is m & m>>step & m>>2*step & m>>3*step: a pair, and another two steps on.
func fours(m uint16, step int) uint16 {
	pairs := m & (m >> step)
	return pairs & (pairs >> (2 * step))
}

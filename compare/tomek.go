package compare

import (
	array "github.com/boardbench/boardbench/array/tomek"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
)

// Tomek returns the implementations of Tic-Tac-Toe-Tomek.
func Tomek() []Impl[func() tomek.Board] {
	return []Impl[func() tomek.Board]{
		{"array", func() tomek.Board { return new(array.Board) }},
		{"array-tuned", func() tomek.Board { return new(array.Tuned) }},
		{"bitboard-masks", func() tomek.Board { return new(bitboard.Masks) }},
		{"bitboard-word64", func() tomek.Board { return new(bitboard.Board[uint64]) }},
		{"bitboard-word32", func() tomek.Board { return new(bitboard.Board[uint32]) }},
		{"bitboard", func() tomek.Board { return new(bitboard.Board[uint16]) }},
	}
}

func checkTomek(source Source, impls []Impl[func() tomek.Board]) error {
	p := newPanel(impls, func(newBoard func() tomek.Board) tomek.Board { return newBoard() })
	cells := tomek.Cells([]byte("................"))
	for i := source.IntN(60); i >= 0 && p.err == nil; i-- {
		cells[source.IntN(len(cells))] = pick(source, []byte("XOXOXOXOT"))
		agree(p, "the outcome", func(b tomek.Board) tomek.Outcome {
			b.Load(&cells)
			return b.Judge()
		})
	}
	return p.failure(cells)
}

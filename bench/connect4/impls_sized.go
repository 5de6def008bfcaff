package connect4

import (
	array "github.com/boardbench/boardbench/array/connect4"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

// Each loop is written out, so that it is compiled for its own type.

func arraySizes(kit Kit) Kit {
	kit = WithSize(kit, 7, 6, func(in []array.Board7x6, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Board7x6) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 8, 7, func(in []array.Board8x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Board8x7) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 9, 7, func(in []array.Board9x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Board9x7) connect4.Outcome { return b.Outcome() })
	})
	return WithSize(kit, 10, 9, func(in []array.Board10x9, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Board10x9) connect4.Outcome { return b.Outcome() })
	})
}

func tunedSizes(kit Kit) Kit {
	kit = WithSize(kit, 7, 6, func(in []array.Tuned7x6, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Tuned7x6) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 8, 7, func(in []array.Tuned8x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Tuned8x7) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 9, 7, func(in []array.Tuned9x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Tuned9x7) connect4.Outcome { return b.Outcome() })
	})
	return WithSize(kit, 10, 9, func(in []array.Tuned10x9, out []connect4.Outcome) {
		suite.Each(in, out, func(b *array.Tuned10x9) connect4.Outcome { return b.Outcome() })
	})
}

func bitboardSizes(kit Kit) Kit {
	kit = WithSize(kit, 7, 6, func(in []bitboard.Board7x6, out []connect4.Outcome) {
		suite.Each(in, out, func(b *bitboard.Board7x6) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 8, 7, func(in []bitboard.Board8x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *bitboard.Board8x7) connect4.Outcome { return b.Outcome() })
	})
	kit = WithSize(kit, 9, 7, func(in []bitboard.Board9x7, out []connect4.Outcome) {
		suite.Each(in, out, func(b *bitboard.Board9x7) connect4.Outcome { return b.Outcome() })
	})
	return WithSize(kit, 10, 9, func(in []bitboard.Board10x9, out []connect4.Outcome) {
		suite.Each(in, out, func(b *bitboard.Board10x9) connect4.Outcome { return b.Outcome() })
	})
}

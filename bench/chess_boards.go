package bench

import (
	"reflect"

	array "github.com/boardbench/boardbench/array/chess/experiment"
	bitboard "github.com/boardbench/boardbench/bitboard/chess/experiment"
	"github.com/boardbench/boardbench/game/chess"
)

// These experiments handle whole boards. Go compiles a generic function apart
// for each array type, so an assignment or == costs what it would written out.

type readable[Board any] interface {
	chessLoader[Board]
	At(chess.Square) chess.Piece
}

func contents[Board any, P readable[Board]](board *Board) (sum uint64) {
	for square := range chess.Square(64) {
		sum = 13*sum + uint64(P(board).At(square))
	}
	return sum
}

func sizeOf[T any]() float64 { return float64(reflect.TypeFor[T]().Size()) }

func chessEvidence(bool) Evidence {
	return Evidence{Facts: map[string]float64{
		"chess/bytes/array": sizeOf[array.Bytes](), "chess/bytes/array-int32": sizeOf[array.Ints](), "chess/bytes/bitboard": sizeOf[bitboard.Layers](),
	}}
}

func wholeBoards(op, about string, variants ...Variant) Workload {
	return Workload{Op: op, About: about, Unit: "boards", Article: [2]string{"array-int32", "bitboard"}, Variants: variants}
}

func copying[Board any, P readable[Board]](impl string, boards corpus[Board]) Variant {
	return pass(impl, boards, contents[Board, P], func(in, out []Board) {
		for i := range in { //nolint:staticcheck // one copy call would move the whole corpus as a block
			out[i] = in[i]
		}
	}).with(sizeOf[Board](), "B/board")
}

func chessCopy() Workload {
	return wholeBoards("copy", "Copies boards one by one.",
		copying("array", byteBoards), copying("array-int32", intBoards), copying("bitboard", layerBoards))
}

func setting[Board any, P readable[Board]](impl string, boards corpus[Board]) Variant {
	return Variant{Impl: impl, prepare: func() task {
		var start Board
		P(&start).Load(mustParseFEN(chess.StartFEN))
		return pass(impl, boards, contents[Board, P], func(_, out []Board) {
			for i := range out {
				out[i] = start
			}
		}).prepare()
	}}
}

func chessSet() Workload {
	return wholeBoards("set", "Sets whole boards to the starting position.",
		setting("array", byteBoards), setting("array-int32", intBoards), setting("bitboard", layerBoards))
}

func comparing[Board comparable, P readable[Board]](impl string) Variant {
	pairs := convert(chessPositions, func(pair *[2]Board, p chess.Position) {
		P(&pair[0]).Load(p)
		// Half of the pairs differ by one swap of squares, as neighbours in a search do.
		if choice := contents((*array.Bytes)(&p.Squares)); mix(0, choice)&1 != 0 {
			from, to := mix(1, choice)%64, mix(2, choice)%64
			for p.Squares[from] == p.Squares[to] {
				from = (from + 1) % 64
			}
			p.Squares[from], p.Squares[to] = p.Squares[to], p.Squares[from]
		}
		P(&pair[1]).Load(p)
	})
	return pass(impl, pairs, truth, func(in [][2]Board, out []bool) {
		for i := range in { //nolint:staticcheck // one copy call would move the whole corpus as a block
			out[i] = in[i][0] == in[i][1]
		}
	})
}

func chessCompare() Workload {
	return wholeBoards("compare", "Compares pairs of boards; half are equal and half differ in two squares.",
		comparing[array.Bytes]("array"), comparing[array.Ints]("array-int32"), comparing[bitboard.Layers]("bitboard"))
}

// readings is a board and some squares to read. Several reads share the cost of
// fetching the board from memory, as they would in a program.
type readings[Board any] struct {
	board   Board
	squares [8]chess.Square
}

type pieces = [8]chess.Piece

func reading[Board any, P readable[Board]](impl string, loop func([]readings[Board], []pieces)) Variant {
	inputs := convert(chessPositions, func(r *readings[Board], p chess.Position) {
		P(&r.board).Load(p)
		choice := contents((*array.Bytes)(&p.Squares))
		for i := range r.squares {
			r.squares[i] = chess.Square(mix(uint64(i), choice) % 64)
		}
	})
	return pass(impl, inputs, func(read *pieces) uint64 { return numbers(read[:]) }, loop)
}

func chessSquare() Workload {
	return wholeBoards("square", "Reads eight random squares of each board, one at a time.",
		reading("array", func(in []readings[array.Bytes], out []pieces) {
			eachInto(in, out, func(r *readings[array.Bytes], read *pieces) {
				each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
			})
		}),
		reading("array-int32", func(in []readings[array.Ints], out []pieces) {
			eachInto(in, out, func(r *readings[array.Ints], read *pieces) {
				each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
			})
		}),
		reading("bitboard", func(in []readings[bitboard.Layers], out []pieces) {
			eachInto(in, out, func(r *readings[bitboard.Layers], read *pieces) {
				each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
			})
		}))
}

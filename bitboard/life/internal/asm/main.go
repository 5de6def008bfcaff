// Command asm generates the kernels for AVX2 and AVX-512. They follow the portable ones in
// step.go, and have the contract written there. The logic is in gates.go.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/boardbench/boardbench/internal/asm"
)

const mostBands = 8 // as in layout.go

type vector = asm.Vector

var and, or, xor = asm.And, asm.Or, asm.Xor

func main() {
	asm.Generate(func() {
		stepKernel("conway", "func(behind, column, ahead []uint64, ends *uint64)", func() rule { return conway })
		stepKernel("anyRule", "func(behind, column, ahead []uint64, ends *uint64, rule *byte)", anyRule)
		shiftKernel()
		rotateKernel()
	}, asm.AVX2, asm.AVX512)
}

func length(slice string) reg.Register { return build.Load(build.Param(slice).Len(), build.GP64()) }

func stepKernel(name, signature string, newRule func() rule) {
	asm.Function(name, signature)
	behind, column, ahead, left := asm.Slice("behind"), asm.Slice("column"), asm.Slice("ahead"), length("behind")
	next, size := newRule(), asm.VectorBytes()
	rows := [3]row{newRow(), newRow(), newRow()}
	load := func(y int) { rows[y%3].load(behind.Offset(y*size), column.Offset(y*size), ahead.Offset(y*size)) }
	load(0)
	load(1)
	build.SUBQ(operand.U8(2*asm.Target.Words), left)

	// Unrolled by three, the rows trade places with no move between registers.
	build.Label("loop")
	for y := 1; y <= 3; y++ {
		load(y + 1)
		asm.Move(next(rows[y-1], rows[y%3], rows[(y+1)%3]), behind.Offset(y*size))
		if y == 3 {
			for _, pointer := range []operand.Mem{behind, column, ahead} {
				build.ADDQ(operand.U32(3*size), pointer.Base)
			}
		}
		build.SUBQ(operand.U8(asm.Target.Words), left)
		if y < 3 {
			build.JZ(operand.LabelRef("done"))
		}
	}
	build.JNZ(operand.LabelRef("loop"))
	build.Label("done")
	fillHaloRows()
	asm.Return()
}

// fillHaloRows follows haloRows.fill in layout.go. It writes whole vectors, since a
// load would stall on one that was written in pieces.
func fillHaloRows() {
	column, ends := asm.Slice("behind"), asm.Pointer("ends")
	for _, to := range []operand.Mem{column, column.Idx(length("behind"), 8).Offset(-asm.VectorBytes())} {
		halo := asm.NewVector()
		gatherFour(column, ends, halo.AsY())
		if asm.HasAVX512() {
			upper := build.YMM()
			gatherFour(column, ends.Offset(4*8), upper)
			build.VINSERTI64X4(operand.U8(1), upper, halo, halo)
		}
		asm.Move(and(halo, ends.Offset(8*mostBands)), to)
		ends = ends.Offset(2 * 8 * mostBands)
	}
}

// gatherFour loads the words of a column that four places name.
func gatherFour(column, places operand.Mem, to reg.Register) {
	at := func(lane int) operand.Mem { return column.Idx(asm.Copy(places.Offset(8*lane)), 8) }
	build.VPBROADCASTQ(at(0), to)
	for lane := 1; lane < 4; lane++ {
		word := build.YMM()
		build.VPBROADCASTQ(at(lane), word)
		build.VPBLENDD(operand.U8(3<<(2*lane)), word, to, to)
	}
}

// eachRow emits a loop over a slice. The body takes the place of a row's first word.
func eachRow(slice string, body func(at reg.Register)) {
	at, end := asm.Copy(operand.U32(0)), length(slice)
	build.Label("loop")
	body(at)
	build.ADDQ(operand.U8(asm.Target.Words), at)
	build.CMPQ(at, end)
	build.JLT(operand.LabelRef("loop"))
}

func shiftKernel() {
	asm.Function("shift", "func(halo, outer, inner []uint64, how *uint64)")
	halo, outer, inner, how := asm.Slice("halo"), asm.Slice("outer"), asm.Slice("inner"), asm.Pointer("how")
	field := func(i int) vector { return asm.Broadcast(how.Offset(8 * i)) }
	outerLanes, innerLanes, up, down, lanes := field(0), field(1), field(2), field(3), field(4)
	raise, lower := asm.Operation(build.VPSLLVQ), asm.Operation(build.VPSRLVQ)
	eachRow("halo", func(at reg.Register) {
		edge := or(and(outerLanes, outer.Idx(at, 8)), and(innerLanes, inner.Idx(at, 8)))
		asm.Move(and(or(raise(edge, up), lower(edge, down)), lanes), halo.Idx(at, 8))
	})
	asm.Return()
}

func rotateKernel() {
	asm.Function("rotate", "func(west, last, east, first []uint64, fromLast, fromFirst uint64)")
	raise, lower := asm.Operation(build.VPSLLQ), asm.Operation(build.VPSRLQ)
	side := func(halo, edge, lanes string, up uint8) func(at reg.Register) {
		to, from, mask := asm.Slice(halo), asm.Slice(edge), asm.Broadcast(asm.Argument(lanes))
		return func(at reg.Register) {
			cells := and(mask, from.Idx(at, 8))
			asm.Move(or(raise(cells, operand.U8(up)), lower(cells, operand.U8(64-up))), to.Idx(at, 8))
		}
	}
	west, east := side("west", "last", "fromLast", 1), side("east", "first", "fromFirst", 63)
	eachRow("west", func(at reg.Register) {
		west(at)
		east(at)
	})
	asm.Return()
}

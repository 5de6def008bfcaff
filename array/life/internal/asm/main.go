// Command asm generates the AVX2 kernel. It follows addWords in tuned.go, with 32
// cells to an addition, and looks the rule up with byte shuffles.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes, firstCell = 32, 8

func main() {
	build.ConstraintExpr("!purego")
	build.TEXT("addVectorsAVX2", build.NOSPLIT, "func(tables *byte, next, above, row, below []byte)")
	tables := operand.Mem{Base: build.Load(build.Param("tables"), build.GP64())}
	ifDead, changeIfAlive := build.YMM(), build.YMM()
	build.VBROADCASTI128(tables, ifDead)
	build.VBROADCASTI128(tables.Offset(16), changeIfAlive)

	x, width := build.GP64(), build.Load(build.Param("next").Len(), build.GP64())
	build.XORQ(x, x)
	slice := func(name string) operand.Mem {
		return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64()), Index: x, Scale: 1}
	}
	next, above, row, below := slice("next"), slice("above"), slice("row"), slice("below")
	columnsAt := func(offset int) reg.VecVirtual {
		sums := build.YMM()
		build.VMOVDQU(above.Offset(offset), sums)
		build.VPADDB(row.Offset(offset), sums, sums)
		build.VPADDB(below.Offset(offset), sums, sums)
		return sums
	}

	// AVX2 shifts bytes only within halves, so a seam holds the halves on either side of a vector's edge.
	columns, seam := columnsAt(firstCell), columnsAt(0)
	build.VPSLLDQ(operand.U8(16-firstCell), seam, seam)
	build.VINSERTI128(operand.U8(1), columns.AsX(), seam, seam)

	build.Label("loop")
	after, sums, right, change := columnsAt(firstCell+vectorBytes), build.YMM(), build.YMM(), build.YMM()
	build.VPALIGNR(operand.U8(15), seam, columns, sums)
	build.VPERM2I128(operand.U8(0x21), after, columns, seam)
	build.VPALIGNR(operand.U8(1), columns, seam, right)
	build.VPADDB(columns, sums, sums)
	build.VPADDB(right, sums, sums)
	build.VPSHUFB(sums, changeIfAlive, change)
	build.VPAND(row.Offset(firstCell), change, change)
	build.VPSHUFB(sums, ifDead, sums)
	build.VPXOR(change, sums, sums)
	build.VMOVDQU(sums, next)
	build.VMOVDQA(after, columns)
	build.ADDQ(operand.U8(vectorBytes), x)
	build.CMPQ(x, width)
	build.JLT(operand.LabelRef("loop"))
	build.VZEROUPPER()
	build.RET()
	build.Generate()
}

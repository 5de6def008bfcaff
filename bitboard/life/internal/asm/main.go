// Command asm generates the AVX2 kernels. They follow the portable ones in
// step.go operation for operation, and have the contract written there.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

type vector = reg.VecVirtual

func main() {
	build.ConstraintExpr("!purego")
	stepKernel("conwayAVX2", "func(behind, column, ahead []uint64)", func() rule { return conway })
	stepKernel("anyRuleAVX2", "func(behind, column, ahead []uint64, rule *uint64)", anyRule)
	shiftKernel()
	build.Generate()
}

func operation(instruction func(a, b, to operand.Op)) func(a vector, b operand.Op) vector {
	return func(a vector, b operand.Op) vector {
		to := build.YMM()
		instruction(b, a, to)
		return to
	}
}

var and, or, xor = operation(build.VPAND), operation(build.VPOR), operation(build.VPXOR)

func add(a, b, c vector) (ones, twos vector) {
	odd := xor(a, b)
	return xor(odd, c), or(and(a, b), and(odd, c))
}

func base(slice string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(slice).Base(), build.GP64())}
}

func rowsOf(slice string) reg.Register {
	rows := build.Load(build.Param(slice).Len(), build.GP64())
	build.SHRQ(operand.U8(2), rows)
	return rows
}

// row is the registers that hold one row: its cells, the sum of the two beside
// each, and the sum of all three.
type row struct{ cells, sides1, sides2, all1, all2 vector }

func (r row) load(behind, column, ahead operand.Mem) {
	build.VMOVDQU(behind, r.sides2)
	build.VMOVDQU(column, r.cells)
	build.VPXOR(ahead, r.sides2, r.sides1)
	build.VPAND(ahead, r.sides2, r.sides2)
	build.VPXOR(r.cells, r.sides1, r.all1)
	build.VPAND(r.cells, r.sides1, r.all2)
	build.VPOR(r.sides2, r.all2, r.all2)
}

type rule func(above, middle, below row) vector

func stepKernel(name, signature string, newRule func() rule) {
	build.TEXT(name, build.NOSPLIT, signature)
	behind, column, ahead, left := base("behind"), base("column"), base("ahead"), rowsOf("behind")
	next := newRule()
	var rows [3]row
	for i := range rows {
		rows[i] = row{build.YMM(), build.YMM(), build.YMM(), build.YMM(), build.YMM()}
	}
	load := func(y int) {
		offset := y * vectorBytes
		rows[y%3].load(behind.Offset(offset), column.Offset(offset), ahead.Offset(offset))
	}
	load(0)
	load(1)
	build.SUBQ(operand.U8(2), left)

	// Unrolled by three, the rows trade places with no move between registers.
	build.Label("loop")
	for y := 1; y <= 3; y++ {
		load(y + 1)
		build.VMOVDQU(next(rows[y-1], rows[y%3], rows[(y+1)%3]), behind.Offset(y*vectorBytes))
		if y == 3 {
			for _, pointer := range []operand.Mem{behind, column, ahead} {
				build.ADDQ(operand.U8(3*vectorBytes), pointer.Base)
			}
		}
		build.DECQ(left)
		if y < 3 {
			build.JZ(operand.LabelRef("done"))
		}
	}
	build.JNZ(operand.LabelRef("loop"))
	build.Label("done")
	build.VZEROUPPER()
	build.RET()
}

func conway(above, middle, below row) vector {
	ones, carry := add(above.all1, middle.sides1, below.all1)
	ones = or(ones, middle.cells)
	odd := xor(xor(above.all2, below.all2), xor(middle.sides2, carry))
	return and(and(odd, ones), xor(or(above.all2, below.all2), or(middle.sides2, carry)))
}

func anyRule() rule {
	coefficients := operand.Mem{Base: build.Load(build.Param("rule"), build.GP64())}
	return func(above, middle, below row) vector {
		ones, carry := add(above.all1, middle.sides1, below.all1)
		twos, fours := add(above.all2, middle.sides2, below.all2)
		twos, carry = xor(twos, carry), and(twos, carry)
		fours, eights := xor(fours, carry), and(fours, carry)

		term := func(n int) vector {
			born := coefficients.Offset(2 * n * vectorBytes)
			return xor(and(middle.cells, born.Offset(vectorBytes)), born)
		}
		pair := func(n int) vector { return xor(and(term(n+1), ones), term(n)) }
		four := func(n int) vector { return xor(and(pair(n+2), twos), pair(n)) }
		high := xor(and(term(8), eights), and(four(4), fours))
		return xor(high, four(0))
	}
}

func shiftKernel() {
	build.TEXT("shiftAVX2", build.NOSPLIT, "func(halo, outer, inner []uint64, how *uint64)")
	halo, outer, inner, left := base("halo"), base("outer"), base("inner"), rowsOf("halo")
	how := operand.Mem{Base: build.Load(build.Param("how"), build.GP64())}
	var fields [5]vector
	for i := range fields {
		fields[i] = build.YMM()
		build.VPBROADCASTQ(how.Offset(8*i), fields[i])
	}
	outerLanes, innerLanes, up, down, lanes := fields[0], fields[1], fields[2], fields[3], fields[4]

	build.Label("loop")
	edge := or(and(outerLanes, outer), and(innerLanes, inner))
	raised := build.YMM()
	build.VPSLLVQ(up, edge, raised)
	build.VPSRLVQ(down, edge, edge)
	build.VMOVDQU(and(or(raised, edge), lanes), halo)
	for _, pointer := range []operand.Mem{halo, outer, inner} {
		build.ADDQ(operand.U8(vectorBytes), pointer.Base)
	}
	build.DECQ(left)
	build.JNZ(operand.LabelRef("loop"))
	build.VZEROUPPER()
	build.RET()
}

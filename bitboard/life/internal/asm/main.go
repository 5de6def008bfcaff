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
	stepKernel("conwayAVX2", "func(behind, column, ahead []uint64, ends *uint64)", func() rule { return conway })
	stepKernel("anyRuleAVX2", "func(behind, column, ahead []uint64, ends *uint64, rule *byte)", anyRule)
	shiftKernel()
	rotateKernel()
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
	fillHaloRows()
	build.VZEROUPPER()
	build.RET()
}

// fillHaloRows follows haloRows.fill in layout.go. It writes whole vectors, since a
// load would stall on one that was written in pieces.
func fillHaloRows() {
	column, words := base("behind"), build.Load(build.Param("behind").Len(), build.GP64())
	ends := operand.Mem{Base: build.Load(build.Param("ends"), build.GP64())}
	for _, to := range []operand.Mem{column, column.Idx(words, 8).Offset(-vectorBytes)} {
		halo := build.YMM()
		for band := range 4 {
			from, word := build.GP64(), halo
			build.MOVQ(ends.Offset(8*band), from)
			if band > 0 {
				word = build.YMM()
			}
			build.VPBROADCASTQ(column.Idx(from, 8), word)
			if band > 0 {
				build.VPBLENDD(operand.U8(3<<(2*band)), word, halo, halo)
			}
		}
		build.VMOVDQU(and(halo, ends.Offset(vectorBytes)), to)
		ends = ends.Offset(2 * vectorBytes)
	}
}

func conway(above, middle, below row) vector {
	ones, carry := add(above.all1, middle.sides1, below.all1)
	ones = or(ones, middle.cells)
	odd := xor(xor(above.all2, below.all2), xor(middle.sides2, carry))
	return and(and(odd, ones), xor(or(above.all2, below.all2), or(middle.sides2, carry)))
}

func anyRule() rule {
	coefficients := operand.Mem{Base: build.Load(build.Param("rule"), build.GP64())}
	// The four factors lie on the stack, aligned, and a register points at each term's.
	factors := operand.Mem{Base: build.GP64()}
	build.LEAQ(build.AllocLocal(5*vectorBytes).Offset(vectorBytes), factors.Base)
	build.ANDQ(operand.I8(-vectorBytes), factors.Base)
	never, always := build.YMM(), build.YMM()
	build.VPXOR(never, never, never)
	build.VPCMPEQB(never, never, always)
	build.VMOVDQU(never, factors)
	build.VMOVDQU(always, factors.Offset(3*vectorBytes))
	var terms [9]operand.Mem
	for n := range terms {
		terms[n].Base = build.GP64()
		build.MOVBQZX(coefficients.Offset(n), terms[n].Base)
		build.SHLQ(operand.U8(5), terms[n].Base)
		build.ADDQ(factors.Base, terms[n].Base)
	}
	return func(above, middle, below row) vector {
		ones, carry := add(above.all1, middle.sides1, below.all1)
		twos, fours := add(above.all2, middle.sides2, below.all2)
		twos, carry = xor(twos, carry), and(twos, carry)
		fours, eights := xor(fours, carry), and(fours, carry)

		build.VMOVDQU(xor(middle.cells, factors.Offset(3*vectorBytes)), factors.Offset(vectorBytes))
		build.VMOVDQU(middle.cells, factors.Offset(2*vectorBytes))
		pair := func(n int) vector { return xor(and(ones, terms[n+1]), terms[n]) }
		four := func(n int) vector { return xor(and(pair(n+2), twos), pair(n)) }
		high := xor(and(eights, terms[8]), and(four(4), fours))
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

func rotateKernel() {
	build.TEXT("rotateAVX2", build.NOSPLIT, "func(west, last, east, first []uint64, fromLast, fromFirst uint64)")
	at, end := build.GP64(), build.Load(build.Param("west").Len(), build.GP64())
	side := func(halo, edge, lanes string, up uint8) func() {
		to, from, mask := base(halo), base(edge), build.YMM()
		parameter, err := build.Param(lanes).Resolve()
		if err != nil {
			panic(err)
		}
		build.VPBROADCASTQ(parameter.Addr, mask)
		return func() {
			cells, raised := and(mask, from.Idx(at, 8)), build.YMM()
			build.VPSLLQ(operand.U8(up), cells, raised)
			build.VPSRLQ(operand.U8(64-up), cells, cells)
			build.VMOVDQU(or(raised, cells), to.Idx(at, 8))
		}
	}
	west, east := side("west", "last", "fromLast", 1), side("east", "first", "fromFirst", 63)
	build.XORQ(at, at)

	build.Label("loop")
	west()
	east()
	build.ADDQ(operand.U8(4), at)
	build.CMPQ(at, end)
	build.JLT(operand.LabelRef("loop"))
	build.VZEROUPPER()
	build.RET()
}

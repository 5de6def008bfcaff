// Command asm generates the AVX2 kernels, which have the contract written in
// interleaved.go. A vector is one cell of each of 32 small grids, so the code below
// reads as if it stepped a single cell at a time.
//
// A 3x3 block is the sum of three columns of three cells. Neighbouring blocks overlap,
// and two of them can share an addition:
//
//	a + (b + c)    (b + c) + d
//
// Doing so both down and across leaves three additions for a vector. The rule takes
// two more operations, or four if it does not fold.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const wordBytes, vectorBytes = 8, 32

type vector = reg.VecVirtual

func main() {
	build.ConstraintExpr("!purego")
	stepKernel("foldedRuleAVX2", foldedRule)
	stepKernel("anyRuleAVX2", anyRule)
	haloKernel()
	build.Generate()
}

func operation(instruction func(a, b, to operand.Op)) func(a vector, b operand.Op) vector {
	return func(a vector, b operand.Op) vector {
		to := build.YMM()
		instruction(b, a, to)
		return to
	}
}

var (
	add          = operation(func(a, b, to operand.Op) { build.VPADDB(a, b, to) })
	shuffle      = operation(func(a, b, to operand.Op) { build.VPSHUFB(a, b, to) })
	and, or, xor = operation(build.VPAND), operation(build.VPOR), operation(build.VPXOR)
)

func number(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func base(slice string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(slice).Base(), build.GP64())}
}

// beyond returns the address some words after another.
func beyond(from operand.Mem, words reg.Register) operand.Mem {
	to := build.GP64()
	build.LEAQ(from.Idx(words, wordBytes), to)
	return operand.Mem{Base: to}
}

func advance(pointer operand.Mem, words reg.Register) {
	build.LEAQ(pointer.Idx(words, wordBytes), pointer.Base)
}

func load(from operand.Mem) vector {
	to := build.YMM()
	build.VMOVDQU(from, to)
	return to
}

// table loads 16 bytes into both halves of a vector, since each half shuffles alone.
func table(from operand.Mem) vector {
	to := build.YMM()
	build.VBROADCASTI128(from, to)
	return to
}

// rule gives the next generation of some cells from the sums of their 3x3 blocks.
type rule func(cells, blocks vector) vector

// foldedRule is explained in lookups.go.
func foldedRule(lookups operand.Mem) rule {
	folded := table(lookups)
	return func(cells, blocks vector) vector { return shuffle(folded, xor(blocks, cells)) }
}

func anyRule(lookups operand.Mem) rule {
	ifDead, changeIfAlive := table(lookups.Offset(16)), table(lookups.Offset(32))
	return func(cells, blocks vector) vector {
		return xor(and(shuffle(changeIfAlive, blocks), cells), shuffle(ifDead, blocks))
	}
}

// stepKernel takes the rows two at a time, and an odd one alone.
func stepKernel(name string, newRule func(lookups operand.Mem) rule) {
	build.TEXT(name, build.NOSPLIT, "func(next, cells []uint64, first, stride, columns, rows int, rule *byte)")
	apply := newRule(operand.Mem{Base: number("rule")})
	first, stride, rows := number("first"), number("stride"), number("rows")
	next := beyond(base("next"), first)
	build.SUBQ(stride, first)
	above := beyond(base("cells"), first)

	for _, height := range []int{2, 1} {
		again, done := fmt.Sprint("rows", height), fmt.Sprint("done", height)
		build.Label(again)
		build.CMPQ(rows, operand.U8(height))
		build.JLT(operand.LabelRef(done))
		walk(takeRows(next, stride, height, height), takeRows(above, stride, height+2, height), apply)
		build.SUBQ(operand.U8(height), rows)
		build.JMP(operand.LabelRef(again))
		build.Label(done)
	}
	build.VZEROUPPER()
	build.RET()
}

// takeRows returns pointers to some rows, and moves on by some.
func takeRows(from operand.Mem, stride reg.Register, count, moveOn int) []operand.Mem {
	rows := []operand.Mem{{Base: build.GP64()}}
	build.MOVQ(from.Base, rows[0].Base)
	for len(rows) < count {
		rows = append(rows, beyond(rows[len(rows)-1], stride))
	}
	for range moveOn {
		advance(from, stride)
	}
	return rows
}

// column is the registers that hold one column of one or two rows: each cell, and
// its sum with those above and below.
type column struct{ cells, sums [2]vector }

func (c column) load(rows []operand.Mem, x int) {
	at := func(y int) operand.Mem { return rows[y].Offset(x * vectorBytes) }
	build.VMOVDQU(at(1), c.cells[0])
	build.VMOVDQU(at(2), c.cells[1])
	shared := add(c.cells[0], c.cells[1])
	build.VPADDB(at(0), shared, c.sums[0])
	if len(rows) == 4 {
		build.VPADDB(at(3), shared, c.sums[1])
	}
}

// walk computes one or two rows from left to right. It writes a column only after it
// has read the next, so it can write over the rows that it reads.
func walk(next, rows []operand.Mem, apply rule) {
	// Unrolled by four, the columns trade places with no move between registers.
	const unrolled = 4
	var columns [unrolled]column
	for i := range columns {
		columns[i] = column{[2]vector{build.YMM(), build.YMM()}, [2]vector{build.YMM(), build.YMM()}}
	}
	columns[0].load(rows, 0)
	columns[1].load(rows, 1)
	remaining := number("columns")

	loop, done := fmt.Sprint("columns", len(next)), fmt.Sprint("walked", len(next))
	build.Label(loop)
	var shared [2]vector
	for x := 1; x <= unrolled; x++ {
		left, middle, right := columns[x-1], columns[x%unrolled], columns[(x+1)%unrolled]
		right.load(rows, x+1)
		for y, to := range next {
			unshared := right.sums[y]
			if x%2 == 1 {
				shared[y], unshared = add(middle.sums[y], right.sums[y]), left.sums[y]
			}
			build.VMOVDQU(apply(middle.cells[y], add(shared[y], unshared)), to.Offset(x*vectorBytes))
		}
		if x < unrolled {
			build.DECQ(remaining)
			build.JZ(operand.LabelRef(done))
		}
	}
	for _, pointer := range append(next, rows...) {
		build.ADDQ(operand.U32(unrolled*vectorBytes), pointer.Base)
	}
	build.DECQ(remaining)
	build.JNZ(operand.LabelRef(loop))
	build.Label(done)
}

// haloKernel follows fillHalos in halo.go.
func haloKernel() {
	build.TEXT("fillHalosAVX2", build.NOSPLIT, "func(words []uint64, step, places int, halos *byte)")
	words, step, places := base("words"), number("step"), number("places")
	fields := operand.Mem{Base: number("halos")}
	field := func(size int) operand.Mem {
		at := fields
		fields = fields.Offset(size)
		return at
	}
	offset := func() operand.Mem {
		index := build.GP64()
		build.MOVQ(field(wordBytes), index)
		return words.Idx(index, wordBytes)
	}
	var fills [2]func()
	for i := range fills {
		to, outer, inner := offset(), offset(), offset()
		fromOuter, fromInner, halves := load(field(vectorBytes)), load(field(vectorBytes)), load(field(vectorBytes))
		bytes := table(field(16))
		field(2 * wordBytes) // the portable shifts
		fills[i] = func() {
			edge := or(and(fromOuter, outer), and(fromInner, inner))
			build.VPERMD(edge, halves, edge)
			build.VMOVDQU(shuffle(edge, bytes), to)
		}
	}

	build.Label("loop")
	for _, fill := range fills {
		fill()
	}
	advance(words, step)
	build.DECQ(places)
	build.JNZ(operand.LabelRef("loop"))
	build.VZEROUPPER()
	build.RET()
}

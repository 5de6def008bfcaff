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

const (
	wordBytes, vectorBytes = 8, 32
	unrolled               = 4 // as in layout.go
	tallest                = 4 // rows in a pass; more would not fit the registers
)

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

// address puts a pointer in a register of its own.
func address(of operand.Mem) operand.Mem {
	to := build.GP64()
	build.LEAQ(of, to)
	return operand.Mem{Base: to}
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
type rule func(cells operand.Op, blocks vector) vector

// foldedRule is explained in lookups.go.
func foldedRule(lookups operand.Mem) rule {
	folded := table(lookups)
	return func(cells operand.Op, blocks vector) vector { return shuffle(folded, xor(blocks, cells)) }
}

func anyRule(lookups operand.Mem) rule {
	ifDead, changeIfAlive := table(lookups.Offset(16)), table(lookups.Offset(32))
	return func(cells operand.Op, blocks vector) vector {
		return xor(and(shuffle(changeIfAlive, blocks), cells), shuffle(ifDead, blocks))
	}
}

// stepKernel takes the rows four at a time, and the rest alone.
func stepKernel(name string, newRule func(lookups operand.Mem) rule) {
	build.TEXT(name, build.NOSPLIT, "func(next, cells []uint64, first, stride, columns, rows int, rule *byte)")
	apply := newRule(operand.Mem{Base: number("rule")})
	first, stride, rows := number("first"), number("stride"), number("rows")
	build.SHLQ(operand.U8(3), stride) // from words to bytes
	next, above := address(base("next").Idx(first, wordBytes)), address(base("cells").Idx(first, wordBytes))
	build.SUBQ(stride, above.Base)

	for _, height := range []uint8{tallest, 1} {
		again, done := fmt.Sprint("rows", height), fmt.Sprint("done", height)
		build.Label(again)
		build.CMPQ(rows, operand.U8(height))
		build.JLT(operand.LabelRef(done))
		newPass(next, above, stride, height).walk(apply)
		build.LEAQ(next.Idx(stride, height), next.Base)
		build.LEAQ(above.Idx(stride, height), above.Base)
		build.SUBQ(operand.U8(height), rows)
		build.JMP(operand.LabelRef(again))
		build.Label(done)
	}
	build.VZEROUPPER()
	build.RET()
}

// pass is some rows between the two on either side, and where their next generation goes.
type pass struct {
	rows, next []operand.Mem
	pointers   []reg.Register // that those addresses start from
}

func newPass(next, above operand.Mem, stride reg.Register, height uint8) (p pass) {
	// An address can add one stride or two, so one pointer serves three rows.
	rowsFrom := func(first operand.Mem, count int) (rows []operand.Mem) {
		for len(rows) < count {
			pointer := address(first)
			if len(rows) > 0 {
				build.ADDQ(stride, pointer.Base)
			}
			first = pointer.Idx(stride, 2)
			rows, p.pointers = append(rows, pointer, pointer.Idx(stride, 1), first), append(p.pointers, pointer.Base)
		}
		return rows[:count]
	}
	p.rows = rowsFrom(above, int(height)+2)
	p.next = rowsFrom(next, int(height))
	return p
}

// column holds, for each row of a pass, the sum of its cell with those above and below.
type column [tallest]vector

func (p pass) load(c column, x int) {
	at := func(y int) operand.Mem { return p.rows[y].Offset(x * vectorBytes) }
	if len(p.next) == 1 {
		build.VPADDB(at(2), add(load(at(0)), at(1)), c[0])
		return
	}
	second, third := load(at(2)), load(at(3))
	upper := add(second, at(1))
	build.VPADDB(at(0), upper, c[0])
	build.VPADDB(third, upper, c[1])
	lower := add(third, at(4))
	build.VPADDB(second, lower, c[2])
	build.VPADDB(at(5), lower, c[3])
}

// walk computes the rows from left to right. It writes a column only after it has read
// the next, so each row can go over the one before it.
func (p pass) walk(apply rule) {
	// Unrolled by four, the columns trade places with no move between registers.
	var columns [unrolled]column
	for i := range columns {
		for y := range columns[i] {
			columns[i][y] = build.YMM()
		}
	}
	p.load(columns[0], 0)
	p.load(columns[1], 1)
	remaining := number("columns")

	loop := fmt.Sprint("columns", len(p.next))
	build.Label(loop)
	var shared column
	for x := 1; x <= unrolled; x++ {
		left, middle, right := columns[x-1], columns[x%unrolled], columns[(x+1)%unrolled]
		p.load(right, x+1)
		for y, to := range p.next {
			unshared := right[y]
			if x%2 == 1 {
				shared[y], unshared = add(middle[y], right[y]), left[y]
			}
			build.VMOVDQU(apply(p.rows[y+1].Offset(x*vectorBytes), add(shared[y], unshared)), to.Offset(x*vectorBytes))
		}
	}
	for _, pointer := range p.pointers {
		build.ADDQ(operand.U32(unrolled*vectorBytes), pointer)
	}
	build.SUBQ(operand.U8(unrolled), remaining)
	build.JGT(operand.LabelRef(loop))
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
	var fills [2]func(overlap bool)
	inners := build.YMM()
	build.VPXOR(inners, inners, inners)
	for i := range fills {
		to, outer, inner := offset(), offset(), offset()
		fromOuter, fromInner, halves := load(field(vectorBytes)), load(field(vectorBytes)), load(field(vectorBytes))
		bytes := table(field(16))
		field(2 * wordBytes) // the portable shifts
		inners = or(inners, fromInner)
		fills[i] = func(overlap bool) {
			edge := and(fromOuter, outer)
			if overlap {
				edge = or(edge, and(fromInner, inner))
			}
			build.VPERMD(edge, halves, edge)
			build.VMOVDQU(shuffle(edge, bytes), to)
		}
	}
	loop := func(label string, overlap bool) {
		build.Label(label)
		for _, fill := range fills {
			fill(overlap)
		}
		build.LEAQ(words.Idx(step, wordBytes), words.Base)
		build.DECQ(places)
		build.JNZ(operand.LabelRef(label))
		build.VZEROUPPER()
		build.RET()
	}
	build.VPTEST(inners, inners)
	build.JNZ(operand.LabelRef("overlapping"))
	loop("even", false)
	loop("overlapping", true)
}

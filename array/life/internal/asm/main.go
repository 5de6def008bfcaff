// Command asm generates the kernels for AVX2 and AVX-512, which have the contract written in
// interleaved.go. A vector is one cell of each of 32 or 64 small grids, so the code below
// reads as if it stepped a single cell at a time.
//
// A 3x3 block is the sum of three columns of three cells. Neighbouring blocks overlap,
// and two of them can share an addition:
//
//	a + (b + c)    (b + c) + d
//
// Doing so both down and across leaves three additions for a vector. The rule takes
// two more operations, or up to four if it does not fold.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/boardbench/boardbench/internal/asm"
)

const (
	wordBytes = 8
	mostBands = 8 // as in layout.go
	unrolled  = 4 // as in layout.go
	tallest   = 4 // rows in a pass; more would not fit AVX2's registers
)

type vector = asm.Vector

var (
	add, shuffle = asm.Operation(build.VPADDB), asm.Operation(build.VPSHUFB)
	and, or, xor = asm.And, asm.Or, asm.Xor
)

func main() {
	asm.Generate(func() {
		stepKernel("foldedRule", foldedRule)
		stepKernel("anyRule", anyRule)
		haloKernel()
	}, asm.AVX2, asm.AVX512)
}

// table repeats 16 bytes across a vector, since each 16 shuffle alone.
func table(from operand.Mem) vector {
	to := asm.NewVector()
	if asm.HasAVX512() {
		build.VBROADCASTI32X4(from, to)
	} else {
		build.VBROADCASTI128(from, to)
	}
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
		change, next := shuffle(changeIfAlive, blocks), shuffle(ifDead, blocks)
		if asm.HasAVX512() {
			return asm.Logic(next, change, cells, func(next, change, cells uint8) uint8 { return next ^ change&cells })
		}
		return xor(next, and(change, cells))
	}
}

// stepKernel takes the rows four at a time, and the rest alone.
func stepKernel(name string, newRule func(lookups operand.Mem) rule) {
	asm.Function(name, "func(next, cells []uint64, first, stride, columns, rows int, rule *byte)")
	apply := newRule(asm.Pointer("rule"))
	first, stride, rows := asm.Argument("first"), asm.Argument("stride"), asm.Argument("rows")
	build.SHLQ(operand.U8(3), stride) // from words to bytes
	next, above := asm.Address(asm.Slice("next").Idx(first, wordBytes)), asm.Address(asm.Slice("cells").Idx(first, wordBytes))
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
	asm.Return()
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
			pointer := asm.Address(first)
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
	at := func(y int) operand.Mem { return p.rows[y].Offset(x * asm.VectorBytes()) }
	if len(p.next) == 1 {
		build.VPADDB(at(2), add(asm.Load(at(0)), at(1)), c[0])
		return
	}
	second, third := asm.Load(at(2)), asm.Load(at(3))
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
			columns[i][y] = asm.NewVector()
		}
	}
	p.load(columns[0], 0)
	p.load(columns[1], 1)
	remaining := asm.Argument("columns")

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
			at := x * asm.VectorBytes()
			asm.Move(apply(p.rows[y+1].Offset(at), add(shared[y], unshared)), to.Offset(at))
		}
	}
	for _, pointer := range p.pointers {
		build.ADDQ(operand.U32(unrolled*asm.VectorBytes()), pointer)
	}
	build.SUBQ(operand.U8(unrolled), remaining)
	build.JGT(operand.LabelRef(loop))
}

// haloKernel follows fillHalos in halo.go.
func haloKernel() {
	asm.Function("fillHalos", "func(words []uint64, step, places int, halos *byte)")
	words, step, places := asm.Slice("words"), asm.Argument("step"), asm.Argument("places")
	fields := asm.Pointer("halos")
	field := func(size int) operand.Mem {
		at := fields
		fields = fields.Offset(size)
		return at
	}
	offset := func() operand.Mem {
		return words.Idx(asm.Copy(field(wordBytes)), wordBytes)
	}
	byBand := func() vector { return asm.Load(field(mostBands * wordBytes)) }
	var fills [2]func(overlap bool)
	inners := asm.Load(asm.Constant(0))
	for i := range fills {
		to, outer, inner := offset(), offset(), offset()
		fromOuter, fromInner, halves := byBand(), byBand(), byBand()
		bytes := table(field(16))
		field(2 * wordBytes) // the portable shifts
		inners = or(inners, fromInner)
		fills[i] = func(overlap bool) {
			edge := and(fromOuter, outer)
			if overlap {
				edge = or(edge, and(fromInner, inner))
			}
			build.VPERMD(edge, halves, edge)
			asm.Move(shuffle(edge, bytes), to)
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
		asm.Return()
	}
	testAny(inners)
	build.JNZ(operand.LabelRef("overlapping"))
	loop("even", false)
	loop("overlapping", true)
}

// testAny clears the zero flag if any bit is set.
func testAny(bits vector) {
	if !asm.HasAVX512() {
		build.VPTEST(bits, bits)
		return
	}
	lanes := build.K()
	build.VPTESTMQ(bits, bits, lanes)
	build.KORTESTW(lanes, lanes)
}

package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
)

// add is a full adder. With AVX-512 it takes two instructions, which write over a and b.
func add(a, b, c vector) (ones, twos vector) {
	if !asm.HasAVX512() {
		odd := xor(a, b)
		return xor(odd, c), or(and(a, b), and(odd, c))
	}
	ones = asm.Logic(a, b, c, func(a, b, c uint8) uint8 { return a ^ b ^ c })
	// Plainly twos is a&b | a&c | b&c, but a is gone. If just one of b and c is set, a is ^ones.
	return ones, asm.Logic(b, c, ones, func(b, c, ones uint8) uint8 { return b&c | (b^c)&^ones })
}

// row is the registers that hold one row: its cells, the sum of the two beside
// each, and the sum of all three.
type row struct{ cells, sides1, sides2, all1, all2 vector }

func newRow() row {
	return row{asm.NewVector(), asm.NewVector(), asm.NewVector(), asm.NewVector(), asm.NewVector()}
}

func (r row) load(behind, column, ahead operand.Mem) {
	asm.Move(column, r.cells)
	if asm.HasAVX512() { // whose rules do without the sum of the sides
		asm.Move(behind, r.all1)
		asm.Move(ahead, r.all2)
		add(r.all1, r.all2, r.cells)
		return
	}
	asm.Move(behind, r.sides2)
	build.VPXOR(ahead, r.sides2, r.sides1)
	build.VPAND(ahead, r.sides2, r.sides2)
	build.VPXOR(r.cells, r.sides1, r.all1)
	build.VPAND(r.cells, r.sides1, r.all2)
	build.VPOR(r.sides2, r.all2, r.all2)
}

// rule returns the next generation of the middle row. It may write over the row above.
type rule func(above, middle, below row) vector

func conway(above, middle, below row) vector {
	if asm.HasAVX512() {
		return conwayByThrees(above, middle, below)
	}
	ones, carry := add(above.all1, middle.sides1, below.all1)
	ones = or(ones, middle.cells)
	odd := xor(xor(above.all2, below.all2), xor(middle.sides2, carry))
	return and(and(odd, ones), xor(or(above.all2, below.all2), or(middle.sides2, carry)))
}

// conwayByThrees counts the whole block of nine, as ones + 2*pairs. A cell lives if that is 3,
// or if it is 4 and the cell is alive.
func conwayByThrees(above, middle, below row) vector {
	ones, carry := add(above.all1, asm.Load(middle.all1), below.all1)
	twos, fours := add(above.all2, asm.Load(middle.all2), below.all2)
	// pairs is carry + twos + 2*fours, and must be 2 - ones. So carry + twos + ones + 2*fours is 2.
	odd, two := add(carry, twos, ones)
	isTwo := asm.Logic(odd, two, fours, func(odd, two, fours uint8) uint8 { return (two ^ fours) &^ odd })
	return asm.Logic(isTwo, ones, middle.cells, func(isTwo, ones, cells uint8) uint8 { return isTwo & (ones | cells) })
}

// neighbours returns the four binary digits of each cell's count.
func neighbours(above, middle, below row) (ones, twos, fours, eights vector) {
	sides1, sides2 := middle.sides1, middle.sides2
	if asm.HasAVX512() { // take the cell from the sum of three
		sides1 = xor(middle.all1, middle.cells)
		sides2 = asm.NotAnd(sides1, middle.all2)
	}
	ones, carry := add(above.all1, sides1, below.all1)
	twos, fours = add(above.all2, sides2, below.all2)
	twos, carry = xor(twos, carry), and(twos, carry)
	return ones, twos, xor(fours, carry), and(fours, carry)
}

// andXor returns a&b ^ c, and may write over a.
func andXor(a, b vector, c operand.Op) vector {
	if asm.HasAVX512() {
		return asm.Logic(a, b, c, func(a, b, c uint8) uint8 { return a&b ^ c })
	}
	return xor(and(a, b), c)
}

func anyRule() rule {
	coefficients, size := asm.Pointer("rule"), asm.VectorBytes()
	// The four factors lie on the stack, aligned, and a register points at each term's.
	factors := asm.Address(build.AllocLocal(5 * size).Offset(size))
	build.ANDQ(operand.I8(-size), factors.Base)
	always := factors.Offset(3 * size)
	asm.Move(asm.Load(asm.Constant(0)), factors)
	asm.Move(asm.Load(asm.Constant(^uint64(0))), always)
	var terms [9]operand.Mem
	for n := range terms {
		terms[n].Base = build.GP64()
		build.MOVBQZX(coefficients.Offset(n), terms[n].Base)
		build.SHLQ(operand.U8(bits.TrailingZeros(uint(size))), terms[n].Base)
		build.ADDQ(factors.Base, terms[n].Base)
	}
	return func(above, middle, below row) vector {
		ones, twos, fours, eights := neighbours(above, middle, below)
		asm.Move(xor(middle.cells, always), factors.Offset(size))
		asm.Move(middle.cells, factors.Offset(2*size))
		pair := func(n int) vector { return andXor(asm.Load(terms[n+1]), ones, terms[n]) }
		four := func(n int) vector { return andXor(pair(n+2), twos, pair(n)) }
		return andXor(four(4), fours, xor(and(eights, terms[8]), four(0)))
	}
}

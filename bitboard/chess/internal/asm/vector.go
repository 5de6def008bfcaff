package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes       = 4
	wordBytes   = 8
	vectorBytes = lanes * wordBytes
)

type (
	vector = reg.VecVirtual // four sets of squares, in a register
	source = operand.Op     // the same, in a register or in memory
)

func operation(instruction func(a, b, to operand.Op)) func(a vector, b source) vector {
	return func(a vector, b source) vector {
		to := build.YMM()
		instruction(b, a, to)
		return to
	}
}

func variadic(instruction func(...operand.Op)) func(a vector, b source) vector {
	return operation(func(a, b, to operand.Op) { instruction(a, b, to) })
}

var (
	and, or, xor            = operation(build.VPAND), operation(build.VPOR), operation(build.VPXOR)
	addBytes, subtractBytes = variadic(build.VPADDB), variadic(build.VPSUBB)
	add, equal, shuffle     = variadic(build.VPADDQ), variadic(build.VPCMPEQQ), variadic(build.VPSHUFB)
)

// without is a &^ b.
func without(a source, b vector) vector { return operation(build.VPANDN)(b, a) }

func union(first vector, others ...source) vector {
	for _, other := range others {
		first = or(first, other)
	}
	return first
}

// include is set |= more, in place, as code that may be skipped requires.
func include(set vector, more source) { build.VPOR(more, set, set) }

// isEmpty is all ones in the lanes whose set is empty, and zero in the others.
func isEmpty(set vector) vector { return equal(set, constant(0)) }

// shift moves every square up by a distance, or down if that is negative.
func shift(set vector, distance int) vector {
	if distance < 0 {
		return variadic(build.VPSRLQ)(set, operand.U8(-distance))
	}
	return variadic(build.VPSLLQ)(set, operand.U8(distance))
}

func load(from operand.Mem) vector {
	to := build.YMM()
	build.VMOVDQU(from, to)
	return to
}

// broadcast reads one word into every lane.
func broadcast(word operand.Mem) vector {
	to := build.YMM()
	build.VPBROADCASTQ(word, to)
	return to
}

var constants = map[string]operand.Mem{}

func table(name string, words [lanes]uint64) operand.Mem {
	if _, ok := constants[name]; !ok {
		constants[name] = build.GLOBL(name, build.RODATA|build.NOPTR)
		for i, word := range words {
			build.DATA(i*wordBytes, operand.U64(word))
		}
	}
	return constants[name]
}

// constant is the same set in every lane.
func constant(set uint64) operand.Mem {
	return table(fmt.Sprintf("set%016x", set), [lanes]uint64{set, set, set, set})
}

// There are sixteen registers and avo does not spill, so long-lived values are
// parked on the stack. An instruction can read one operand from there at no cost.
const slots = 48

var nextSlot operand.Mem

func reserveSlots() {
	nextSlot = operand.Mem{Base: build.GP64()}
	// Go aligns its stack to words only, and a vector is slow astride two cache lines.
	build.LEAQ(build.AllocLocal((slots+1)*vectorBytes).Offset(vectorBytes-1), nextSlot.Base)
	build.ANDQ(operand.I8(-vectorBytes), nextSlot.Base)
}

func park(set vector) operand.Mem {
	slot := nextSlot
	if nextSlot = slot.Offset(vectorBytes); nextSlot.Disp > slots*vectorBytes {
		panic("too few slots on the stack")
	}
	build.VMOVDQA(set, slot)
	return slot
}

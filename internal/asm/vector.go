package asm

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Vector is a vector register.
type Vector = reg.VecVirtual

// VectorBytes is the size of the target's vectors.
func VectorBytes() int { return 8 * Target.Words }

// NewVector returns a register of the target's width.
func NewVector() Vector {
	if Target.Words == AVX512.Words {
		return build.ZMM()
	}
	return build.YMM()
}

// Instruction takes its operands in the assembler's order, which ends with the result.
type Instruction func(...operand.Op)

// Operation turns an instruction into an expression, with its operands in Go's order.
func Operation(instruction Instruction) func(a Vector, b operand.Op) Vector {
	return func(a Vector, b operand.Op) Vector {
		to := NewVector()
		instruction(b, a, to)
		return to
	}
}

// either is an instruction that AVX-512 has under another name.
func either(old func(b, a, to operand.Op), wide Instruction) Instruction {
	return func(operands ...operand.Op) {
		if HasAVX512() {
			wide(operands...)
			return
		}
		old(operands[0], operands[1], operands[2])
	}
}

// The logic of two inputs. NotAnd is ^a & b.
var (
	And    = Operation(either(build.VPAND, build.VPANDQ))
	Or     = Operation(either(build.VPOR, build.VPORQ))
	Xor    = Operation(either(build.VPXOR, build.VPXORQ))
	NotAnd = Operation(either(build.VPANDN, build.VPANDNQ))
)

// Gate is any logic of three inputs, which AVX-512 does in one instruction.
type Gate func(a, b, c uint8) uint8

// truthTable is a gate's value on three bytes whose bits hold all eight cases.
func (g Gate) truthTable() operand.U8 { return operand.U8(g(0b11110000, 0b11001100, 0b10101010)) }

// Logic writes a gate's value over a, and returns a.
func Logic(a, b Vector, c operand.Op, gate Gate) Vector {
	build.VPTERNLOGQ(gate.truthTable(), c, b, a)
	return a
}

// LogicIn is Logic in only those lanes that a mask selects.
func LogicIn(mask reg.OpmaskVirtual, a, b Vector, c operand.Op, gate Gate) {
	build.VPTERNLOGQ(gate.truthTable(), c, b, mask, a)
}

// OrAnd returns a&b | c, and may write over a.
func OrAnd(a, b Vector, c operand.Op) Vector {
	if HasAVX512() {
		return Logic(a, b, c, func(a, b, c uint8) uint8 { return a&b | c })
	}
	return Or(And(a, b), c)
}

// Load copies a vector, from memory or a register, to a register of its own.
func Load(from operand.Op) Vector {
	to := NewVector()
	Move(from, to)
	return to
}

// Move copies a vector.
func Move(from, to operand.Op) {
	if HasAVX512() {
		build.VMOVDQU64(from, to)
		return
	}
	build.VMOVDQU(from, to)
}

// Broadcast copies a word, from memory or a register, to every lane.
func Broadcast(from operand.Op) Vector {
	to := NewVector()
	if operand.IsRegister(from) && !HasAVX512() {
		build.VMOVQ(from, to.AsX())
		from = to.AsX()
	}
	build.VPBROADCASTQ(from, to)
	return to
}

// LowLane returns a vector's first word.
func LowLane(lanes Vector) Word {
	to := build.GP64()
	build.VMOVQ(lanes.AsX(), to)
	return to
}

var constants = map[string]operand.Mem{}

// Constant is a vector in memory, in which some words repeat.
func Constant(words ...uint64) operand.Mem {
	lanes := make([]uint64, Target.Words)
	for i := range lanes {
		lanes[i] = words[i%len(words)]
	}
	key := fmt.Sprint(lanes)
	if _, known := constants[key]; !known {
		constants[key] = build.GLOBL(fmt.Sprint("constant", len(constants)), build.RODATA|build.NOPTR)
		for i, lane := range lanes {
			build.DATA(8*i, operand.U64(lane))
		}
	}
	return constants[key]
}

// Command asm generates the AVX2 kernels. A vector has four lanes of 64 bits, which serve
// in two ways. For one position they are its four lines (lines.go), and the search of the
// last squares builds on that (few.go). For perft they are four positions (batch.go).
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vector = reg.VecVirtual
	word   = reg.GPVirtual
)

const inner = 0x7e7e7e7e7e7e7e7e

func main() {
	build.ConstraintExpr("!purego")
	movesKernel()
	flipsKernel()
	playNthKernel()
	expandKernel()
	playBatchKernel()
	searchFewKernel()
	build.Generate()
}

// operation lets an instruction be written as an expression, with its operands in Go's order.
func operation(instruction func(...operand.Op)) func(a vector, b operand.Op) vector {
	return func(a vector, b operand.Op) vector {
		to := build.YMM()
		instruction(b, a, to)
		return to
	}
}

func variadic(instruction func(b, a, to operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

var (
	and, or, xor         = operation(variadic(build.VPAND)), operation(variadic(build.VPOR)), operation(variadic(build.VPXOR))
	notAnd               = operation(variadic(build.VPANDN)) // ^a & b
	add                  = operation(build.VPADDQ)
	equal, greater       = operation(build.VPCMPEQQ), operation(build.VPCMPGTQ) // all ones where true
	up, down             = operation(build.VPSLLQ), operation(build.VPSRLQ)
	upEach, downEach     = operation(build.VPSLLVQ), operation(build.VPSRLVQ) // each lane by its own count
	lookUp, addUpByBytes = operation(build.VPSHUFB), operation(variadic(build.VPSADBW))
)

var constants = map[[4]uint64]operand.Mem{}

func constant(lanes ...uint64) operand.Mem {
	var key [4]uint64
	for i := range key {
		key[i] = lanes[i%len(lanes)]
	}
	if _, ok := constants[key]; !ok {
		constants[key] = build.GLOBL(fmt.Sprint("constant", len(constants)), build.RODATA|build.NOPTR)
		for i, lane := range key {
			build.DATA(8*i, operand.U64(lane))
		}
	}
	return constants[key]
}

func load(from operand.Mem) vector {
	to := build.YMM()
	build.VMOVDQU(from, to)
	return to
}

// broadcast copies a word, from a register or from memory, to every lane.
func broadcast(from operand.Op) vector {
	to := build.YMM()
	if operand.IsRegister(from) {
		build.VMOVQ(from, to.AsX())
		from = to.AsX()
	}
	build.VPBROADCASTQ(from, to)
	return to
}

// fold combines the four lanes, and leaves the result in each.
func fold(lanes vector, combine func(vector, operand.Op) vector) vector {
	swapped, halves := build.YMM(), build.YMM()
	build.VPSHUFD(operand.U8(0x4e), lanes, swapped)
	lanes = combine(lanes, swapped)
	build.VPERM2I128(operand.U8(1), lanes, lanes, halves)
	return combine(lanes, halves)
}

func lowLane(lanes vector) word {
	to := build.GP64()
	build.VMOVQ(lanes.AsX(), to)
	return to
}

func copyOf(from operand.Op) word {
	to := build.GP64()
	build.MOVQ(from, to)
	return to
}

func argument(name string) word {
	to := build.GP64()
	build.Load(build.Param(name), to)
	return to
}

// global returns the address of a variable of the package.
func global(name string) word {
	to := build.GP64()
	build.LEAQ(operand.NewDataAddr(operand.Symbol{Name: "·" + name}, 0), to)
	return to
}

func finish(results ...word) {
	for i, result := range results {
		build.Store(result, build.ReturnIndex(i))
	}
	build.VZEROUPPER()
	build.RET()
}

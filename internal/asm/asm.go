// Package asm lets the generators of assembly write avo's instructions as expressions, once
// for both AVX2 and AVX-512. Like avo, it keeps the function being written in global state.
//
// It is a module of its own, so that those who import the boards do not need avo.
package asm

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Set is an instruction set, and the width of the vectors in use.
type Set struct {
	Name  string // which ends the name of each function
	Words int
}

// The instruction sets, each at its full width.
var (
	AVX2   = Set{"AVX2", 4}
	AVX512 = Set{"AVX512", 8}
)

// Target is the set being written.
var Target Set

// HasAVX512 reports whether the target has three-input logic and mask registers.
func HasAVX512() bool { return Target.Name == AVX512.Name }

// Generate writes a file, with some functions for each of some sets.
func Generate(functions func(), sets ...Set) {
	build.ConstraintExpr("!purego")
	for _, Target = range sets {
		functions()
	}
	build.Generate()
}

// Function starts a function.
func Function(name, signature string) { build.TEXT(name+Target.Name, build.NOSPLIT, signature) }

// Return ends a function.
func Return(results ...Word) {
	for i, result := range results {
		build.Store(result, build.ReturnIndex(i))
	}
	build.VZEROUPPER()
	build.RET()
}

// Word is a general register.
type Word = reg.GPVirtual

// Argument loads a number.
func Argument(name string) Word {
	to := build.GP64()
	build.Load(build.Param(name), to)
	return to
}

// Pointer loads a pointer.
func Pointer(name string) operand.Mem { return operand.Mem{Base: Argument(name)} }

// Slice loads the address of a slice's first element.
func Slice(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64())}
}

// Global is a variable of the package.
func Global(name string) operand.Mem {
	return operand.NewDataAddr(operand.Symbol{Name: "·" + name}, 0)
}

// Address puts an address in a register of its own.
func Address(of operand.Mem) operand.Mem {
	to := build.GP64()
	build.LEAQ(of, to)
	return operand.Mem{Base: to}
}

// Copy puts a value in a register of its own.
func Copy(from operand.Op) Word {
	to := build.GP64()
	build.MOVQ(from, to)
	return to
}

// Local puts a value on the stack.
func Local(value operand.Op) operand.Mem {
	at := build.AllocLocal(8)
	build.MOVQ(value, at)
	return at
}

// Count counts a word's bits.
func Count(set operand.Op) Word {
	to := build.GP64()
	build.POPCNTQ(set, to)
	return to
}

// First returns a word's lowest bit, as a number and as a set.
func First(set Word) (number, bit Word) {
	number, bit = build.GP64(), build.GP64()
	build.TZCNTQ(set, number)
	build.BLSIQ(set, bit)
	return number, bit
}

package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// unlessZero skips some code if the last instruction found zero.
func unlessZero(name string, code func()) {
	build.JZ(operand.LabelRef("after_" + name))
	code()
	build.Label("after_" + name)
}

// ifAny runs some code if two sets meet in any lane.
func ifAny(name string, a vector, b source, code func()) {
	build.VPTEST(b, a)
	unlessZero(name, code)
}

// eachBit runs some code for each bit of a word that is not zero, and clears it.
func eachBit(name string, word reg.Register, code func(index reg.Register)) {
	build.Label("each_" + name)
	index, less := build.GP64(), build.GP64()
	build.TZCNTQ(word, index) // an older CPU runs it as BSF, with the same result
	code(index)
	build.LEAQ(operand.Mem{Base: word, Disp: -1}, less)
	build.ANDQ(less, word)
	build.JNZ(operand.LabelRef("each_" + name))
}

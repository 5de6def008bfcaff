package othello

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/boardbench/boardbench/internal/asm"
)

// Nth returns the square of a set that has n others below it. PDEP deals the bits of
// 1<<n out to the squares of the set, which picks that one.
func Nth(set, n asm.Word) (square, bit asm.Word) {
	chosen := asm.Copy(operand.U32(1))
	build.SHLXQ(n, chosen, chosen)
	build.PDEPQ(set, chosen, chosen)
	return asm.First(chosen)
}

// List writes the squares of a set to 64 bytes, and counts them. VPCOMPRESSB, of AVX-512,
// packs together those bytes of 0, 1 ... 63 that the set selects.
func List(set asm.Word, to operand.Mem) asm.Word {
	defer func(before asm.Set) { asm.Target = before }(asm.Target)
	asm.Target = asm.AVX512
	var numbers []uint64
	for row := range uint64(8) {
		numbers = append(numbers, 0x0706050403020100+row*0x0808080808080808)
	}
	squares := asm.Load(asm.Constant(numbers...))
	build.VPCOMPRESSB(squares, mask(set), squares)
	asm.Move(squares, to)
	return asm.Count(set)
}

func mask(set asm.Word) reg.OpmaskVirtual {
	to := build.K()
	build.KMOVQ(set, to)
	return to
}

package life

import "github.com/boardbench/boardbench/game/life"

//go:generate go run -C internal/asm . -out ../../step_amd64.s

// Each is set if this CPU and this build can run its assembly.
var avx2, avx512 *kernels

// HasAVX2 reports whether NewAVX2 will use AVX2. It is false under the purego build tag.
func HasAVX2() bool { return avx2 != nil }

// NewAVX2 returns the bitboard that steps 256 cells at once, or the portable one
// if it cannot run here.
func NewAVX2(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("NewAVX2", bounds)
	if !HasAVX2() || bounds.Width == 0 || bounds.Height == 0 { // the assembly needs a row to work on
		return New(bounds, rule)
	}
	return newGrid(bounds, rule, *avx2)
}

// HasAVX512 reports whether NewAVX512 will use AVX-512. It is false under the purego build tag.
func HasAVX512() bool { return avx512 != nil }

// NewAVX512 returns the bitboard that steps 512 cells at once, or that of NewAVX2
// if it cannot run here.
func NewAVX512(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("NewAVX512", bounds)
	if !HasAVX512() || bounds.Width == 0 || bounds.Height == 0 {
		return NewAVX2(bounds, rule)
	}
	return newGrid(bounds, rule, *avx512)
}

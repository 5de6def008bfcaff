package life

import "github.com/boardbench/boardbench/game/life"

//go:generate go run -C internal/asm . -out ../../step_amd64.s

// Each is set if this CPU and this build can run its assembly.
var avx2, avx512 func(life.Rule) kernels

// HasAVX2 reports whether NewAVX2 will use AVX2. It is false under the purego build tag.
func HasAVX2() bool { return avx2 != nil }

// NewAVX2 returns the array that adds its bytes 32 at a time, or the tuned one if
// it cannot run here.
func NewAVX2(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("NewAVX2", bounds)
	if !HasAVX2() {
		return NewTuned(bounds, rule)
	}
	return newTuned(bounds, rule, avx2(rule))
}

// HasAVX512 reports whether NewAVX512 will use AVX-512. It is false under the purego build tag.
func HasAVX512() bool { return avx512 != nil }

// NewAVX512 returns the array that adds its bytes 64 at a time, or that of NewAVX2 if
// it cannot run here.
func NewAVX512(bounds life.Bounds, rule life.Rule) *Grid {
	checkBounds("NewAVX512", bounds)
	if !HasAVX512() {
		return NewAVX2(bounds, rule)
	}
	return newTuned(bounds, rule, avx512(rule))
}

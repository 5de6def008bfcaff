//go:build !purego

package life

import (
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/game/life"
)

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = byRule(4, foldedRuleAVX2, anyRuleAVX2, fillHalosAVX2)
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW {
		avx512 = byRule(8, foldedRuleAVX512, anyRuleAVX512, fillHalosAVX512)
	}
}

func byRule(bands int, folded, general stepKernel, fillHalos haloKernel) func(life.Rule) kernels {
	return func(rule life.Rule) kernels {
		if folds(rule) {
			return kernels{bands, foldedAlive, folded, fillHalos}
		}
		return kernels{bands, 1, general, fillHalos}
	}
}

//go:noescape
func foldedRuleAVX2(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func anyRuleAVX2(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func fillHalosAVX2(words []uint64, step, places int, halos *[2]halo)

//go:noescape
func foldedRuleAVX512(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func anyRuleAVX512(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func fillHalosAVX512(words []uint64, step, places int, halos *[2]halo)

//go:build !purego

package life

import (
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/game/life"
)

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = func(rule life.Rule) kernels {
			if folds(rule) {
				return kernels{vectorBands, foldedAlive, foldedRuleAVX2, fillHalosAVX2}
			}
			return kernels{vectorBands, 1, anyRuleAVX2, fillHalosAVX2}
		}
	}
}

//go:noescape
func foldedRuleAVX2(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func anyRuleAVX2(next, cells []uint64, first, stride, columns, rows int, rule *lookups)

//go:noescape
func fillHalosAVX2(words []uint64, step, places int, halos *[2]halo)

//go:build !purego

package life

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = &kernels{4, conwayAVX2, anyRuleAVX2, shiftAVX2}
	}
}

//go:noescape
func conwayAVX2(behind, column, ahead []uint64)

//go:noescape
func anyRuleAVX2(behind, column, ahead []uint64, rule *coefficients)

//go:noescape
func shiftAVX2(halo, outer, inner []uint64, how *laneShift)

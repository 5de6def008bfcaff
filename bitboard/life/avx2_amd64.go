//go:build !purego

package life

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = &kernels{vectorBands, conwayAVX2, anyRuleAVX2, shiftAVX2, rotateAVX2}
	}
}

//go:noescape
func conwayAVX2(behind, column, ahead []uint64, ends *haloRows)

//go:noescape
func anyRuleAVX2(behind, column, ahead []uint64, ends *haloRows, rule *coefficients)

//go:noescape
func shiftAVX2(halo, outer, inner []uint64, how *laneShift)

//go:noescape
func rotateAVX2(west, last, east, first []uint64, fromLast, fromFirst uint64)

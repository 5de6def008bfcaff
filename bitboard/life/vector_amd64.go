//go:build !purego

package life

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = &kernels{4, conwayAVX2, anyRuleAVX2, shiftAVX2, rotateAVX2}
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasAVX512F {
		avx512 = &kernels{8, conwayAVX512, anyRuleAVX512, shiftAVX512, rotateAVX512}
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

//go:noescape
func conwayAVX512(behind, column, ahead []uint64, ends *haloRows)

//go:noescape
func anyRuleAVX512(behind, column, ahead []uint64, ends *haloRows, rule *coefficients)

//go:noescape
func shiftAVX512(halo, outer, inner []uint64, how *laneShift)

//go:noescape
func rotateAVX512(west, last, east, first []uint64, fromLast, fromFirst uint64)

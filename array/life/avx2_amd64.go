//go:build !purego

package life

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		avx2 = func(r *rule, next, above, row, below []byte) { addVectorsAVX2(&r.shuffles, next, above, row, below) }
	}
}

//go:noescape
func addVectorsAVX2(tables *[2][16]byte, next, above, row, below []byte)

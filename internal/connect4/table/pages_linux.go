package table

import (
	"syscall"
	"unsafe"
)

// adviseHugePages spares a large table most of its page faults and TLB misses.
// It is only advice, so a refusal does not matter.
func adviseHugePages(words []uint64) {
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words)), syscall.MADV_HUGEPAGE)
}

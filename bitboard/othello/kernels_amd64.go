//go:build !purego

package othello

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

// The generator in internal/asm explains each of these.

func movesAVX2(ours, theirs uint64) uint64

func flipsAVX2(ours, theirs, move uint64) uint64

func playNthAVX2(ours, theirs, set uint64, n int) (next, last, replies uint64)

//go:noescape
func expandAVX2(ours, theirs, set uint64, children *[64]child)

//go:noescape
func playBatchAVX2(positions *batch, size int) (replies uint64, stuck int)

func searchFewAVX2(ours, theirs, set, odd uint64, goal int) (best int, nodes uint64)

//go:build !purego

package othello

import (
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/game/othello"
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

var hasAVX512 = hasAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512CD &&
	cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasAVX512VBMI2

// The generator in internal/asm explains each of these. A list needs room for 64 squares.

func movesAVX2(ours, theirs uint64) uint64

func flipsAVX2(ours, theirs, move uint64) uint64

func playNthAVX2(ours, theirs, set uint64, n int) (next, last, replies uint64)

//go:noescape
func expandAVX2(ours, theirs, set uint64, children *[64]child)

//go:noescape
func playBatchAVX2(positions *batch, size int) (replies uint64, mobile int)

func searchFewAVX2(ours, theirs, set, odd uint64, goal int) (best int, nodes uint64)

//go:noescape
func listMovesAVX512(ours, theirs uint64, list []othello.Square) int

//go:noescape
func listFlipsAVX512(ours, theirs, move uint64, list []othello.Square) int

func playNthAVX512(ours, theirs, set uint64, n int) (next, last, replies uint64)

//go:noescape
func expandAVX512(ours, theirs, set uint64, children *[64]child)

//go:noescape
func playBatchAVX512(positions *batch, size int) (replies uint64, mobile int)

func searchFewAVX512(ours, theirs, set, odd uint64, goal int) (best int, nodes uint64)

//go:build !purego

package othello

import (
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/game/othello"
)

var hasAVX512 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT &&
	cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2

// The generator in internal/asm explains each of these. A list needs room for 64 squares.

//go:noescape
func movesAVX512(from *cells) uint64

//go:noescape
func listMovesAVX512(from *cells, list []othello.Square) int

//go:noescape
func listFlipsAVX512(from *cells, move uint64, list []othello.Square) int

//go:noescape
func playAVX512(from *cells, move uint64)

//go:noescape
func playNthAVX512(from *cells, set uint64, n int) (replies uint64)

//go:noescape
func expandAVX512(from *cells, set uint64, to *children)

//go:noescape
func countRepliesAVX512(from *cells, set uint64) uint64

//go:noescape
func searchFewAVX512(from *cells, set, odd uint64, goal int) (best int, nodes uint64)

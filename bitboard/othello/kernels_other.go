//go:build !amd64 || purego

package othello

import "github.com/boardbench/boardbench/game/othello"

const (
	hasAVX2, hasAVX512 = false, false
	noAssembly         = "othello: this build has no assembly"
)

func movesAVX2(_, _ uint64) uint64                         { panic(noAssembly) }
func flipsAVX2(_, _, _ uint64) uint64                      { panic(noAssembly) }
func playNthAVX2(_, _, _ uint64, _ int) (_, _, _ uint64)   { panic(noAssembly) }
func expandAVX2(_, _, _ uint64, _ *[64]child)              { panic(noAssembly) }
func playBatchAVX2(*batch, int) (uint64, int)              { panic(noAssembly) }
func searchFewAVX2(_, _, _, _ uint64, _ int) (int, uint64) { panic(noAssembly) }

func listMovesAVX512(_, _ uint64, _ []othello.Square) int    { panic(noAssembly) }
func listFlipsAVX512(_, _, _ uint64, _ []othello.Square) int { panic(noAssembly) }
func playNthAVX512(_, _, _ uint64, _ int) (_, _, _ uint64)   { panic(noAssembly) }
func expandAVX512(_, _, _ uint64, _ *[64]child)              { panic(noAssembly) }
func playBatchAVX512(*batch, int) (uint64, int)              { panic(noAssembly) }
func searchFewAVX512(_, _, _, _ uint64, _ int) (int, uint64) { panic(noAssembly) }

//go:build !amd64 || purego

package othello

import "github.com/boardbench/boardbench/game/othello"

const (
	hasAVX512  = false
	noAssembly = "othello: this build has no assembly"
)

func movesAVX512(*cells) uint64                                 { panic(noAssembly) }
func listMovesAVX512(*cells, []othello.Square) int              { panic(noAssembly) }
func listFlipsAVX512(*cells, uint64, []othello.Square) int      { panic(noAssembly) }
func playAVX512(*cells, uint64)                                 { panic(noAssembly) }
func playNthAVX512(*cells, uint64, int) uint64                  { panic(noAssembly) }
func expandAVX512(*cells, uint64, *children)                    { panic(noAssembly) }
func countRepliesAVX512(*cells, uint64) uint64                  { panic(noAssembly) }
func searchFewAVX512(*cells, uint64, uint64, int) (int, uint64) { panic(noAssembly) }

//go:build !amd64 || purego

package othello

const (
	hasAVX2    = false
	noAssembly = "othello: this build has no assembly"
)

func movesAVX2(_, _ uint64) uint64                         { panic(noAssembly) }
func flipsAVX2(_, _, _ uint64) uint64                      { panic(noAssembly) }
func playNthAVX2(_, _, _ uint64, _ int) (_, _, _ uint64)   { panic(noAssembly) }
func expandAVX2(_, _, _ uint64, _ *[64]child)              { panic(noAssembly) }
func playBatchAVX2(*batch, int) (uint64, int)              { panic(noAssembly) }
func searchFewAVX2(_, _, _, _ uint64, _ int) (int, uint64) { panic(noAssembly) }

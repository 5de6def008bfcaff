package chess

//go:generate go run -C internal/asm . -out ../../replies_amd64.s

// AVX2 is a Board whose Perft plays four moves at once, one in each lane of a
// vector, and counts the replies to all four together. Load it before use.
type AVX2 struct{ Board }

// HasAVX2 reports whether this CPU and this build can run the assembly. It is false
// under the purego build tag. Without it an AVX2 works as a plain Board.
func HasAVX2() bool { return hasAVX2 }

// Perft counts the sequences of depth moves, without playing the last.
func (b *AVX2) Perft(depth int) uint64 { return b.perftCounted(depth, hasAVX2) }

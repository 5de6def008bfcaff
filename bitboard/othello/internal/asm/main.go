// Command asm generates the kernels for AVX2 and AVX-512. A vector's lanes of 64 bits serve in
// two ways. For one position they are its four lines (lines.go), and the solver builds on that
// (board.go). For perft they are four or eight positions (batch.go).
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
	"github.com/boardbench/boardbench/internal/asm/othello"
)

type (
	vector = asm.Vector
	word   = asm.Word
)

const inner = 0x7e7e7e7e7e7e7e7e

var (
	and, or, xor, notAnd = asm.And, asm.Or, asm.Xor, asm.NotAnd
	add, constant        = asm.Operation(build.VPADDQ), asm.Constant
	equal, greater       = asm.Operation(build.VPCMPEQQ), asm.Operation(build.VPCMPGTQ) // all ones where true
	up, down             = asm.Operation(build.VPSLLQ), asm.Operation(build.VPSRLQ)
	upEach, downEach     = asm.Operation(build.VPSLLVQ), asm.Operation(build.VPSRLVQ) // each lane by its own count
)

func main() {
	asm.Generate(func() {
		playBatchKernel()
		asm.Target.Words = 4 // a position has only four lines
		playNthKernel()
		expandKernel()
		searchFewKernel()
		if asm.HasAVX512() {
			listKernels()
		} else {
			movesKernel()
			flipsKernel()
		}
	}, asm.AVX2, asm.AVX512)
}

func position() board {
	return board{asm.Broadcast(asm.Argument("ours")), asm.Broadcast(asm.Argument("theirs"))}
}

func movesKernel() {
	asm.Function("moves", "func(ours, theirs uint64) uint64")
	asm.Return(position().moves())
}

func flipsKernel() {
	asm.Function("flips", "func(ours, theirs, move uint64) uint64")
	asm.Return(asm.LowLane(position().flips(asm.Argument("move"))))
}

func listKernels() {
	asm.Function("listMoves", "func(ours, theirs uint64, list []byte) int")
	asm.Return(othello.List(position().moves(), asm.Slice("list")))

	asm.Function("listFlips", "func(ours, theirs, move uint64, list []byte) int")
	asm.Return(othello.List(asm.LowLane(position().flips(asm.Argument("move"))), asm.Slice("list")))
}

// playNthKernel plays the move of a set that has n others below it.
func playNthKernel() {
	asm.Function("playNth", "func(ours, theirs, set uint64, n int) (next, last, replies uint64)")
	move, bit := othello.Nth(asm.Argument("set"), asm.Argument("n"))
	next := position().play(move, bit)
	asm.Return(asm.LowLane(next.ours), asm.LowLane(next.theirs), next.moves())
}

// expandKernel is tree.expand, for a set that is not empty. A child takes 32 bytes.
func expandKernel() {
	asm.Function("expand", "func(ours, theirs, set uint64, children *uint64)")
	parent, set, children := position(), asm.Argument("set"), asm.Pointer("children")
	build.Label("child")
	move, bit := asm.First(set)
	next := parent.play(move, bit)
	build.SHLQ(operand.U8(5), move)
	child := children.Idx(move, 1)
	build.VMOVQ(next.ours.AsX(), child)
	build.VMOVQ(next.theirs.AsX(), child.Offset(8))
	build.MOVQ(next.moves(), child.Offset(16))
	build.XORQ(bit, set)
	build.JNZ(operand.LabelRef("child"))
	asm.Return()
}

func searchFewKernel() {
	asm.Function("searchFew", "func(ours, theirs, set, odd uint64, goal int) (best int, nodes uint64)")
	empty := asm.Argument("ours")
	build.ORQ(asm.Argument("theirs"), empty)
	build.NOTQ(empty)
	othello.SearchFew(position(), empty)
}

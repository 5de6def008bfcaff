// Command asm generates the AVX-512 kernels, which hold the 64 cells in one register.
// board.go has the technique.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
	"github.com/boardbench/boardbench/internal/asm/othello"
)

func main() {
	asm.Generate(func() {
		movesKernel()
		listKernels()
		playKernel()
		playNthKernel()
		expandKernel()
		perftKernel()
		searchFewKernel()
	}, asm.AVX512)
}

func position() board { return board{asm.Load(asm.Pointer("from")), asm.Copy(asm.Global("shuffles"))} }

func movesKernel() {
	asm.Function("moves", "func(from *byte) uint64")
	asm.Return(position().moves())
}

func listKernels() {
	asm.Function("listMoves", "func(from *byte, list []byte) int")
	asm.Return(othello.List(position().moves(), asm.Slice("list")))

	asm.Function("listFlips", "func(from *byte, move uint64, list []byte) int")
	asm.Return(othello.List(position().flips(asm.Argument("move")), asm.Slice("list")))
}

func playKernel() {
	asm.Function("play", "func(from *byte, move uint64)")
	asm.Move(position().play(asm.Argument("move"), nil).cells, asm.Pointer("from"))
	asm.Return()
}

// playNthKernel plays, in place, the move of a set that has n others below it.
func playNthKernel() {
	asm.Function("playNth", "func(from *byte, set uint64, n int) (replies uint64)")
	move, _ := othello.Nth(asm.Argument("set"), asm.Argument("n"))
	next := position().play(move, nil)
	asm.Move(next.cells, asm.Pointer("from"))
	asm.Return(next.moves())
}

// eachChild emits a loop over the moves of the argument set, which is not empty.
func eachChild(body func(move word, next board)) {
	parent, set := position(), asm.Argument("set")
	build.Label("child")
	move, bit := asm.First(set)
	body(move, parent.play(move, nil))
	build.XORQ(bit, set)
	build.JNZ(operand.LabelRef("child"))
}

// expandKernel fills the package's type children.
func expandKernel() {
	asm.Function("expand", "func(from *byte, set uint64, to *byte)")
	to := asm.Pointer("to")
	eachChild(func(move word, next board) {
		build.MOVQ(next.moves(), to.Idx(move, 8).Offset(64*64))
		build.SHLQ(operand.U8(6), move)
		asm.Move(next.cells, to.Idx(move, 1))
	})
	asm.Return()
}

// perftKernel counts the replies to a set of moves. A forced pass is one.
func perftKernel() {
	asm.Function("countReplies", "func(from *byte, set uint64) uint64")
	nodes := asm.Copy(operand.U32(0))
	eachChild(func(_ word, next board) {
		replies := asm.Count(next.moves())
		build.JNZ(operand.LabelRef("counted"))
		build.CMPQ(next.passed().moves(), operand.U8(0))
		build.SETNE(replies.As8())
		build.Label("counted")
		build.ADDQ(replies, nodes)
	})
	asm.Return(nodes)
}

func searchFewKernel() {
	asm.Function("searchFew", "func(from *byte, set, odd uint64, goal int) (best int, nodes uint64)")
	root := position()
	othello.SearchFew(root, without(root.cells, root.cells))
}

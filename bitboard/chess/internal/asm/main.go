// Command asm generates countRepliesAVX2, whose contract is in avx2_amd64.go.
//
// A vector holds four bitboards. Each lane plays a different move from the same
// position, and then all four count their replies with the same instructions. So
// nothing may depend on where a piece stands: in place of lookups, whole sets of pieces
// move by shifts. As in the portable code, "we" are the side whose moves are
// counted, and play up the board.
//
// Read the files in the order of the loop below: play.go, slide.go, threats.go,
// count.go and tally.go. inputs.go reads the arguments, vector.go names the
// instructions, and branch.go has the few jumps.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	build.ConstraintExpr("!purego")
	build.TEXT("countRepliesAVX2", 0, signature)
	reserveSlots()
	in := readInputs()
	next := build.Load(build.Param("moves").Base(), build.GP64())
	end := build.Load(build.Param("moves").Len(), build.GP64())
	build.LEAQ(operand.Mem{Base: next, Index: end, Scale: wordBytes}, end)
	checks := build.GP64()
	build.XORQ(checks, checks)
	replies := newTally(setsOfMoves)

	build.Label("loop")
	b := play(in, operand.Mem{Base: next})
	danger, pinned := b.threats()
	safe := isEmpty(and(danger, b.king))
	setChecksAside(safe, next, checks)
	live := without(safe, isEmpty(b.move)) // the padding is no move
	b.count(replies, live, danger, pinned)
	build.ADDQ(operand.U8(vectorBytes), next)
	build.CMPQ(next, end)
	build.JB(operand.LabelRef("loop"))

	build.Store(replies.total(), build.Return("replies"))
	build.Store(checks, build.Return("checks"))
	build.VZEROUPPER()
	build.RET()
	build.Generate()
}

// setChecksAside copies the moves of the lanes that are not safe to the front of
// the list. Few moves give check, so their replies are left to the portable code.
func setChecksAside(safe vector, moves, checks reg.Register) {
	build.Comment("Set aside the moves that give check.")
	unsafe := build.GP64()
	build.VMOVMSKPD(safe, unsafe.As32())
	build.XORQ(operand.U8(1<<lanes-1), unsafe)
	unlessZero("checks", func() {
		list := build.Load(build.Param("moves").Base(), build.GP64())
		eachBit("check", unsafe, func(lane reg.Register) {
			move := build.GP64()
			build.MOVQ(operand.Mem{Base: moves, Index: lane, Scale: wordBytes}, move)
			build.MOVQ(move, operand.Mem{Base: list, Index: checks, Scale: wordBytes})
			build.INCQ(checks)
		})
	})
}

package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// columnBytes is the size of each array of the package's type batch.
const columnBytes = 8 * 256

// everyWay is bothWays along all four lines, one after another, with a position in each lane.
func everyWay(from, theirs vector, use func(run vector, shift shifter) vector) vector {
	along := func(step uint64, theirs vector) vector {
		forth := func(set vector, n uint64) vector { return up(set, operand.U8(n*step)) }
		back := func(set vector, n uint64) vector { return down(set, operand.U8(n*step)) }
		return bothWays(from, theirs, forth, back, use)
	}
	set, within := along(8, theirs), and(theirs, constant(inner))
	for _, step := range []uint64{1, 7, 9} {
		set = or(set, along(step, within))
	}
	return set
}

// count counts each lane's bits, by looking up every four of them in a table of 16 bytes.
func count(set vector) vector {
	table, nibbles := load(constant(0x0302020102010100, 0x0403030203020201)), constant(0x0f0f0f0f0f0f0f0f)
	low, high := lookUp(table, and(set, nibbles)), lookUp(table, and(down(set, operand.U8(4)), nibbles))
	return addUpByBytes(add(low, high), constant(0))
}

// playBatchKernel plays each position's one move, and puts the set of replies in its place.
// An empty move turns nothing, and so passes. It returns the number of all the replies, and
// of the positions that have none. The size is rounded up to a multiple of four.
func playBatchKernel() {
	build.TEXT("playBatchAVX2", build.NOSPLIT, "func(positions *uint64, size int) (replies uint64, stuck int)")
	at, left := argument("positions"), argument("size")
	oursAt := operand.Mem{Base: at}
	theirsAt, movesAt := oursAt.Offset(columnBytes), oursAt.Offset(2*columnBytes)
	total, stuck := load(constant(0)), load(constant(0))

	build.Label("four")
	ours, theirs, move := load(oursAt), load(theirsAt), load(movesAt)
	turned := everyWay(move, theirs, func(run vector, shift shifter) vector {
		return notAnd(equal(and(shift(run, 1), ours), constant(0)), run) // a run turns if our disc ends it
	})
	next, last := xor(theirs, turned), or(or(ours, move), turned)
	replies := notAnd(or(next, last), everyWay(next, last, beyond))
	build.VMOVDQU(next, oursAt)
	build.VMOVDQU(last, theirsAt)
	build.VMOVDQU(replies, movesAt)
	build.VPADDQ(count(replies), total, total)
	build.VPSUBQ(equal(replies, constant(0)), stuck, stuck) // true is -1
	build.ADDQ(operand.U8(32), at)
	build.SUBQ(operand.U8(4), left)
	build.JG(operand.LabelRef("four"))
	finish(lowLane(fold(total, add)), lowLane(fold(stuck, add)))
}

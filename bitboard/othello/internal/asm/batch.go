package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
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

// ifAny keeps the lanes of a set in which two others share a square.
func ifAny(set, a, b vector) vector {
	if !asm.HasAVX512() {
		return notAnd(equal(and(a, b), constant(0)), set)
	}
	kept := asm.NewVector()
	build.VMOVDQA64_Z(set, overlap(a, b), kept)
	return kept
}

// count counts each lane's bits. AVX2 must look up every four of them in a table of 16 bytes.
func count(set vector) vector {
	counts := asm.NewVector()
	if asm.HasAVX512() {
		build.VPOPCNTQ(set, counts)
		return counts
	}
	lookUp := asm.Operation(build.VPSHUFB)
	table, nibbles := asm.Load(constant(0x0302020102010100, 0x0403030203020201)), constant(0x0f0f0f0f0f0f0f0f)
	low, high := lookUp(table, and(set, nibbles)), lookUp(table, and(down(set, operand.U8(4)), nibbles))
	build.VPSADBW(constant(0), add(low, high), counts)
	return counts
}

// total adds up the lanes.
func total(lanes vector) word {
	stored, sum := build.AllocLocal(asm.VectorBytes()), asm.Copy(operand.U32(0))
	asm.Move(lanes, stored)
	for lane := range asm.Target.Words {
		build.ADDQ(stored.Offset(8*lane), sum)
	}
	return sum
}

// playBatchKernel plays each position's one move, and puts the set of replies in its place.
// An empty move turns nothing, and so passes. It returns the number of all the replies, and
// of the positions that have any. The size is rounded up to fill the last vector.
func playBatchKernel() {
	asm.Function("playBatch", "func(positions *uint64, size int) (replies uint64, mobile int)")
	oursAt, left := asm.Pointer("positions"), asm.Argument("size")
	theirsAt, movesAt := oursAt.Offset(columnBytes), oursAt.Offset(2*columnBytes)
	all, mobile := asm.Load(constant(0)), asm.Load(constant(0))

	build.Label("vector")
	before, move := board{asm.Load(oursAt), asm.Load(theirsAt)}, asm.Load(movesAt)
	turned := everyWay(move, before.theirs, func(run vector, shift shifter) vector {
		return ifAny(run, shift(run, 1), before.ours) // a run turns if our disc ends it
	})
	next := before.turn(turned, move)
	replies := notAnd(or(next.ours, next.theirs), everyWay(next.ours, next.theirs, beyond))
	asm.Move(next.ours, oursAt)
	asm.Move(next.theirs, theirsAt)
	asm.Move(replies, movesAt)
	counts := count(replies)
	build.VPADDQ(counts, all, all)
	build.VPADDQ(asm.Operation(build.VPMINUD)(counts, constant(1)), mobile, mobile)
	build.ADDQ(operand.U8(asm.VectorBytes()), oursAt.Base)
	build.SUBQ(operand.U8(asm.Target.Words), left)
	build.JG(operand.LabelRef("vector"))
	asm.Return(total(all), total(mobile))
}

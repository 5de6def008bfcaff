package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// The layout of the package's type lines, which takes 1<<linesShift bytes.
const (
	squaresAt, upAt, downAt, countsAt = 0, 32, 64, 96
	linesShift                        = 7
)

func linesThrough(square word) operand.Mem {
	at := copyOf(square)
	build.SHLQ(operand.U8(linesShift), at)
	build.ADDQ(global("linesThrough"), at)
	return operand.Mem{Base: at}
}

// steps is the distance of some squares along each line.
func steps(n uint64) operand.Mem { return constant(n, 7*n, 8*n, 9*n) }

// shifter moves a set some squares in one direction.
type shifter func(set vector, squares uint64) vector

// run is the fill of beyondUp: their discs in unbroken runs beside some squares.
func run(from, theirs, pairs vector, shift shifter) vector {
	set := and(shift(from, 1), theirs)
	set = or(set, and(shift(set, 1), theirs))
	set = or(set, and(shift(set, 2), pairs))
	return or(set, and(shift(set, 2), pairs))
}

// bothWays fills along a line in its two directions, and joins what use makes of the runs.
func bothWays(from, theirs vector, forth, back shifter, use func(run vector, shift shifter) vector) vector {
	pairs := and(theirs, forth(theirs, 1))
	return or(use(run(from, theirs, pairs, forth), forth), use(run(from, theirs, back(pairs, 1), back), back))
}

func beyond(run vector, shift shifter) vector { return shift(run, 1) }

// moves takes a position in every lane, and fills along a different line in each.
func moves(ours, theirs vector) word {
	forth := func(set vector, n uint64) vector { return upEach(set, steps(n)) }
	back := func(set vector, n uint64) vector { return downEach(set, steps(n)) }
	set := bothWays(ours, and(theirs, constant(inner, inner, ^uint64(0), inner)), forth, back, beyond)
	return lowLane(fold(notAnd(or(ours, theirs), set), or))
}

// flips needs no fill, since the rays from one square are in a table.
func flips(ours, theirs vector, move word) vector {
	lines := linesThrough(move)

	// Upwards, the lowest square that is not theirs ends the run, and x-1 sets all below it.
	ray := load(lines.Offset(upAt))
	stops := notAnd(theirs, ray)
	below := add(stops, constant(^uint64(0)))
	unbacked := equal(notAnd(below, and(stops, ours)), constant(0))
	above := notAnd(unbacked, and(below, and(ray, theirs)))

	// Downwards, our highest disc hides all beyond it. What is left turns, unless an empty
	// square is higher still, which a comparison of the two sets as numbers tells.
	ray = load(lines.Offset(downAt))
	backers := and(ray, ours)
	hidden := backers
	for _, n := range []uint64{1, 2, 4} {
		hidden = or(hidden, downEach(hidden, steps(n)))
	}
	backed := greater(backers, notAnd(or(ours, theirs), ray))
	return fold(or(above, and(notAnd(hidden, ray), backed)), or)
}

// play returns the two sides after a move, the next to move first. bit is 1<<move.
func play(ours, theirs vector, move, bit word) (next, last vector) {
	turned := flips(ours, theirs, move)
	return xor(theirs, turned), or(or(ours, broadcast(bit)), turned)
}

// first returns the lowest square of a set, as a number and as a set.
func first(set word) (square, bit word) {
	square, bit = build.GP64(), build.GP64()
	build.TZCNTQ(set, square)
	build.BLSIQ(set, bit)
	return square, bit
}

func position() (ours, theirs vector) {
	return broadcast(argument("ours")), broadcast(argument("theirs"))
}

func movesKernel() {
	build.TEXT("movesAVX2", build.NOSPLIT, "func(ours, theirs uint64) uint64")
	finish(moves(position()))
}

func flipsKernel() {
	build.TEXT("flipsAVX2", build.NOSPLIT, "func(ours, theirs, move uint64) uint64")
	ours, theirs := position()
	finish(lowLane(flips(ours, theirs, argument("move"))))
}

// playNthKernel plays the move of a set that has n others below it. PDEP deals the bits of
// 1<<n out to the squares of the set, which picks that move.
func playNthKernel() {
	build.TEXT("playNthAVX2", build.NOSPLIT, "func(ours, theirs, set uint64, n int) (next, last, replies uint64)")
	ours, theirs := position()
	chosen := copyOf(operand.U32(1))
	build.SHLXQ(argument("n"), chosen, chosen)
	build.PDEPQ(argument("set"), chosen, chosen)
	move, bit := first(chosen)
	next, last := play(ours, theirs, move, bit)
	finish(lowLane(next), lowLane(last), moves(next, last))
}

// expandKernel is tree.expand, for a set that is not empty. A child takes 32 bytes.
func expandKernel() {
	build.TEXT("expandAVX2", build.NOSPLIT, "func(ours, theirs, set uint64, children *uint64)")
	ours, theirs := position()
	set, children := argument("set"), argument("children")
	build.Label("child")
	move, bit := first(set)
	next, last := play(ours, theirs, move, bit)
	build.SHLQ(operand.U8(5), move)
	child := operand.Mem{Base: children, Index: move, Scale: 1}
	build.VMOVQ(next.AsX(), child)
	build.VMOVQ(last.AsX(), child.Offset(8))
	build.MOVQ(moves(next, last), child.Offset(16))
	build.XORQ(bit, set)
	build.JNZ(operand.LabelRef("child"))
	finish()
}

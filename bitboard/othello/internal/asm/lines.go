package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/boardbench/boardbench/internal/asm"
)

// The layout of the package's type lines, which takes 1<<linesShift bytes.
const (
	squaresAt, upAt, downAt, countsAt = 0, 32, 64, 96
	linesShift                        = 7
)

func linesThrough(square word) operand.Mem {
	at := asm.Copy(square)
	build.SHLQ(operand.U8(linesShift), at)
	build.ADDQ(asm.Address(asm.Global("linesThrough")).Base, at)
	return operand.Mem{Base: at}
}

// steps is the distance of some squares along each line.
func steps(n uint64) operand.Mem { return constant(n, 7*n, 8*n, 9*n) }

// shifter moves a set some squares in one direction.
type shifter func(set vector, squares uint64) vector

// run is the fill of beyondUp: their discs in unbroken runs beside some squares.
func run(from, theirs, pairs vector, shift shifter) vector {
	set := and(shift(from, 1), theirs)
	set = asm.OrAnd(shift(set, 1), theirs, set)
	set = asm.OrAnd(shift(set, 2), pairs, set)
	return asm.OrAnd(shift(set, 2), pairs, set)
}

// bothWays fills along a line in its two directions, and joins what use makes of the runs.
func bothWays(from, theirs vector, forth, back shifter, use func(run vector, shift shifter) vector) vector {
	pairs := and(theirs, forth(theirs, 1))
	return or(use(run(from, theirs, pairs, forth), forth), use(run(from, theirs, back(pairs, 1), back), back))
}

func beyond(run vector, shift shifter) vector { return shift(run, 1) }

// fold combines four lanes, and leaves the result in each.
func fold(lanes vector, combine func(vector, operand.Op) vector) vector {
	swapped, halves := build.YMM(), build.YMM()
	build.VPSHUFD(operand.U8(0x4e), lanes, swapped)
	lanes = combine(lanes, swapped)
	build.VPERMQ(operand.U8(0x4e), lanes, halves)
	return combine(lanes, halves)
}

// moves fills along a different line in each lane.
func (b board) moves() word {
	forth := func(set vector, n uint64) vector { return upEach(set, steps(n)) }
	back := func(set vector, n uint64) vector { return downEach(set, steps(n)) }
	set := bothWays(b.ours, and(b.theirs, constant(inner, inner, ^uint64(0), inner)), forth, back, beyond)
	return asm.LowLane(fold(notAnd(or(b.ours, b.theirs), set), or))
}

func (b board) flips(move word) vector { return fold(b.flipsByLine(move), or) }

// flipsByLine needs no fill, since the rays from one square are in a table.
func (b board) flipsByLine(move word) vector {
	lines := linesThrough(move)
	rising, falling := asm.Load(lines.Offset(upAt)), asm.Load(lines.Offset(downAt))
	if asm.HasAVX512() {
		return b.flipsByMasks(rising, falling)
	}
	return or(b.flipsUp(rising), b.flipsDown(falling))
}

// flipsUp ends a run at the lowest square that is not theirs. x-1 sets all below that.
func (b board) flipsUp(ray vector) vector {
	stops := notAnd(b.theirs, ray)
	below := add(stops, constant(^uint64(0)))
	unbacked := equal(notAnd(below, and(stops, b.ours)), constant(0))
	return notAnd(unbacked, and(below, and(ray, b.theirs)))
}

// flipsDown lets our highest disc hide all beyond it. What is left turns, unless an empty
// square is higher still, which a comparison of the two sets as numbers tells.
func (b board) flipsDown(ray vector) vector {
	backers := and(ray, b.ours)
	hidden := backers
	for _, n := range []uint64{1, 2, 4} {
		hidden = or(hidden, downEach(hidden, steps(n)))
	}
	backed := greater(backers, notAnd(or(b.ours, b.theirs), ray))
	return and(notAnd(hidden, ray), backed)
}

// flipsByMasks cuts each ray off after its first square that is not theirs. AVX-512 finds the
// highest such square by counting leading zeros, and a mask keeps the rays that end on our disc.
func (b board) flipsByMasks(rising, falling vector) vector {
	stops := notAnd(b.theirs, rising)
	above := asm.Logic(add(stops, constant(^uint64(0))), stops, rising, func(less, stops, ray uint8) uint8 { return (less ^ stops) & ray })
	zeros := asm.NewVector()
	build.VPLZCNTQ(notAnd(b.theirs, falling), zeros)
	below := and(falling, asm.Operation(build.VPSRAVQ)(asm.Load(constant(1<<63)), zeros))

	turned, more := asm.NewVector(), asm.NewVector()
	build.VPANDQ_Z(above, b.theirs, overlap(above, b.ours), turned)
	build.VPANDQ_Z(below, b.theirs, overlap(below, b.ours), more)
	return or(turned, more)
}

// overlap is a mask of the lanes in which two sets share a square.
func overlap(a, b vector) reg.OpmaskVirtual {
	lanes := build.K()
	build.VPTESTMQ(a, b, lanes)
	return lanes
}

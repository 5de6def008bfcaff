package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
	"github.com/boardbench/boardbench/internal/asm/othello"
)

// board has one position in every lane.
type board struct{ ours, theirs vector }

func (b board) play(move, bit word) board { return b.turn(b.flips(move), asm.Broadcast(bit)) }

// turn returns the position after a move that adds a disc and turns some others.
func (b board) turn(turned, disc vector) board {
	if asm.HasAVX512() {
		return board{xor(b.theirs, turned), asm.Logic(disc, b.ours, turned, func(a, b, c uint8) uint8 { return a | b | c })}
	}
	return board{xor(b.theirs, turned), or(or(b.ours, disc), turned)}
}

func (b board) Play(move, bit word, ifIllegal operand.Op) othello.Board {
	turned := b.flipsByLine(move)
	build.VPTEST(turned, turned) // before the fold: a wrongly predicted branch costs less if it is found sooner
	build.JZ(ifIllegal)
	return b.turn(fold(turned, or), asm.Broadcast(bit))
}

func (b board) OurDiscs(int) word { return asm.Count(asm.LowLane(b.ours)) }

// LastFlips needs one side's discs alone. PEXT gathers those of each line into a byte.
func (b board) LastFlips(square word) (ours, theirs word) {
	lines, ourDiscs := linesThrough(square), asm.LowLane(b.ours)
	theirDiscs := asm.Copy(ourDiscs)
	build.NOTQ(theirDiscs)
	countFlips := func(side word) word {
		total := asm.Copy(operand.U32(0))
		for line := range 4 {
			discs, counts := build.GP64(), operand.Mem{Base: asm.Copy(lines.Offset(countsAt + 8*line))}
			build.PEXTQ(lines.Offset(squaresAt+8*line), side, discs)
			build.MOVBQZX(counts.Idx(discs, 1), discs)
			build.ADDQ(discs, total)
		}
		return total
	}
	return countFlips(ourDiscs), countFlips(theirDiscs)
}

// Keep uses registers where there are 32 of them, and otherwise the stack.
func (b board) Keep() (fetch func() othello.Board, pass func()) {
	if asm.HasAVX512() {
		return func() othello.Board { return b }, func() {
			passer := asm.Load(b.ours)
			asm.Move(b.theirs, b.ours)
			asm.Move(passer, b.theirs)
		}
	}
	ours, theirs := asm.Local(asm.LowLane(b.ours)), asm.Local(asm.LowLane(b.theirs))
	return func() othello.Board { return board{asm.Broadcast(ours), asm.Broadcast(theirs)} }, func() {
		passer, mover := asm.Copy(ours), asm.Copy(theirs)
		build.MOVQ(mover, ours)
		build.MOVQ(passer, theirs)
	}
}

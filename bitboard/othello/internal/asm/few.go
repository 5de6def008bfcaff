package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

const (
	fewEmpties = 5
	lowest     = -65
	// exactEmpties is the fewest empty squares at which finding the legal moves costs less
	// than the wrongly predicted branches of trying every square.
	exactEmpties = 3
)

// searchFewKernel is tree.searchFew for exactly five empty squares, with the same nodes.
// The recursion is unrolled into nested loops, so each depth has its own branches to predict.
func searchFewKernel() {
	build.TEXT("searchFewAVX2", build.NOSPLIT, "func(ours, theirs, set, odd uint64, goal int) (best int, nodes uint64)")
	nodes := copyOf(operand.U32(0))
	ours, theirs := position()
	best := searchFew(fewEmpties, ours, theirs, argument("set"), argument("odd"), argument("goal"), nodes)
	finish(best, nodes)
}

func local(value operand.Op) operand.Mem {
	at := build.AllocLocal(8)
	build.MOVQ(value, at)
	return at
}

// opposite turns a goal into the other side's: 1-goal.
func opposite(goal operand.Op) word {
	to := copyOf(operand.U32(1))
	build.SUBQ(goal, to)
	return to
}

// searchFew emits one depth, and within its loop all the deeper ones. set holds at least
// the legal moves. A pass swaps the sides and runs the same loop again.
func searchFew(left int, us, them vector, set, oddSquares, wanted, nodes word) word {
	label := func(name string) { build.Label(fmt.Sprint(name, left)) }
	to := func(name string) operand.Op { return operand.LabelRef(fmt.Sprint(name, left)) }
	ours, theirs, untried := local(lowLane(us)), local(lowLane(them)), local(set)
	odd, goal, sign, best := local(oddSquares), local(wanted), local(operand.I32(1)), local(operand.I32(lowest))
	result := build.GP64()
	build.TESTQ(set, set)
	build.JZ(to("stuck"))

	label("try")
	choice := copyOf(untried)
	if left > 2 { // two squares are both odd or both even
		build.ANDQ(odd, choice)
		build.CMOVQEQ(untried, choice)
	}
	move, bit := first(choice)
	build.XORQ(bit, untried)
	us, them = broadcast(ours), broadcast(theirs)
	turned := flips(us, them, move)
	if left < exactEmpties {
		build.VPTEST(turned, turned)
		build.JZ(to("tried"))
	}
	build.INCQ(nodes)
	next, last := xor(them, turned), or(or(us, broadcast(bit)), turned)
	rest := emptySquares(ours, theirs)
	build.XORQ(bit, rest)
	var score word
	if left == 2 {
		score = scoreLast(lowLane(next), rest)
	} else {
		nextOdd := copyOf(odd)
		build.XORQ(operand.Mem{Base: global("quarterOf"), Index: move, Scale: 8}, nextOdd)
		if left > exactEmpties {
			rest = moves(next, last)
		}
		score = searchFew(left-1, next, last, rest, nextOdd, opposite(goal), nodes)
	}
	build.NEGQ(score)
	build.MOVQ(score, result)
	build.CMPQ(score, goal)
	build.JGE(to("done"))
	build.CMPQ(score, best)
	build.CMOVQLT(best, score)
	build.MOVQ(score, best)

	label("tried")
	build.CMPQ(untried, operand.I8(0))
	build.JNE(to("try"))
	build.MOVQ(best, result)
	build.CMPQ(result, operand.I8(lowest))
	build.JNE(to("done"))

	label("stuck")
	build.CMPQ(sign, operand.I8(0))
	build.JL(to("over"))
	passer, mover := copyOf(ours), copyOf(theirs)
	build.MOVQ(mover, ours)
	build.MOVQ(passer, theirs)
	build.MOVQ(opposite(goal), goal)
	build.NEGQ(sign)
	if left < exactEmpties {
		set = emptySquares(ours, theirs)
	} else {
		set = moves(broadcast(mover), broadcast(passer))
	}
	build.MOVQ(set, untried)
	build.TESTQ(set, set)
	build.JNZ(to("try"))

	label("over")
	build.MOVQ(finalScore(ours, left), result)

	label("done")
	build.IMULQ(sign, result)
	return result
}

func emptySquares(ours, theirs operand.Op) word {
	set := copyOf(ours)
	build.ORQ(theirs, set)
	build.NOTQ(set)
	return set
}

// sum returns a + scale*b + offset, and leaves the flags alone.
func sum(a, b word, scale uint8, offset int) word {
	to := build.GP64()
	build.LEAQ(operand.Mem{Base: a, Index: b, Scale: scale, Disp: offset}, to)
	return to
}

// lead is our discs less theirs.
func lead(ours operand.Op, left int) word {
	discs := build.GP64()
	build.POPCNTQ(ours, discs)
	return sum(discs, discs, 1, left-64)
}

// finalScore gives the empty squares to the winner.
func finalScore(ours operand.Op, left int) word {
	score := lead(ours, left)
	won, lost := copyOf(score), copyOf(score)
	build.ADDQ(operand.U8(left), won)
	build.SUBQ(operand.U8(left), lost)
	build.TESTQ(score, score)
	build.CMOVQGT(won, score)
	build.CMOVQLT(lost, score)
	return score
}

// scoreLast works out all three endings, and picks one without a branch: we move, or else
// they do, or else nobody does. PEXT gathers each line's discs into a byte.
func scoreLast(ours, empty word) word {
	square, _ := first(empty)
	lines, theirs := linesThrough(square), copyOf(ours)
	build.NOTQ(theirs)
	countFlips := func(side word) word {
		total := copyOf(operand.U32(0))
		for line := range 4 {
			discs := build.GP64()
			build.PEXTQ(lines.Offset(squaresAt+8*line), side, discs)
			build.MOVBQZX(operand.Mem{Base: copyOf(lines.Offset(countsAt + 8*line)), Index: discs, Scale: 1}, discs)
			build.ADDQ(discs, total)
		}
		return total
	}
	gained, lost := countFlips(ours), countFlips(theirs)
	score, before := finalScore(ours, 1), lead(ours, 1)
	build.NEGQ(lost)
	build.CMOVQNE(sum(before, lost, 2, -1), score)
	build.TESTQ(gained, gained)
	build.CMOVQNE(sum(before, gained, 2, 1), score)
	return score
}

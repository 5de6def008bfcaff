// Package othello generates the search of Othello's last empty squares. Every board in
// assembly shares it, so that they differ only in how they make moves.
package othello

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
)

const (
	fewEmpties = 5
	lowest     = -65
)

type word = asm.Word

// Board is a position in registers, seen by the side to move. Its methods emit code.
type Board interface {
	// Play returns the position after a move, whose bit is 1<<move. If the move turns nothing
	// it jumps to ifIllegal.
	Play(move, bit word, ifIllegal operand.Op) Board
	// OurDiscs counts those of the side to move, when some squares are left empty.
	OurDiscs(left int) word
	// LastFlips counts the discs that each side would turn on the only empty square.
	LastFlips(square word) (ours, theirs word)
	// Keep puts the position where it outlasts the search of its children. fetch gets it
	// back, and pass hands its turn over.
	Keep() (fetch func() Board, pass func())
}

// SearchFew ends a function that searches five empty squares, with the same nodes as the plain
// solvers. Its arguments are the legal moves as set, the squares of the odd quarters as odd, and goal.
// The recursion is unrolled into nested loops, so each depth has its own branches to predict.
func SearchFew(board Board, empty word) {
	nodes := asm.Copy(operand.U32(0))
	root := node{board, empty, asm.Argument("set"), asm.Argument("odd"), asm.Argument("goal")}
	asm.Return(search(fewEmpties, root, nodes), nodes)
}

type node struct {
	Board
	empty, set, odd, goal word // set holds at least the legal moves
}

// search emits one depth, and within its loop all the deeper ones. Those try every empty square,
// which costs less than finding the legal moves. A pass swaps the sides and runs the same loop again.
func search(left int, n node, nodes word) word {
	label := func(name string) { build.Label(fmt.Sprint(name, left)) }
	to := func(name string) operand.Op { return operand.LabelRef(fmt.Sprint(name, left)) }
	board, pass := n.Keep()
	empty, untried, odd, goal := asm.Local(n.empty), asm.Local(n.set), asm.Local(n.odd), asm.Local(n.goal)
	sign, best := asm.Local(operand.I32(1)), asm.Local(operand.I32(lowest))
	result := build.GP64()
	if left == fewEmpties {
		build.TESTQ(n.set, n.set)
		build.JZ(to("stuck"))
	}

	label("try")
	choice := asm.Copy(untried)
	if left > 2 { // two squares are both odd or both even
		build.ANDQ(odd, choice)
		build.CMOVQEQ(untried, choice)
	}
	move, bit := asm.First(choice)
	build.XORQ(bit, untried)
	next, rest := board().Play(move, bit, to("tried")), asm.Copy(empty)
	build.INCQ(nodes)
	build.XORQ(bit, rest)
	var score word
	if left == 2 {
		score = scoreLast(next, rest)
	} else {
		nextOdd := quarterOf(move)
		build.XORQ(odd, nextOdd)
		score = search(left-1, node{next, rest, rest, nextOdd, opposite(goal)}, nodes)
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
	pass()
	build.MOVQ(opposite(goal), goal)
	build.NEGQ(sign)
	build.MOVQ(asm.Copy(empty), untried)
	build.JMP(to("try"))

	label("over")
	build.MOVQ(finalScore(lead(board(), left), left), result)

	label("done")
	build.IMULQ(sign, result)
	return result
}

// quarterOf is endgame.QuarterSquares.
func quarterOf(square word) word {
	corner, squares := asm.Copy(square), asm.Copy(operand.U32(0x0f0f0f0f))
	build.ANDQ(operand.U8(32+4), corner)
	build.SHLXQ(corner, squares, squares)
	return squares
}

// opposite turns a goal into the other side's: 1-goal.
func opposite(goal operand.Op) word {
	to := asm.Copy(operand.U32(1))
	build.SUBQ(goal, to)
	return to
}

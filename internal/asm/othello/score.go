package othello

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/boardbench/boardbench/internal/asm"
)

// sum returns a + scale*b + offset, and leaves the flags alone.
func sum(a, b word, scale uint8, offset int) word {
	to := build.GP64()
	build.LEAQ(operand.Mem{Base: a, Index: b, Scale: scale, Disp: offset}, to)
	return to
}

// lead is our discs less theirs.
func lead(board Board, left int) word {
	discs := board.OurDiscs(left)
	return sum(discs, discs, 1, left-64)
}

// finalScore gives the empty squares to the winner.
func finalScore(lead word, left int) word {
	score, won, lost := asm.Copy(lead), asm.Copy(lead), asm.Copy(lead)
	build.ADDQ(operand.U8(left), won)
	build.SUBQ(operand.U8(left), lost)
	build.TESTQ(score, score)
	build.CMOVQGT(won, score)
	build.CMOVQLT(lost, score)
	return score
}

// scoreLast works out all three endings, and picks one without a branch: we move, or else
// they do, or else nobody does.
func scoreLast(board Board, empty word) word {
	square, _ := asm.First(empty)
	gained, lost := board.LastFlips(square)
	before := lead(board, 1)
	score := finalScore(before, 1)
	build.NEGQ(lost)
	build.CMOVQNE(sum(before, lost, 2, -1), score)
	build.TESTQ(gained, gained)
	build.CMOVQNE(sum(before, gained, 2, 1), score)
	return score
}

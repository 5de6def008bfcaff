package connect4

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/connect4"
)

// This file holds what the tuned solver can see on a board without searching.

const evenRows, oddRows = bottomRow * 0b101010, bottomRow * 0b010101 // counting from 1

// above returns some cells and all that lie over them.
func above(cells uint64) uint64 {
	// Subtracting one from a column sets just the bits below its lowest cell.
	const spareBits = bottomRow << height
	return allCells &^ (((cells | spareBits) - bottomRow) &^ cells)
}

// inFours marks the cells of a set that lie in a four within it.
func inFours(cells uint64) uint64 {
	return inLine(cells, 1) | inLine(cells, stride) | inLine(cells, stride+1) | inLine(cells, stride-1)
}

func inLine(cells uint64, step uint) uint64 {
	cells &= cells >> step
	cells &= cells >> (2 * step)
	cells |= cells << (2 * step)
	return cells | cells<<step
}

// ceiling bounds the mover's score by what the opponent gets from always answering in
// the same column. It is above every score if that does not stop all the mover's fours.
func ceiling(b Board, theirThreats uint64, plies int) int {
	if plies&1 == 0 {
		return evenRowCeiling(b, theirThreats)
	}
	return oddThreatCeiling(b, theirThreats)
}

// evenRowCeiling is for the first player. The second gets every even cell that cannot
// be played now, and wins at the first that is a threat.
func evenRowCeiling(b Board, theirThreats uint64) int {
	claimed := evenRows &^ (b.filled | b.playable())
	theirs, closed := b.mover^b.filled|claimed, above(theirThreats&claimed)
	if fours(allCells&^(theirs|closed)) != 0 {
		return connect4.Cells
	}
	// The lower the four, the more cells are still empty when it is complete.
	const twoRows, fourRows = bottomRow * 0b11, bottomRow * 0b1111
	switch {
	case fours(theirs) == 0:
		return 0
	case fours(theirs&(fourRows|b.filled)) == 0:
		return min(-1, lossUnder(closed))
	case fours(theirs&(twoRows|b.filled)) == 0:
		return min(-2, lossUnder(closed))
	}
	return min(-3, lossUnder(closed))
}

// oddThreatCeiling is for the second player. A threat in an odd row ends its column
// there, which leaves an even number of cells to fill. So the first player gets the odd
// cells of that column, and the even cells of the others.
func oddThreatCeiling(b Board, theirThreats uint64) int {
	later := ^(b.filled | b.playable())
	odd := theirThreats & oddRows & later
	if odd == 0 {
		return connect4.Cells
	}
	claimed := (evenRows ^ columnCells(int(uint8(bits.TrailingZeros64(odd))/stride))) & later
	theirs, closed := b.mover^b.filled|claimed, above(theirThreats&claimed)
	if fours(allCells&^(theirs|closed)) != 0 {
		return connect4.Cells
	}
	return lossUnder(closed)
}

// lossUnder is the score of a player who must in the end play under a threat, given the
// threats and the cells over them. It is 0 if there are none.
func lossUnder(closed uint64) int {
	columns := bits.OnesCount64(closed & topRow)
	harmless := connect4.Cells - bits.OnesCount64(closed) - columns
	return -connect4.WinScore(harmless + 1)
}

// merit guesses how good a move is from the useful threats that stand after it, and the
// replies that it leaves. It is positive. The weights come from a search for the fewest nodes.
func merit(next Board, plies int, move, made, replies uint64) int {
	m := 64 + 16*bits.OnesCount64(made) - 4*bits.OnesCount64(replies) + int(cellMerit[bits.TrailingZeros64(move)&63])
	playable := next.playable()
	if made&playable != 0 { // it is blocked at once
		m -= 14
	}
	if made&(playable<<1) != 0 { // it closes a column to the opponent
		m += 14
	}
	if made&(oddRows<<(plies&1)) != 0 { // its row is the mover's when the board fills up
		m += 16
	}
	if made&(made<<1) != 0 { // two in a column cannot both be blocked
		m += 16
	}
	return m
}

// cellMerit is the number of fours that a cell lies in, and 4 more in an even row.
var cellMerit = func() (merits [64]uint8) {
	for start := range width * stride {
		merits[start] += 4 * uint8(uint64(evenRows)>>start&1)
		for _, step := range []int{1, stride, stride + 1, stride - 1} {
			if four := uint64(1|1<<step|1<<(2*step)|1<<(3*step)) << start; start+3*step < width*stride && four&allCells == four {
				for i := range 4 {
					merits[start+i*step]++
				}
			}
		}
	}
	return merits
}()

// winsInTwo reports whether one of some moves leaves the opponent no safe reply.
func winsInTwo(b Board, moves uint64) bool {
	for ; moves != 0; moves &= moves - 1 {
		if move := moves & -moves; b.after(move).safeMoves(threats(b.mover|move)&^b.filled) == 0 {
			return true
		}
	}
	return false
}

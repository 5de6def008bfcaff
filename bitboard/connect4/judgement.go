package connect4

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/connect4"
)

// This file holds what the tuned solver can see on a board without searching.

const evenRows = bottomRow * 0b101010 // counting from 1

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

// evenRowCeiling bounds the score of the first player, who is to move. By always
// answering in the same column, the second gets every even cell that cannot be
// played now, and wins at the first that is a threat.
func evenRowCeiling(b Board, theirThreats uint64) int {
	claimed := evenRows &^ (b.filled | b.playable())
	theirs := b.mover ^ b.filled | claimed
	if fours(allCells&^(theirs|above(theirThreats&claimed))) != 0 {
		return connect4.Cells
	}
	// The lower the four, the more cells are still empty when it is complete.
	const twoRows, fourRows = bottomRow * 0b11, bottomRow * 0b1111
	switch {
	case fours(theirs) == 0:
		return 0
	case fours(theirs&(fourRows|b.filled)) == 0:
		return -1
	case fours(theirs&(twoRows|b.filled)) == 0:
		return -2
	}
	return -3
}

// merit guesses how good a move is from the useful threats that stand after it.
// It is positive. The weights come from a search for the fewest nodes.
func merit(next Board, plies int, move, made uint64) int {
	m := 16 + 16*bits.OnesCount64(made) + int(centrality[bits.TrailingZeros64(move)&63])
	playable := next.playable()
	if made&playable != 0 { // it is blocked at once
		m -= 6
	}
	if made&(playable<<1) != 0 { // it closes a column to the opponent
		m += 14
	}
	if made&(evenRows>>(1-plies&1)) != 0 { // its row is the mover's when the board fills up
		m += 16
	}
	if made&(made<<1) != 0 { // two in a column cannot both be blocked
		m += 16
	}
	return m
}

// centrality is the number of fours that a cell lies in.
var centrality = func() (counts [64]uint8) {
	for _, step := range []int{1, stride, stride + 1, stride - 1} {
		for start := 0; start+3*step < width*stride; start++ {
			if four := uint64(1|1<<step|1<<(2*step)|1<<(3*step)) << start; four&allCells == four {
				for i := range 4 {
					counts[start+i*step]++
				}
			}
		}
	}
	return counts
}()

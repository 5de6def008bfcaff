// Package gomoku plays Gomoku on bitboards.
//
// Board stores each stone four times, once in its line of each direction. The
// lines are packed into words, with a guard bit after each:
//
//	word 0:  row 0 ............... | row 1 ............... | row 2 ...
//	word 9:  a diagonal of 14 .............. | one of 3 ... | a column ...
//
// A run in any direction is then adjacent bits of one word, and x & x>>1 & x>>2
// finds every three. Windows9 and Windows4 are the article's 8x8 windows.
package gomoku

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Board is the fastest bitboard.
type Board struct {
	*layout
	stones [2][maxWords]uint64
}

// New returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize.
func New(size int) *Board { return &Board{layout: layouts[size]()} }

// Place puts a stone on a point.
func (b *Board) Place(p gomoku.Point, side gomoku.Side) {
	s, stones := b.spotsOf(p), &b.stones[side&1]
	stones[s[0].word()] |= s[0].bit()
	stones[s[1].word()] |= s[1].bit()
	stones[s[2].word()] |= s[2].bit()
	stones[s[3].word()] |= s[3].bit()
}

// Count counts all of a side's runs.
func (b *Board) Count(side gomoku.Side) gomoku.Counts {
	var threes, fours, fives int
	for _, word := range b.stones[side&1][:b.words] {
		// Each step keeps the bits that start a run one longer.
		word &= word >> 1
		if word &= word >> 1; word == 0 {
			continue
		}
		threes += bits.OnesCount64(word)
		if word &= word >> 1; word != 0 {
			fours += bits.OnesCount64(word)
			fives += bits.OnesCount64(word & (word >> 1))
		}
	}
	return gomoku.Counts{Threes: int16(threes), Fours: int16(fours), Fives: int16(fives)}
}

// around returns the nine bits of a line that are centred on a spot.
func around(words *[maxWords]uint64, s spot) uint64 {
	return bits.RotateLeft64(words[s.word()], gomoku.Reach-int(s)) & 0x1ff
}

// CountThrough counts the runs that contain a stone.
func (b *Board) CountThrough(p gomoku.Point, side gomoku.Side) gomoku.Counts {
	s, stones := b.spotsOf(p), &b.stones[side&1]
	sum := runsThrough[around(stones, s[0])] + runsThrough[around(stones, s[1])] +
		runsThrough[around(stones, s[2])] + runsThrough[around(stones, s[3])]
	return gomoku.Counts{Threes: int16(sum & 31), Fours: int16(sum >> 5 & 31), Fives: int16(sum >> 10)}
}

// runsThrough holds, five bits each, the threes, fours and fives that contain the middle of nine bits.
var runsThrough = func() (table [512]uint16) {
	for line := range table {
		for length := 3; length <= 5; length++ {
			for first := gomoku.Reach + 1 - length; first <= gomoku.Reach; first++ {
				if run := (1<<length - 1) << first; line&run == run {
					table[line] += 1 << (5 * (length - 3))
				}
			}
		}
	}
	return table
}()

// Find appends all of a side's runs of one length.
func (b *Board) Find(side gomoku.Side, length int, dst []gomoku.Run) []gomoku.Run {
	for i, firsts := range b.stones[side&1][:b.words] {
		for range length - 1 {
			firsts &= firsts >> 1
		}
		for ; firsts != 0; firsts &= firsts - 1 {
			dst = append(dst, b.runAt[64*i+bits.TrailingZeros64(firsts)])
		}
	}
	return dst
}

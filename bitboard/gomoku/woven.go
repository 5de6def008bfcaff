package gomoku

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Woven is the fastest whole-board count on 15x15, and does nothing else. Word j
// holds rows j, j+4, j+8 and j+12, sixteen bits each, so the row below is the next
// word and no shift crosses words. Its zero value is empty.
type Woven struct {
	words [2][4]uint64
}

// Place puts a stone on a point.
func (b *Woven) Place(p gomoku.Point, side gomoku.Side) {
	b.words[side&1][p.Y&3] |= 1 << ((uint(p.Y)/4*16 + uint(p.X)) & 63)
}

// Count counts all of a side's runs.
func (b *Woven) Count(side gomoku.Side) gomoku.Counts {
	w := &b.words[side&1]
	rows := [8]uint64{w[0], w[1], w[2], w[3], w[0] >> 16, w[1] >> 16, w[2] >> 16, w[3] >> 16}
	var threes, fours, fives int
	for j := range 4 {
		row := rows[j]
		across, down := row&(row>>1)&(row>>2), row&rows[j+1]&rows[j+2]
		left, right := row&(rows[j+1]<<1)&(rows[j+2]<<2), row&(rows[j+1]>>1)&(rows[j+2]>>2)
		threes += countAll(across, down, left, right)
		across, down, left, right = across&(across>>1), down&rows[j+3], left&(rows[j+3]<<3), right&(rows[j+3]>>3)
		fours += countAll(across, down, left, right)
		across, down, left, right = across&(across>>1), down&rows[j+4], left&(rows[j+4]<<4), right&(rows[j+4]>>4)
		if across|down|left|right != 0 {
			fives += countAll(across, down, left, right)
		}
	}
	return gomoku.Counts{Threes: int16(threes), Fours: int16(fours), Fives: int16(fives)}
}

// countAll counts the bits of four sets. Two runs seldom start at one point, so
// one count of their union nearly always does.
func countAll(a, b, c, d uint64) int {
	if a&b|c&d|(a|b)&(c|d) == 0 {
		return bits.OnesCount64(a | b | c | d)
	}
	return bits.OnesCount64(a) + bits.OnesCount64(b) + bits.OnesCount64(c) + bits.OnesCount64(d)
}

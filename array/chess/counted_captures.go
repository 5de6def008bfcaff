package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/chess"
)

// Captures appends the legal captures and promotions.
func (c *Counted) Captures(dst []chess.Capture) []chess.Capture {
	return c.tuned.captures(dst, &c.counters)
}

// captures first tests the flags of all of a piece's targets at once, since most pieces have none to take.
func (t *Tuned) captures(dst []chess.Capture, counters *counters) []chess.Capture {
	b := &t.board
	start, side, cells := len(dst), b.toMove&1, &b.cells
	theirs, step := own(side^1), forward(side)
	for _, from := range t.list(side, pawnList) {
		if ahead := from + step; (cells[ahead+west]|cells[ahead+east])&theirs != 0 || cells[ahead+step] == guard {
			dst = b.pawnCaptures(dst, from)
		}
	}
	for _, from := range t.list(side, knightList) {
		for flags := b.knightsPrey(from, side); flags != 0; flags &= flags - 1 {
			dst = append(dst, b.newCapture(from, from+knightSteps[bits.TrailingZeros(flags)&7], chess.Ordinary))
		}
	}
	for _, from := range t.list(side, sliderList) {
		for prey := counters.stepsToPrey(from) & raysOf[cells[from]>>4&3]; prey != 0; {
			ray := bits.TrailingZeros32(prey) / 4 & 7
			steps := cell(prey >> (4 * ray) & 15)
			dst = append(dst, b.newCapture(from, from+steps*lineSteps[ray], chess.Ordinary))
			prey &^= 15 << (4 * ray)
		}
	}
	if len(dst) > start {
		dst = t.keepLegalCaptures(dst, start)
	}
	if king := b.kings[side]; b.flagsAround(king)&theirs != 0 {
		dst = t.kingCaptures(dst, king)
	}
	if b.passed != 0 {
		dst = b.enPassantCaptures(dst)
	}
	return dst
}

// raysOf has the part of stepsToPrey that each kind of slider takes.
var raysOf = [4]uint32{straight >> 4: 0x0000ffff, diagonal >> 4: 0xffff0000, slider >> 4: 0xffffffff}

// knightsPrey has a flag for each of knightSteps that leads to a side's prey.
func (b *Board) knightsPrey(from cell, side chess.Color) uint {
	around, theirs := knightsView(&b.cells, from), own(side^1)
	pair := func(step int) uint { return uint(around[33+step]&theirs) + uint(around[33-step]&theirs)<<4 }
	return (pair(14) + pair(18)<<1 + pair(31)<<2 + pair(33)<<3) >> preyBit >> (side & 1)
}

func (b *Board) flagsAround(at cell) content {
	c := &b.cells
	return c[at+1] | c[at+15] | c[at+16] | c[at+17] | c[at-1] | c[at-15] | c[at-16] | c[at-17]
}

// keepLegalCaptures drops those captures from start on that leave a pin or ignore a check.
func (t *Tuned) keepLegalCaptures(captures []chess.Capture, start int) []chess.Capture {
	var found threats
	if t.findThreats(&found); found.pins|found.checks == 0 {
		return captures
	}
	kept, king := captures[:start], t.board.kings[t.board.toMove&1]
	for _, capture := range captures[start:] {
		if len(found.keepLegal([]chess.Move{capture.Move()}, king)) > 0 {
			kept = append(kept, capture)
		}
	}
	return kept
}

// findThreats is the part of limits that the other pieces need.
func (t *Tuned) findThreats(found *threats) {
	b := &t.board
	side := b.toMove & 1
	king := b.kings[side]
	for _, from := range t.list(side^1, sliderList) {
		if reach[from-king]&b.cells[from] == 0 {
			continue
		}
		step := stepFor[from-king]
		if shield := b.firstPiece(king, step); shield == from {
			found.addCheck(from)
		} else if b.cells[shield]&own(side) != 0 && b.firstPiece(shield, step) == from {
			found.pinned[found.pins&7] = shield
			found.pins++
		}
	}
	for _, from := range t.list(side^1, knightList) {
		if reach[from-king] == knight {
			found.addCheck(from)
		}
	}
	b.pawnLimits(found, 0)
}

func (t *Tuned) kingCaptures(dst []chess.Capture, king cell) []chess.Capture {
	b, them := &t.board, t.board.toMove^1
	for _, step := range &kingSteps {
		if to := king + step; b.cells[to]&own(them) != 0 {
			// The king is lifted off, since it cannot hide behind itself.
			capture, lifted := b.newCapture(king, to, chess.Ordinary), b.cells[king]
			if b.cells[king] = empty; !t.isAttacked(to, them) {
				dst = append(dst, capture)
			}
			b.cells[king] = lifted
		}
	}
	return dst
}

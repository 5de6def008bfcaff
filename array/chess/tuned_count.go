package chess

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/chess"
)

// count returns the number of legal moves without listing them.
func (t *Tuned) count() int {
	b := &t.board
	var found threats
	if t.findThreats(&found); found.checks != 0 {
		return t.countByListing()
	}
	side := b.toMove & 1
	n := b.countPawns() + b.countKnights(t.list(side, knightList)) + b.countSliders(t.list(side, sliderList))
	for i := range found.pins {
		n -= b.forbiddenByPin(found.pinned[i&7])
	}
	if b.passed != 0 && b.pawnAttacks(b.passed, side) {
		var storage [2]chess.Move
		n += len(b.enPassant(storage[:0]))
	}

	return n + t.countKing()
}

func (t *Tuned) countByListing() int {
	var storage [256]chess.Move
	return len(t.Moves(storage[:0]))
}

// countPawns loads a rank at a time. Each byte of the sum counts one file's moves.
func (b *Board) countPawns() int {
	const eachByte = 0x0101010101010101
	side := b.toMove & 1
	step, ours, theirs := forward(side), 3-side, 2+side // the last two are the places of own's flags
	var sum uint64
	eight := func(at cell) uint64 { return binary.LittleEndian.Uint64(b.cells[min(at, 248):]) }
	for rank, at := 2, cellOf[8+40*side]; rank <= 7; rank, at = rank+1, at+step {
		men := eight(at)
		pawns := men >> 7 & (men >> ours) & eachByte
		if pawns == 0 {
			continue
		}
		ahead := eight(at + step)
		prey, single := ahead>>theirs&eachByte, pawns&^(ahead|ahead>>1)
		moves := single + pawns&(prey<<8) + pawns&(prey>>8)
		switch rank {
		case 2:
			beyond := eight(at + 2*step)
			moves += single &^ (beyond | beyond>>1)
		case 7:
			moves *= 4
		}
		sum += moves
	}
	return int(sum * eachByte >> 56)
}

func (b *Board) countKnights(knights []cell) int {
	side := b.toMove & 1
	blocked, c := blocks<<side, &b.cells
	n := 8 * len(knights)
	for _, at := range knights {
		n -= int((c[at+14]&blocked + c[at+18]&blocked + c[at+31]&blocked + c[at+33]&blocked +
			c[at-14]&blocked + c[at-18]&blocked + c[at-31]&blocked + c[at-33]&blocked) >> side)
	}
	return n
}

func (b *Board) countSliders(sliders []cell) int {
	side := b.toMove & 1
	theirs, c := own(side^1), &b.cells
	// A line's moves are the cells between its two ends, less the slider's own, and the ends that are prey.
	var between, captures uint
	for _, from := range sliders {
		if c[from]&straight != 0 {
			e, w, n, s := b.firstMan(from, east), b.firstMan(from, west), b.firstMan(from, north), b.firstMan(from, south)
			between += uint(e - w + (n-s)/16 - 4)
			captures += uint(c[e]&theirs + c[w]&theirs + c[n]&theirs + c[s]&theirs)
		}
		if c[from]&diagonal != 0 {
			ne, sw, nw, se := b.firstMan(from, 17), b.firstMan(from, 256-17), b.firstMan(from, 15), b.firstMan(from, 256-15)
			between += uint(ne/16 - sw/16 + nw/16 - se/16 - 4)
			captures += uint(c[ne]&theirs + c[sw]&theirs + c[nw]&theirs + c[se]&theirs)
		}
	}
	return int(between + captures>>(2+side))
}

// forbiddenByPin counts a pinned man's moves that leave the line of its king.
func (b *Board) forbiddenByPin(from cell) (n int) {
	var storage [32]chess.Move
	king := b.kings[b.toMove&1]
	for _, move := range b.movesOf(storage[:0], from) {
		if stepFor[cellOf[move.To()]-king] != stepFor[from-king] {
			n++
		}
	}
	return n
}

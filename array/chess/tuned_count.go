package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/array/chess/internal/rank"
	"github.com/boardbench/boardbench/game/chess"
)

// count returns the number of legal moves without listing them.
func (t *Tuned) count(lines *lines) int {
	b := &t.board
	var found threats
	kingMoves := t.limits(&found)
	if found.checks != 0 {
		return t.countByListing()
	}
	side := b.toMove & 1
	n := bits.OnesCount(kingMoves) + b.countPawns() + b.countKnights(t.list(side, knightList)) + b.countSliders(lines, t.list(side, sliderList))
	for i := range found.pins {
		n -= b.forbiddenByPin(found.pinned[i&7])
	}
	if b.passed != 0 && b.pawnAttacks(b.passed, side) {
		var storage [2]chess.Move
		n += len(b.enPassant(storage[:0]))
	}
	return n
}

func (t *Tuned) countByListing() int {
	var list moveList
	return len(t.moves(&list))
}

// countPawns loads a rank at a time. Each byte of the sum counts one file's moves.
func (b *Board) countPawns() int {
	side := b.toMove & 1
	step, ours, theirs := forward(side), 3-side, 2+side // the last two are the places of own's flags
	var sum uint64
	for r, at := 2, cellOf[8+40*side]; r <= 7; r, at = r+1, at+step {
		men := b.eight(at)
		pawns := men >> 7 & (men >> ours) & rank.Ones
		if pawns == 0 {
			continue
		}
		ahead := b.eight(at + step)
		prey, single := ahead>>theirs&rank.Ones, pawns&^(ahead|ahead>>1)
		moves := single + pawns&(prey<<8) + pawns&(prey>>8)
		switch r {
		case 2:
			beyond := b.eight(at + 2*step)
			moves += single &^ (beyond | beyond>>1)
		case 7:
			moves *= 4
		}
		sum += moves
	}
	return rank.Sum(sum)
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

func (b *Board) countSliders(lines *lines, sliders []cell) (n int) {
	side := b.toMove & 1
	flags, counted := rank.Ones*uint64(blocks|prey)<<side, rank.Ones*uint64(2)<<side
	for _, from := range sliders {
		var sum uint64
		if b.cells[from]&straight != 0 {
			sum += lines.ranks.reach(from, flags, counted) + lines.files.reach(onFile(from), flags, counted)
		}
		if b.cells[from]&diagonal != 0 {
			sum += lines.rising.reach(onRising(from), flags, counted) + lines.falling.reach(onFalling(from), flags, counted)
		}
		n += rank.Sum(sum >> 1 >> side)
	}
	return n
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

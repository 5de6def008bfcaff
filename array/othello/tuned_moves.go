package othello

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
)

// rays crosses the board a row at a time, in three directions, with a byte a cell. The byte
// is ours on our disc, ours+reached on a run of theirs that follows one, and otherwise 0.
type rays struct{ left, straight, right uint64 }

const reached = 4

// cross moves the rays on to a row, and also returns what arrived there.
func (r rays) cross(our, their uint64) (rays, uint64) {
	left, right := r.left>>8, r.right<<8
	return rays{left&their*3 | our, r.straight&their*3 | our, right&their*3 | our}, left | r.straight | right
}

// sides returns two rows, with a 2 in our cells and in theirs.
func sides(row uint64) (our, their uint64) {
	return row & (ours * eachCell), ours * eachCell &^ (row | row<<1)
}

// markMoves puts a 1 in the cell of each legal move, and counts them.
func (g *grid) markMoves(marks *[8]uint64) int {
	var down, up rays
	var arrived, total uint64
	for i, row := range &g.rows {
		down, arrived = down.cross(sides(row))
		marks[i] = arrived | rowMoves[g.counter(uint8(i))%(1<<13)]
	}
	for i := 7; i >= 0; i-- {
		up, arrived = up.cross(sides(g.rows[i]))
		marks[i] = (marks[i] | arrived) / reached & g.rows[i] & (vacant * eachCell)
		total += marks[i]
	}
	return sum(total)
}

// moveList has room for a square of every cell, and for writing ahead.
type moveList [128]othello.Square

// listMoves writes two squares for each row, wanted or not, since a branch costs more.
func (g *grid) listMoves(list *moveList) []othello.Square {
	var marks [8]uint64
	g.markMoves(&marks)
	n := 0
	for i, row := range &marks {
		first := func(row uint64) othello.Square { return othello.Square(8*i + bits.TrailingZeros64(row)>>3) }
		rest := row & (row - 1)
		list[n&127], list[(n+1)&127] = first(row), first(rest)
		for at := n + 2; rest&(rest-1) != 0; at++ {
			rest &= rest - 1
			list[at&127] = first(rest)
		}
		n += sum(row)
	}
	return list[:n]
}

// Moves appends the legal moves, in ascending order.
func (t *Tuned) Moves(dst []othello.Square) []othello.Square {
	var list moveList
	return append(dst, t.listMoves(&list)...)
}

func (g *grid) viewFrom(square othello.Square) view {
	lines := &linesOf[square&63]
	return placesOf[square&63] + view(g.counter(lines[0])) + view(g.counter(lines[1]))<<16 +
		view(g.counter(lines[2]))<<32 + view(g.counter(lines[3]))<<48
}

func (g *grid) changesOf(move othello.Square) (a, b, c, d *change) {
	v, of := g.viewFrom(move), &changes[move&63]
	return &of[0][outcomes[uint16(v)]&15], &of[1][outcomes[uint16(v>>16)]&15], &of[2][outcomes[uint16(v>>32)]&15], &of[3][outcomes[v>>48]&15]
}

// Flips appends the discs that a move would turn.
func (t *Tuned) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	var list [40]byte
	n := 0
	a, b, c, d := t.changesOf(move)
	for _, change := range [4]*change{a, b, c, d} {
		binary.LittleEndian.PutUint64(list[n&31:], change.flips)
		n += change.flipped
	}
	for _, square := range list[:n] {
		dst = append(dst, othello.Square(square))
	}
	return dst
}

// Play makes a legal move.
func (t *Tuned) Play(move othello.Square) {
	t.play(move, &t.grid)
	t.toMove = t.toMove.Other()
}

func (g *grid) play(move othello.Square, next *grid) {
	a, b, c, d := g.changesOf(move)
	for i := range g.rows {
		next.rows[i] = a.rows[i] + b.rows[i] + c.rows[i] + d.rows[i] - g.rows[i]
	}
	for i := range g.counters {
		next.counters[i] = a.counters[i] + b.counters[i] + c.counters[i] + d.counters[i] - g.counters[i]
	}
}

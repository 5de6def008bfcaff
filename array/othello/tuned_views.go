package othello

import (
	"sync"

	"github.com/boardbench/boardbench/game/othello"
)

// gap is an empty square and its view. Few of a board's counters matter near the end, so
// the solver keeps a list of gaps instead, which shrinks with every move.
type gap struct {
	view view
	slot slot
}

// slot numbers the squares from the corners inward. The outer ones are filled last, and
// so the views that an endgame reads share a few cache lines.
type slot uint8

// quarter is the flag that endgame.Quarter gives.
func (s slot) quarter() uint8 { return 1 << (s % 4) }

// replyWeights counts a corner twice.
var replyWeights = func() (weights [64]uint8) {
	for at := range weights {
		weights[at] = 1
	}
	copy(weights[:], []uint8{2, 2, 2, 2})
	return weights
}()

var slots, squares = func() (slots [64]slot, squares [64]othello.Square) {
	quarter := [4][4]slot{{0, 1, 4, 6}, {2, 3, 8, 10}, {5, 9, 12, 13}, {7, 11, 14, 15}}
	for square := range slots {
		row, column := square/8, square%8
		slots[square] = 4*quarter[min(row, 7-row)][min(column, 7-column)] + slot(row/4*2+column/4)
		squares[slots[square]] = othello.Square(square)
	}
	return slots, squares
}()

// effect is a change, as it alters the view from each slot.
type effect struct {
	views [64]view
	rows  [8]uint64
}

var (
	effects [64][4][16]effect
	mirrors [64]view // less a view, each gives the other side's
)

var buildEffects = sync.OnceFunc(func() {
	buildTables()
	full := filled(ours)
	for square := range othello.Square(64) {
		mirrors[slots[square]] = full.viewFrom(square) + placesOf[square]
	}
	eachOutcome(func(move othello.Square, axis, outcome int, flips []othello.Square) {
		var gained grid
		e := &effects[slots[move]][axis][outcome]
		for _, square := range flips {
			gained.add(square, ours-theirs)
		}
		if axis == 0 {
			gained.add(move, ours-vacant)
			e.views = mirrors
		}
		for square := range othello.Square(64) {
			e.views[slots[square]] -= gained.viewFrom(square) - placesOf[square]
		}
		e.rows = changes[move][axis][outcome].rows
	})
})

// flips counts the discs that a move on the square would turn.
func (v view) flips() int {
	return int(outcomes[uint16(v)]>>4 + outcomes[uint16(v>>16)]>>4 + outcomes[uint16(v>>32)]>>4 + outcomes[v>>48]>>4)
}

// legal is 1 or 0, so that it is added and not branched on.
func (v view) legal() int {
	return (int(outcomes[uint16(v)]|outcomes[uint16(v>>16)]|outcomes[uint16(v>>32)]|outcomes[v>>48]) + 255) >> 8
}

func (v view) passed(at slot) view { return mirrors[at&63] - v }

// turn is a move's effects on its four axes.
type turn struct{ a, b, c, d *effect }

func (v view) turn(move slot) turn {
	of := &effects[move&63]
	return turn{&of[0][outcomes[uint16(v)]&15], &of[1][outcomes[uint16(v>>16)]&15], &of[2][outcomes[uint16(v>>32)]&15], &of[3][outcomes[v>>48]&15]}
}

// after returns the other side's view from a square, after the move.
func (t turn) after(v view, at slot) view {
	at &= 63
	return t.a.views[at] + t.b.views[at] + t.c.views[at] + t.d.views[at] - v
}

// fill writes the gaps that are left after a move on one of them. Inlined, its loop
// would run out of registers, as would that of weighReplies.
//
//go:noinline
func (t turn) fill(next *[64]gap, gaps []gap, move slot) {
	n := 0
	for _, g := range gaps {
		g.view = t.after(g.view, g.slot)
		if next[n&63] = g; g.slot != move {
			n++
		}
	}
}

// weighReplies adds the weights of the replies to a move, without making it.
//
//go:noinline
func (t turn) weighReplies(gaps []gap) (n int) {
	for _, g := range gaps {
		n += t.after(g.view, g.slot).legal() * int(replyWeights[g.slot&63])
	}
	return n
}

// passAll hands the turn over, and reports whether the other side has a move.
func passAll(gaps []gap) bool {
	flips := 0
	for i, g := range gaps {
		gaps[i].view = g.view.passed(g.slot)
		flips += gaps[i].view.flips()
	}
	return flips > 0
}

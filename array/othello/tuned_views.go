package othello

import (
	"sync"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// gap is an empty square and its view. Few of a board's counters matter near the end, so
// the solver keeps a list of gaps instead, which shrinks with every move.
type gap struct {
	view    view
	square  othello.Square
	quarter uint8
	weight  uint8 // of a reply here: a corner counts twice
}

func (g *grid) gapAt(square othello.Square) gap {
	at := gap{g.viewFrom(square), square, endgame.Quarter(square), 1}
	if square == 0 || square == 7 || square == 56 || square == 63 {
		at.weight = 2
	}
	return at
}

// effect is a change, as it alters the view from each square.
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
		mirrors[square] = full.viewFrom(square) + placesOf[square]
	}
	eachOutcome(func(move othello.Square, axis, outcome int, flips []othello.Square) {
		var gained grid
		e := &effects[move][axis][outcome]
		for _, square := range flips {
			gained.add(square, ours-theirs)
		}
		if axis == 0 {
			gained.add(move, ours-vacant)
			e.views = mirrors
		}
		for square := range othello.Square(64) {
			e.views[square] -= gained.viewFrom(square) - placesOf[square]
		}
		e.rows = changes[move][axis][outcome].rows
	})
})

// flips counts the discs that a move on the square would turn.
func (v view) flips() int {
	return int(flipCounts[uint16(v)] + flipCounts[uint16(v>>16)] + flipCounts[uint16(v>>32)] + flipCounts[v>>48])
}

// legal is 1 or 0, so that it is added and not branched on.
func (v view) legal() int { return (v.flips() + 31) >> 5 }

func (v view) passed(square othello.Square) view { return mirrors[square&63] - v }

// turn is a move's effects on its four axes.
type turn struct{ a, b, c, d *effect }

func (v view) turn(move othello.Square) turn {
	of := &effects[move&63]
	return turn{&of[0][outcomes[uint16(v)]&15], &of[1][outcomes[uint16(v>>16)]&15], &of[2][outcomes[uint16(v>>32)]&15], &of[3][outcomes[v>>48]&15]}
}

// after returns the other side's view from a square, after the move.
func (t turn) after(v view, square othello.Square) view {
	square &= 63
	return t.a.views[square] + t.b.views[square] + t.c.views[square] + t.d.views[square] - v
}

// fill writes the gaps that are left after a move on one of them. Inlined, its loop
// would run out of registers, as would that of weighReplies.
//
//go:noinline
func (t turn) fill(next *[64]gap, gaps []gap, move othello.Square) {
	n := 0
	for _, g := range gaps {
		g.view = t.after(g.view, g.square)
		if next[n&63] = g; g.square != move {
			n++
		}
	}
}

// weighReplies adds the weights of the replies to a move, without making it.
//
//go:noinline
func (t turn) weighReplies(gaps []gap) (n int) {
	for _, g := range gaps {
		n += t.after(g.view, g.square).legal() * int(g.weight)
	}
	return n
}

// passAll hands the turn over, and reports whether the other side has a move.
func passAll(gaps []gap) bool {
	flips := 0
	for i, g := range gaps {
		gaps[i].view = g.view.passed(g.square)
		flips += gaps[i].view.flips()
	}
	return flips > 0
}

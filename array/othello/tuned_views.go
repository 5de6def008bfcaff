package othello

import (
	"sync"

	"github.com/boardbench/boardbench/game/othello"
)

// gap is an empty square and its view. Few of a board's counters matter near the end, so
// the solver keeps a list of gaps instead, which shrinks with every move.
type gap struct {
	view   view
	square othello.Square
}

// effect is a change, as it alters the view from each square. The move's own square needs
// none, and holds what the mover's lead in discs gains.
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
		e, gain := &effects[move][axis][outcome], 2*len(flips)
		for _, square := range flips {
			gained.add(square, ours-theirs)
		}
		if axis == 0 {
			gained.add(move, ours-vacant)
			e.views, gain = mirrors, gain+1
		}
		for square := range othello.Square(64) {
			e.views[square] -= gained.viewFrom(square) - placesOf[square]
		}
		e.views[move], e.rows = view(gain), changes[move][axis][outcome].rows
	})
})

// flips counts the discs that a move on the square would turn.
func (v view) flips() int {
	return int(flipCounts[uint16(v)] + flipCounts[uint16(v>>16)] + flipCounts[uint16(v>>32)] + flipCounts[v>>48])
}

func (g gap) passed() gap { return gap{mirrors[g.square&63] - g.view, g.square} }

// turn is a move's effects on its four axes.
type turn struct{ a, b, c, d *effect }

func (g gap) turn() turn {
	v, of := g.view, &effects[g.square&63]
	return turn{&of[0][outcomes[uint16(v)]&15], &of[1][outcomes[uint16(v>>16)]&15], &of[2][outcomes[uint16(v>>32)]&15], &of[3][outcomes[v>>48]&15]}
}

func (t turn) at(square othello.Square) view {
	square &= 63
	return t.a.views[square] + t.b.views[square] + t.c.views[square] + t.d.views[square]
}

// after returns another gap as the other side then sees it.
func (t turn) after(g gap) gap { return gap{t.at(g.square) - g.view, g.square} }

// lead returns the other side's lead in discs after the move, given the mover's before it.
func (t turn) lead(move gap, lead int) int { return -lead - int(t.at(move.square)) }

// fill writes the gaps that are left after a move on one of them.
func (t turn) fill(next, gaps []gap, played int) {
	for i := range next {
		from := i
		if i >= played {
			from++
		}
		next[i] = t.after(gaps[from])
	}
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// Linked is the tuned mailbox with what each man sees: the nearest man or guard in each
// direction. The men on a line are thus a doubly linked list, and a slider's captures
// and mobility take no walk along its rays. Load it before use.
type Linked struct {
	tuned Tuned
	links [256]links // of the men, and of the guards around the board
}

// links are in the order of kingSteps.
type links struct{ e, w, n, s, ne, nw, se, sw cell }

// Load replaces the position.
func (l *Linked) Load(from chess.Position) {
	l.tuned.Load(from)
	b := &l.tuned.board
	for rank := cell(3); rank <= 12; rank++ {
		for at := rank*north + 3; at <= rank*north+12; at++ {
			l.links[at] = links{
				b.firstMan(at, east), b.firstMan(at, west), b.firstMan(at, north), b.firstMan(at, south),
				b.firstMan(at, 17), b.firstMan(at, 15), b.firstMan(at, 256-15), b.firstMan(at, 256-17),
			}
		}
	}
}

// lift takes a cell out of its four lines: its neighbours now see each other.
func (l *Linked) lift(at cell) {
	all, its := &l.links, l.links[at]
	all[its.e].w, all[its.w].e, all[its.n].s, all[its.s].n = its.w, its.e, its.s, its.n
	all[its.ne].sw, all[its.sw].ne, all[its.nw].se, all[its.se].nw = its.sw, its.ne, its.se, its.nw
}

// insert puts a cell between the neighbours that its links name.
func (l *Linked) insert(at cell) {
	all, its := &l.links, &l.links[at]
	all[its.e].w, all[its.w].e, all[its.n].s, all[its.s].n = at, at, at, at
	all[its.ne].sw, all[its.sw].ne, all[its.nw].se, all[its.se].nw = at, at, at, at
}

// settle links a cell that was empty. It walks each line one way only, since the
// neighbour that it finds knows the other. A capture needs none of this.
func (l *Linked) settle(at cell) {
	b, all, its := &l.tuned.board, &l.links, &l.links[at]
	e, n, ne, nw := b.firstMan(at, east), b.firstMan(at, north), b.firstMan(at, 17), b.firstMan(at, 15)
	*its = links{e, all[e].w, n, all[n].s, ne, nw, all[nw].se, all[ne].sw}
	l.insert(at)
}

package connect4

// links is one player's view of the board. Along each row and diagonal, the cells
// without a disc of theirs form a doubly linked list. A disc takes its cell out of
// three lists, so a cell's two neighbours show at once how long a line it would make:
//
//	. X X . X O
//	^     ^   ^   the neighbours are five steps apart: the cell would complete a four
//
// The arrays have a place for every uint8, which spares the bounds checks.
type links struct {
	across, rising, falling list
	stack                   [256]uint8 // the player's discs right under a cell, times half of yes
}

// side is one side of the board as perft keeps it.
type side struct {
	links
	calm [256]uint8 // yes if a cell is empty and would complete no four
}

type list struct{ before, after [256]uint8 }

// yes is a byte's top bit, which a sum sets by reaching it.
const yes = 0x80

var emptySide = sideOf(width, height)

// sideOf returns a view of an empty board.
func sideOf(width, height int) (s side) {
	stride := uint8(height + 1)
	for at := range uint8(cellOn(height, width+2, 0)) {
		s.across.before[at], s.across.after[at] = at-stride, at+stride
		s.rising.before[at], s.rising.after[at] = at-(stride+1), at+(stride+1)
		s.falling.before[at], s.falling.after[at] = at-(stride-1), at+(stride-1)
	}
	for column := range width {
		for row := range height {
			s.calm[cellOn(height, column, row)] = yes
		}
	}
	return s
}

// take gives the player a cell. The cell keeps its own links, for giveBack.
func (s *links) take(at uint8) {
	s.across.unlink(at)
	s.rising.unlink(at)
	s.falling.unlink(at)
	s.stack[at+1] = s.stack[at] + yes/2
}

// giveBack undoes the latest take.
func (s *links) giveBack(at uint8) {
	s.across.relink(at)
	s.rising.relink(at)
	s.falling.relink(at)
	s.stack[at+1] = 0
}

func (l *list) unlink(at uint8) {
	before, after := l.before[at], l.after[at]
	l.after[before], l.before[after] = after, before
}

func (l *list) relink(at uint8) { l.after[l.before[at]], l.before[l.after[at]] = at, at }

// holdsFour has the bit yes if to-from >= 5*step. Its other bits mean nothing.
func holdsFour(from, to, step uint8) uint8 { return to - from + (yes - 5*step) }

// markAlong records each of a cell's two neighbours that a disc in it makes a threat.
func (s *side) markAlong(l *list, at, step uint8) {
	before, after := l.before[at], l.after[at]
	s.calm[before] &^= holdsFour(l.before[before], after, step)
	s.calm[after] &^= holdsFour(before, l.after[after], step)
}

// markThreats records the threats that a disc in a cell makes.
func (s *side) markThreats(at uint8) {
	s.markAlong(&s.across, at, stride)
	s.markAlong(&s.rising, at, stride+1)
	s.markAlong(&s.falling, at, stride-1)
	s.calm[at+1] &^= s.stack[at]
}

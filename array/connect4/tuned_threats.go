package connect4

// player is one side of the board as the tuned solver keeps it.
type player struct {
	links
	label    [256]uint16 // of an empty cell that is not yet a threat, and 0 for any other
	danger   [256]uint8  // what an opponent who could play in a cell must know of it
	opponent *player
}

// The flags of a danger.
const (
	forced = 1 << iota // the cell is a threat
	under              // the cell over it is a threat
	full               // the cell is over the top of its column
)

// A cell's label is oneThreat plus its number. So a sum of labels counts a move's threats, and
// if there is one at most, as is usual, its low byte names it. Cell 0, off the board, stands for none.
const oneThreat = 1 << 10

var emptyPlayer = func() player {
	p := player{links: emptySide.links}
	for column := range width {
		for row := range height {
			p.label[cellAt(column, row)] = oneThreat + uint16(cellAt(column, row))
		}
		p.danger[cellAt(column, height)] = full
	}
	return p
}()

// ifFour is all ones if to-from >= 5*step, and otherwise 0.
func ifFour(from, to uint8, step int) uint { return uint(int64(int(from)+5*step-1-int(to)) >> 63) }

// madeAlong has the label of each of a cell's two neighbours that a disc in it would make a threat.
func (p *player) madeAlong(l *list, at uint8, step int) (uint, uint) {
	before, after := l.before[at], l.after[at]
	return uint(p.label[before]) & ifFour(l.before[before], after, step),
		uint(p.label[after]) & ifFour(before, l.after[after], step)
}

// madeAbove does the same for the cell over it.
func (p *player) madeAbove(at uint8) uint {
	return uint(p.label[at+1]) & -uint(p.stack[at]/yes)
}

// markAll marks the threats that a disc makes, and returns their cells, a byte each.
func (p *player) markAll(at uint8) (cells uint64) {
	list := func(first, second uint) {
		// A label of 0 shifts nothing and adds nothing.
		cells = cells<<(first/oneThreat*8&63) | uint64(uint8(first))
		cells = cells<<(second/oneThreat*8&63) | uint64(uint8(second))
	}
	list(p.madeAlong(&p.across, at, stride))
	list(p.madeAlong(&p.rising, at, stride+1))
	list(p.madeAlong(&p.falling, at, stride-1))
	list(p.madeAbove(at), 0)
	for rest := cells; rest != 0; rest >>= 8 {
		p.mark(uint8(rest))
	}
	return cells
}

// unmarkAll undoes markAll.
func (p *player) unmarkAll(cells uint64) {
	for ; cells != 0; cells >>= 8 {
		p.unmark(oneThreat + uint16(uint8(cells)))
	}
}

// mark makes a cell a threat. Marking cell 0 for none costs less than a branch.
func (p *player) mark(at uint8) {
	p.label[at] = 0
	p.danger[at] += forced
	p.danger[at-1] += under
}

// unmark undoes mark, given the label that the cell had.
func (p *player) unmark(label uint16) {
	at := uint8(label)
	p.label[at] = label
	p.danger[at] -= forced
	p.danger[at-1] -= under
}

package chess

import "github.com/boardbench/boardbench/game/chess"

// Tuned is the mailbox with lists of where the men stand. Load it before use.
type Tuned struct {
	board Board
	lists [2][4]list
	slots [256]uint8 // the place in its list of the man on each cell
}

// A side's lists. Kings have one so that moving a man needs no test.
const (
	sliderList = iota
	knightList
	pawnList
	kingList
)

type list struct {
	at [31]cell
	n  uint8
}

func (l *list) cells() []cell { return l.at[:l.n&31] }

// Load replaces the position.
func (t *Tuned) Load(from chess.Position) {
	*t = Tuned{}
	t.board.Load(from)
	for _, at := range cellOf {
		if m := t.board.cells[at]; m != empty {
			t.enlist(m, at, t.listOf(m).n)
		}
	}
}

// Position returns the position.
func (t *Tuned) Position() chess.Position { return t.board.Position() }

func (t *Tuned) listOf(m man) *list {
	return &t.lists[m>>1&1][listByKind[m>>4]&3]
}

var listByKind = [16]uint8{0: kingList, knight >> 4: knightList, pawn >> 4: pawnList}

// delist fills a man's slot with the last of its list.
func (t *Tuned) delist(m man, at cell) (slot uint8) {
	l, slot := t.listOf(m), t.slots[at]&15
	l.n--
	last := l.at[l.n&15]
	l.at[slot], t.slots[last] = last, slot
	return slot
}

// enlist undoes delist exactly. A steady order keeps the branches predictable.
func (t *Tuned) enlist(m man, at cell, slot uint8) {
	l := t.listOf(m)
	if displaced := l.at[slot&15]; slot < l.n {
		l.at[l.n&15], t.slots[displaced] = displaced, l.n
	}
	l.at[slot&15], t.slots[at] = at, slot
	l.n++
}

func (t *Tuned) relist(m man, from, to cell) {
	slot := t.slots[from]
	t.listOf(m).at[slot&15], t.slots[to] = to, slot
}

// Play makes a legal move.
func (t *Tuned) Play(move chess.Move) {
	t.board.tick(move)
	t.play(move)
}

// play returns the man captured on the move's target, and its slot.
func (t *Tuned) play(move chess.Move) (captured man, slot uint8) {
	b := &t.board
	from, to := cellsOf(move)
	moved := b.cells[from]
	if captured = b.cells[to]; captured != empty {
		slot = t.delist(captured, to)
	}
	t.relist(moved, from, to)
	if move.Kind() == chess.Ordinary {
		b.carry(from, to)
		return captured, slot
	}
	switch kind := move.Kind(); kind {
	case chess.DoublePush:
	case chess.EnPassant:
		victim := to - forward(b.toMove)
		slot = t.delist(b.cells[victim], victim)
	case chess.Castle:
		rookFrom, rookTo := rookOf(from, to)
		t.relist(b.cells[rookFrom], rookFrom, rookTo)
	default:
		promoted := moved&^pawn | promotions[kind&3]
		t.delist(moved, to)
		t.enlist(promoted, to, t.listOf(promoted).n)
	}
	b.play(move)
	return captured, slot
}

func (t *Tuned) undo(move chess.Move, before state, captured man, slot uint8) {
	b := &t.board
	from, to := cellsOf(move)
	arrived := b.cells[to]
	if move.Kind() <= chess.DoublePush {
		b.carryBack(from, to, before, captured)
		t.relist(arrived, to, from)
		if captured != empty {
			t.enlist(captured, to, slot)
		}
		return
	}
	b.undo(move, before, captured)
	moved := b.cells[from]
	switch move.Kind() {
	case chess.EnPassant:
		victim := to - forward(b.toMove)
		t.enlist(b.cells[victim], victim, slot)
	case chess.Castle:
		rookFrom, rookTo := rookOf(from, to)
		t.relist(b.cells[rookFrom], rookTo, rookFrom)
	default:
		t.delist(arrived, to)
		t.enlist(moved, to, t.listOf(moved).n)
	}
	t.relist(moved, to, from)
	if captured != empty {
		t.enlist(captured, to, slot)
	}
}

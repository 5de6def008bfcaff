package othello

import "github.com/boardbench/boardbench/game/othello"

// Tuned is the fastest array. Beside its cells it keeps a counter for each row, column and
// diagonal, which reads the line as a number in base 3 and indexes tables. Load it before use.
type Tuned struct {
	grid
	toMove othello.Disc
}

// grid is held in words, so that one addition changes eight cells or four counters.
type grid struct {
	rows     [8]uint64  // a byte a cell
	counters [10]uint64 // 16 bits a line: 8 rows, 8 columns, 22 diagonals, and noLine
}

// A cell is seen by the side to move. Subtracting it from 2 hands the turn over, and so
// does subtracting a counter from allOurs. Digits that are off the board are vacant.
const (
	theirs = iota
	vacant
	ours

	allOurs  = 6560 // 22222222 in base 3
	patterns = allOurs + 1

	eachCell    = 0x0101010101010101
	eachCounter = 0x0001000100010001
)

func (g *grid) cell(square othello.Square) uint8 { return uint8(g.rows[square/8] >> (square % 8 * 8)) }

// add raises a cell and its counters. A negative amount lowers them.
func (g *grid) add(square othello.Square, amount int) {
	g.rows[square/8] += uint64(amount) << (square % 8 * 8)
	for _, digit := range &digitsOf[square] {
		g.counters[digit.word] += uint64(amount) * digit.worth
	}
}

// Load replaces the position.
func (t *Tuned) Load(from othello.Position) {
	buildTables()
	var cells [4]uint8 // by disc
	cells[othello.Empty], cells[from.ToMove&3] = vacant, ours
	t.grid, t.toMove = filled(vacant), from.ToMove
	for square, disc := range &from.Discs {
		t.add(othello.Square(square), int(cells[disc&3])-vacant)
	}
}

func filled(cell uint64) (g grid) {
	for i := range g.rows {
		g.rows[i] = cell * eachCell
	}
	for i := range g.counters {
		g.counters[i] = cell * allOurs / ours * eachCounter
	}
	return g
}

// Position returns the position.
func (t *Tuned) Position() othello.Position {
	to, discs := othello.Position{ToMove: t.toMove}, [3]othello.Disc{ours: t.toMove, theirs: t.toMove.Other()}
	for square := range othello.Square(64) {
		to.Discs[square] = discs[t.cell(square)]
	}
	return to
}

// Pass hands the turn over.
func (t *Tuned) Pass() {
	t.pass()
	t.toMove = t.toMove.Other()
}

func (g *grid) pass() {
	for i, row := range &g.rows {
		g.rows[i] = ours*eachCell - row
	}
	for i, counters := range &g.counters {
		g.counters[i] = allOurs*eachCounter - counters
	}
}

// Over reports whether neither side can move.
func (t *Tuned) Over() bool {
	var marks [8]uint64
	passed := t.grid
	passed.pass()
	return t.markMoves(&marks) == 0 && passed.markMoves(&marks) == 0
}

// Score is the final score of the discs, for the side to move.
func (t *Tuned) Score() int {
	var discs, empties uint64
	for _, row := range &t.rows {
		discs, empties = discs+row/ours&eachCell, empties+row&eachCell
	}
	return othello.FinalScore(sum(discs), 64-sum(discs+empties))
}

// sum adds up eight bytes, whose total must fit in one.
func sum(cells uint64) int { return int(cells * eachCell >> 56) }

package cube

import "github.com/boardbench/boardbench/game/cube"

// nowhere stands for no cell. It is never vacant, and is in line with nothing.
const nowhere = 31

// thirds has the cell that completes the line through two others, or nowhere.
// Its rows are long enough for any byte, which spares the bounds checks.
var thirds = func() (thirds [32][256]uint8) {
	for a := range thirds {
		for b := range thirds[a] {
			thirds[a][b] = nowhere
		}
		for _, others := range pairsWith[a] {
			thirds[a][others[0]], thirds[a][others[1]] = others[1], others[0]
		}
	}
	return thirds
}()

// markList holds one player's cells, and then nowhere.
type markList struct {
	cells [16]uint8
	n     uint8
}

func (l *markList) push(cell uint8) { l.cells[l.n&15], l.n = cell, l.n+1 }

func (l *markList) pop() {
	l.n--
	l.cells[l.n&15] = nowhere
}

// oneThreat lets a sum of vacancies stand for some threats: it is zero for none,
// oneThreat plus the cell for one, and at least twice oneThreat for more.
const oneThreat = 32

func several(threats uint16) bool { return threats >= 2*oneThreat }

// search is a position in the form that perft and the solver want. A player has
// fewer marks than a cell has lines, so they find threats from the marks.
type search struct {
	vacancy [256]uint16 // oneThreat plus the cell, or zero if it is taken; any byte may index it
	marks   [2]markList // of the player to move at the root, and of the other
	nodes   uint64
}

func (s *search) load(r *Ring) {
	for i := range s.marks[0].cells {
		s.marks[0].cells[i], s.marks[1].cells[i] = nowhere, nowhere
	}
	for cell := range uint8(cube.Cells) {
		if player := r.cells[places[cell]]; player == 0 {
			s.vacancy[cell] = oneThreat + uint16(cell)
		} else {
			s.marks[(player-1+r.plies)&1].push(cell)
		}
	}
}

func (s *search) play(marks *markList, cell uint8) {
	s.vacancy[cell] = 0
	marks.push(cell)
}

func (s *search) undo(marks *markList, cell uint8) {
	s.vacancy[cell] = oneThreat + uint16(cell)
	marks.pop()
}

// threatsWith sums the vacancies that are in line with one cell and one of some marks.
// The first three are taken unasked, which spares most positions the loop.
func (s *search) threatsWith(cell uint8, marks *markList) uint16 {
	third, m := &thirds[cell&31], &marks.cells
	sum := s.vacancy[third[m[0]]] + s.vacancy[third[m[1]]] + s.vacancy[third[m[2]]]
	for i := uint8(3); i < marks.n; i++ {
		sum += s.vacancy[third[m[i&15]]]
	}
	return sum
}

// addThreats flags those that one cell makes with some marks.
func (s *search) addThreats(t *threats, cell uint8, marks []uint8) {
	for _, mark := range marks {
		gap := thirds[cell&31][mark] & 31
		added := uint8(s.vacancy[gap]/oneThreat) &^ t.at[gap]
		t.at[gap] |= added
		t.n += int(added)
	}
}

func (s *search) threatsOf(marks *markList) (t threats) {
	for i, cell := range marks.cells[:marks.n] {
		s.addThreats(&t, cell, marks.cells[:i])
	}
	return t
}

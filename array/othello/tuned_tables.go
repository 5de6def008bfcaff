package othello

import (
	"sync"

	"github.com/boardbench/boardbench/game/othello"
)

// A square is on four axes: its row, its column and two diagonals.
var axisSteps = [4]int{1, 8, 9, -7}

// noLine stands for the diagonals that are too short for a move. It stays vacant.
const noLine = 38

var powersOf3 = [8]uint64{1, 3, 9, 27, 81, 243, 729, 2187}

// place is the digit that a square has in the counter of an axis.
func place(square othello.Square, axis int) int {
	if axis == 1 {
		return int(square / 8)
	}
	return int(square % 8)
}

// digit is where a square counts on one axis.
type digit struct {
	word, shift uint8  // of the line's counter
	worth       uint64 // in that word; 0 on noLine
}

// A view is a square's four counters in a word, each raised by patterns times the square's
// place, so that it indexes outcomes as it is.
type view uint64

// An outcome numbers the pair of runs that a move turns on one line; 0 is none at all.
func outcomeOf(place, before, after int) int { return before*max(7-place, 1) + after }

// change is what one outcome does. A move's four changes, less the old grid, make the new
// grid as the other side sees it: each takes its flips away, and the row's starts from all ours.
type change struct {
	grid
	flips   [8]othello.Square
	flipped int
}

var (
	digitsOf [64][4]digit
	placesOf [64]view        // the view of counters that are 0
	outcomes [1 << 16]uint8  // by a quarter of a view: 16 times the flips, plus the outcome
	rowMoves [1 << 13]uint64 // by counter: a row with reached in the cells of its moves
	changes  [64][4][16]change
)

var buildTables = sync.OnceFunc(func() {
	for square := range othello.Square(64) {
		buildDigits(square)
	}
	for pattern := range patterns {
		buildOutcomes(pattern)
	}
	eachOutcome(func(move othello.Square, axis, outcome int, flips []othello.Square) {
		c := &changes[move][axis][outcome]
		if axis == 0 {
			c.grid = filled(ours)
			c.add(move, vacant-ours)
		}
		for _, square := range flips {
			c.add(square, theirs-ours)
		}
		c.flipped = copy(c.flips[:], flips)
	})
})

func buildDigits(square othello.Square) {
	row, column := uint8(square/8), uint8(square%8)
	lines := [4]uint8{row, 8 + column, noLine, noLine}
	for i, diagonal := range [2]uint8{7 + row - column, row + column} {
		if diagonal >= 2 && diagonal <= 12 {
			lines[2+i] = 16 + 11*uint8(i) + diagonal - 2
		}
	}
	for axis, line := range lines {
		d := digit{word: line / 4, shift: line % 4 * 16}
		if line != noLine {
			d.worth = powersOf3[place(square, axis)] << d.shift
		}
		digitsOf[square][axis] = d
		placesOf[square] |= view(patterns*place(square, axis)) << (16 * axis)
	}
}

func buildOutcomes(pattern int) {
	line := [10]int{0: vacant, 9: vacant} // with a guard at each end
	for place, rest := 0, pattern; place < 8; place, rest = place+1, rest/3 {
		line[1+place] = rest % 3
	}
	run := func(at, step int) (n int) {
		for at += step; line[at] == theirs; at += step {
			n++
		}
		if line[at] != ours {
			return 0
		}
		return n
	}
	for place := range 8 {
		if before, after := run(1+place, -1), run(1+place, 1); line[1+place] == vacant && before+after > 0 {
			outcomes[place*patterns+pattern] = uint8((before+after)<<4 | outcomeOf(place, before, after))
			rowMoves[pattern] |= reached << (8 * place)
		}
	}
}

// eachOutcome visits every pair of runs that leaves room for our discs at its ends.
func eachOutcome(visit func(move othello.Square, axis, outcome int, flips []othello.Square)) {
	flips := make([]othello.Square, 0, 6)
	for move := range othello.Square(64) {
		row, column := int(move/8), int(move%8)
		room := [4][2]int{{column, 7 - column}, {row, 7 - row}, {min(row, column), min(7-row, 7-column)}, {min(7-row, column), min(row, 7-column)}}
		for axis, step := range axisSteps {
			for before := range max(room[axis][0], 1) {
				for after := range max(room[axis][1], 1) {
					flips = flips[:0]
					for i := -before; i <= after; i++ {
						if i != 0 {
							flips = append(flips, othello.Square(int(move)+i*step))
						}
					}
					visit(move, axis, outcomeOf(place(move, axis), before, after), flips)
				}
			}
		}
	}
}

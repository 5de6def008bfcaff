package tomek

import "github.com/boardbench/boardbench/game/tomek"

// These are 1 for the letters that count for a side, so T is in both.
var (
	forO = [256]uint8{'O': 1, 'T': 1}
	forX = [256]uint8{'X': 1, 'T': 1}
)

var lines = [10]uint16{
	topRow, topRow << 4, topRow << 8, topRow << 12,
	leftColumn, leftColumn << 1, leftColumn << 2, leftColumn << 3,
	falling, rising,
}

// Plain is the plain bitboard. Its zero value is empty.
type Plain struct {
	x, o uint16
}

// Load replaces the position.
func (b *Plain) Load(cells *tomek.Cells) {
	var x, o uint16
	for i, cell := range cells {
		x |= uint16(forX[cell]) << i
		o |= uint16(forO[cell]) << i
	}
	b.x, b.o = x, o
}

// Judge says how the game stands.
func (b *Plain) Judge() tomek.Outcome {
	var xWon, oWon bool
	for _, line := range &lines {
		if b.x&line == line {
			xWon = true
		}
		if b.o&line == line {
			oWon = true
		}
	}
	if xWon {
		return tomek.XWon
	}
	if oWon {
		return tomek.OWon
	}
	if b.x|b.o != allCells {
		return tomek.Unfinished
	}
	return tomek.Draw
}

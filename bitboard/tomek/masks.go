package tomek

import "github.com/boardbench/boardbench/game/tomek"

// Masks is the article's bitboard, in 32-bit words. Its zero value is empty.
type Masks struct {
	x, o uint32
}

// Load replaces the position.
func (b *Masks) Load(cells *tomek.Cells) {
	x, o := masksOf(cells)
	*b = Masks{uint32(x), uint32(o)}
}

func covers(mask, line uint32) bool { return mask&line == line }

func hasLine(m uint32) bool {
	return covers(m, topRow) || covers(m, topRow<<4) || covers(m, topRow<<8) || covers(m, topRow<<12) ||
		covers(m, leftColumn) || covers(m, leftColumn<<1) || covers(m, leftColumn<<2) || covers(m, leftColumn<<3) ||
		covers(m, falling) || covers(m, rising)
}

// Judge says how the game stands.
func (b *Masks) Judge() tomek.Outcome {
	switch {
	case hasLine(b.x):
		return tomek.XWon
	case hasLine(b.o):
		return tomek.OWon
	case b.x|b.o == allCells:
		return tomek.Draw
	}
	return tomek.Unfinished
}

// HasDiagonal reports whether X has a diagonal, testing one and then the other.
func (b *Masks) HasDiagonal() bool { return covers(b.x, falling) || covers(b.x, rising) }

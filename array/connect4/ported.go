package connect4

// Wins plays every sequence of up to depth moves, and counts those that end in a four.
// The boards in other languages do the same.
func (b *Board) Wins(depth int) (wins int) {
	last := b.last
	for column := range width {
		if !b.CanDrop(column) {
			continue
		}
		if b.Drop(column); b.lastWon() {
			wins++
		} else if depth > 1 {
			wins += b.Wins(depth - 1)
		}
		b.lift(column)
	}
	b.last = last
	return wins
}

package othello

// HoldingD4 plays every sequence of depth moves, with no pass, and counts those whose last mover
// then holds d4. The boards in other languages do the same.
func (b *Plain) HoldingD4(depth int) (count int) {
	const d4 = 27
	var next Plain
	for moves := b.moveSet(); moves != 0; moves &= moves - 1 {
		next = *b
		if next.Play(first(moves)); depth > 1 {
			count += next.HoldingD4(depth - 1)
		} else if next.theirs>>d4&1 != 0 {
			count++
		}
	}
	return count
}

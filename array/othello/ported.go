package othello

import "github.com/boardbench/boardbench/game/othello"

// HoldingD4 plays every sequence of depth moves, with no pass, and counts those whose last mover
// then holds d4. The boards in other languages do the same.
func (b *Board) HoldingD4(depth int) (count int) {
	const d4 = 27
	var next Board
	for square := range othello.Square(64) {
		if !b.isMove(square) {
			continue
		}
		next = *b
		if next.Play(square); depth > 1 {
			count += next.HoldingD4(depth - 1)
		} else if next.cells[cellOf(d4)] == b.toMove {
			count++
		}
	}
	return count
}

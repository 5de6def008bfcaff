package connect4

// Perft keeps the threats, so that it never tests a move, and a count of the
// columns with room, which is the last ply's answer.
func (b *Tuned) Perft(depth int) uint64 {
	if depth <= 1 {
		return b.Board.Perft(depth)
	}
	sides := [2]side{emptySide, emptySide}
	var tops [width]uint8
	for column := range width {
		at := uint8(cellAt(column, 0))
		for ; b.cells[at] != 0; at++ {
			owner := &sides[b.cells[at]-1]
			owner.markThreats(at)
			owner.take(at)
		}
		tops[column] = at
	}
	return perft(&sides[b.plies&1], &sides[b.plies&1^1], &tops, depth, b.Board.Perft(1))
}

var inTopRow = func() (top [256]uint8) {
	for column := range width {
		top[cellAt(column, height-1)] = 1
	}
	return top
}()

// perft leaves a filled cell calm, since it reads only the lowest empty ones.
func perft(us, them *side, tops *[width]uint8, depth int, open uint64) (nodes uint64) {
	for column, at := range tops {
		if us.calm[at] == 0 { // the column is full, or the move ends the game
			continue
		}
		left := open - uint64(inTopRow[at])
		if depth == 2 {
			nodes += left
			continue
		}
		tops[column] = at + 1
		if depth == 3 { // the mover has no further move to test
			nodes += perft(them, us, tops, 2, left)
		} else {
			saved := grid(us.calm[:])
			us.markThreats(at)
			us.take(at)
			nodes += perft(them, us, tops, depth-1, left)
			us.giveBack(at)
			*(*grid)(us.calm[:]) = saved
		}
		tops[column] = at
	}
	return nodes
}

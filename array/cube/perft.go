package cube

import "github.com/boardbench/boardbench/game/cube"

// threats are the empty cells where one player would win.
type threats struct {
	at [32]uint8 // 1 for each; a cell that has been taken since keeps it
	n  int
}

// Perft counts the sequences of depth moves.
func (b *Board) Perft(depth int) uint64 {
	var byPlayer [3]threats
	for cell, player := range b.cells[:cube.Cells] {
		if player != 0 {
			b.addThreats(&byPlayer[player], cell, player)
		}
	}
	ours, theirs, empty := &byPlayer[b.mover()], &byPlayer[3-b.mover()], cube.Cells-int(b.plies)
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(empty)
	case depth == 2:
		return countTwoPlies(empty, ours.n)
	}
	return b.perft(ours, theirs, depth)
}

// A winning move ends the game short of the depth, so it is passed over.
func (b *Board) perft(ours, theirs *threats, depth int) (nodes uint64) {
	empty, theirCount := cube.Cells-int(b.plies), theirs.n
	var next threats // declared in the loop, it would be allocated
	for cell := range cube.Cells {
		if b.cells[cell]|ours.at[cell] != 0 {
			continue
		}
		unblocked := theirCount - int(theirs.at[cell])
		if depth == 3 {
			nodes += countTwoPlies(empty-1, unblocked)
			continue
		}
		next = *ours
		b.addThreats(&next, cell, b.mover())
		b.Play(cell)
		theirs.n = unblocked
		nodes += b.perft(theirs, &next, depth-1)
		b.undo(cell)
	}
	return nodes
}

func countTwoPlies(empty, threats int) uint64 { return uint64((empty - threats) * (empty - 1)) }

// addThreats adds those that a player's mark at a cell makes.
func (b *Board) addThreats(t *threats, cell int, player uint8) {
	for _, others := range pairsWith[cell&31] {
		if first, second := b.cells[others[0]&31], b.cells[others[1]&31]; first|second == player && first != second {
			gap := others[min(first, 1)] & 31
			t.n += int(1 - t.at[gap])
			t.at[gap] = 1
		}
	}
}

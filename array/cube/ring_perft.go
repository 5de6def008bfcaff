package cube

import "github.com/boardbench/boardbench/game/cube"

// Perft counts the sequences of depth moves.
func (r *Ring) Perft(depth int) uint64 {
	if depth < 3 {
		b := r.board()
		return b.Perft(depth)
	}
	var s search
	s.load(r)
	empty := make([]uint8, 0, cube.Cells)
	for cell := range uint8(cube.Cells) {
		if s.vacancy[cell] != 0 {
			empty = append(empty, cell)
		}
	}
	mover, other := &s.marks[0], &s.marks[1]
	ours, theirs := s.threatsOf(mover), s.threatsOf(other)
	return s.perft(mover, other, &ours, &theirs, empty, depth)
}

// A winning move ends the game short of the depth, so it is passed over.
func (s *search) perft(mover, other *markList, ours, theirs *threats, empty []uint8, depth int) (nodes uint64) {
	if depth == 3 {
		return countThreePlies(ours, theirs, empty)
	}
	theirCount := theirs.n
	var next threats // declared in the loop, it would be allocated
	for i, cell := range empty {
		if ours.at[cell&31] != 0 {
			continue
		}
		next, theirs.n = *ours, theirCount-int(theirs.at[cell&31])
		s.addThreats(&next, cell, mover.cells[:mover.n])
		s.play(mover, cell)
		empty[i] = empty[0] // so that the others are empty[1:]
		nodes += s.perft(other, mover, theirs, &next, empty[1:], depth-1)
		empty[i] = cell
		s.undo(mover, cell)
	}
	return nodes
}

// countThreePlies adds up the replies to each move that do not win. Every one of them
// leaves as many last moves.
func countThreePlies(ours, theirs *threats, empty []uint8) uint64 {
	replies, unblocked := 0, len(empty)-1-theirs.n
	for _, cell := range empty {
		if ours.at[cell&31] == 0 {
			replies += unblocked + int(theirs.at[cell&31])
		}
	}
	return uint64(replies * (len(empty) - 2))
}

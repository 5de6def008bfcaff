package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// Perft counts the sequences of depth moves.
func (b *Plain) Perft(depth int) uint64 {
	ours, theirs, empty := b.threats(b.mover), b.threats(b.other), cube.Cells-int(b.plies)
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(empty)
	case depth == 2:
		return countTwoPlies(b.empty(), ours)
	}
	return b.perft(ours, theirs, depth)
}

// perft takes each player's threats. A winning move ends the game short of the depth, so it is passed over.
func (b *Plain) perft(ours, theirs uint32, depth int) (nodes uint64) {
	empty := b.empty()
	for moves := empty &^ ours; moves != 0; moves &= moves - 1 {
		if depth == 3 {
			nodes += countTwoPlies(empty&^(moves&-moves), theirs)
			continue
		}
		cell := bits.TrailingZeros32(moves)
		next := ours | b.threatsAfter(cell)
		b.Play(cell)
		nodes += b.perft(theirs, next, depth-1)
		b.undo(cell)
	}
	return nodes
}

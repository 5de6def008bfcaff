package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// Perft counts the sequences of depth moves.
func (b *Board) Perft(depth int) uint64 {
	mover, other := b.sides()
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(cube.Cells - b.plies())
	case depth == 2:
		return countTwoPlies(allCells&^(mover|other), threatsOf(mover))
	}
	return perft(mover, other, threatsOf(mover), threatsOf(other), depth)
}

// A winning move ends the game short of the depth, so all of them drop out at once.
func perft(mover, other, ourThreats, theirThreats uint32, depth int) (nodes uint64) {
	empty := allCells &^ (mover | other)
	if depth == 3 {
		return countThreePlies(ourThreats, theirThreats, empty)
	}
	for moves := empty &^ ourThreats; moves != 0; moves &= moves - 1 {
		nodes += perft(other, mover|moves&-moves, theirThreats, ourThreats|threatsWith(bits.TrailingZeros32(moves), mover), depth-1)
	}
	return nodes
}

// countThreePlies adds up the replies to each move that do not win. Every one of them
// leaves as many last moves.
func countThreePlies(ourThreats, theirThreats, empty uint32) uint64 {
	replies, quiet := 0, empty&^theirThreats
	for moves := empty &^ ourThreats; moves != 0; moves &= moves - 1 {
		replies += bits.OnesCount32(quiet &^ (moves & -moves))
	}
	return uint64(replies * (bits.OnesCount32(empty) - 2))
}

func countTwoPlies(empty, threats uint32) uint64 {
	return uint64(bits.OnesCount32(empty&^threats) * (bits.OnesCount32(empty) - 1))
}

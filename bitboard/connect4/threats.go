package connect4

// threats marks the cells, empty or not, that would complete a four of some discs.
func threats(discs uint64) uint64 {
	return (discs<<1&(discs<<2)&(discs<<3) | gaps(discs, stride) | gaps(discs, stride+1) | gaps(discs, stride-1)) & allCells
}

// gaps marks the cells with three discs in line: a pair on one side, and one more
// either beyond the pair or on the other side.
func gaps(discs uint64, step uint) uint64 {
	before, after := discs<<step, discs>>step
	return before&(before<<step)&(before<<(2*step)|after) | after&(after>>step)&(after>>(2*step)|before)
}

// safeMoves marks the moves that do not let the opponent win at once, given the
// empty cells that the opponent threatens.
func (b Board) safeMoves(theirThreats uint64) uint64 {
	moves := b.playable()
	if forced := moves & theirThreats; forced != 0 {
		if moves = forced; forced&(forced-1) != 0 {
			return 0
		}
	}
	return moves &^ (theirThreats >> 1)
}

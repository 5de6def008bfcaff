package cube

// The search keeps no marks. For each player it has the set of the lines that hold one of theirs, with a bit
// for each line. A line that only one player has touched is open to them. Wherever the search looks, such a
// line of the mover's has just one mark, since a second would be a win in one. So a move on it is a threat.

// Solve returns the length of the game under perfect play.
func (b *Board) Solve() (plies int, nodes uint64) {
	mover, other := b.sides()
	empty := allCells &^ (mover | other)
	forced := threatsOf(other) & empty
	switch {
	case threatsOf(mover)&empty != 0:
		return b.plies() + 1, 0
	case several(forced):
		return b.plies() + 2, 0
	}
	ours, theirs := touchedBy(mover), touchedBy(other)
	for left := 3; ; left++ {
		if decides(ours, theirs, empty, forced, left, &nodes) {
			return b.plies() + left, nodes
		}
	}
}

// decides reports whether whoever makes the last of some plies can force a win
// within them. The mover has no win in one, and must block at forced, unless that is empty.
func decides(ours, theirs uint64, empty, forced uint32, left int, nodes *uint64) bool {
	*nodes++
	for forced != 0 { // a run of forced moves needs no call, as nothing has to be undone
		through := linesThroughFirst(forced)
		threats := through & ours &^ theirs
		if several(threats) {
			return left&1 == 1
		}
		if left == 3 {
			return false
		}
		empty ^= forced
		ours, theirs, forced = theirs, ours|through, cellsOf(threats)&empty
		left--
		*nodes++
	}
	open := ours &^ theirs
	switch left {
	case 3:
		return crossings(open)&empty != 0
	case 4:
		return losesToFork(open, theirs&^ours, empty, nodes)
	}
	attacking := left&1 == 1
	for moves := empty; moves != 0; moves &= moves - 1 {
		through, rest := linesThroughFirst(moves), empty^moves&-moves
		threats := through & open
		if several(threats) || decides(theirs, ours|through, rest, cellsOf(threats)&rest, left-1, nodes) == attacking {
			return attacking
		}
	}
	return !attacking
}

// losesToFork is decides with four plies left and no forced move. It takes the lines that are open to each
// player, and judges the positions after each move in place.
func losesToFork(ourOpen, theirOpen uint64, empty uint32, nodes *uint64) bool {
	for moves := empty; moves != 0; moves &= moves - 1 {
		through := linesThroughFirst(moves)
		threats := through & ourOpen
		if several(threats) {
			return false
		}
		*nodes++
		var forked bool
		if threats != 0 {
			block := cellsOf(threats) & (empty ^ moves&-moves)
			forked = several(linesThroughFirst(block) & theirOpen)
		} else {
			forked = crossings(theirOpen&^through)&empty != 0
		}
		if !forked {
			return false
		}
	}
	return true
}

// several clears the lowest bit, and looks for another.
func several[Set uint32 | uint64](set Set) bool { return set&(set-1) != 0 }

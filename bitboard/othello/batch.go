package othello

const batchSize = 256

// batch holds positions of one ply, so that four or eight fill a vector, whether or not
// they are siblings. The assembly knows its layout.
type batch struct {
	ours, theirs, moves [batchSize]uint64
	size                int
	avx512              bool
}

// perft takes positions with their legal moves, and a depth of at least 2.
func (b *batch) perft(depth int) (nodes uint64) {
	next := batch{avx512: b.avx512}
	size := 0
	for i := range b.size {
		ours, theirs, set := b.ours[i], b.theirs[i], b.moves[i]
		if set == 0 && moves(theirs, ours) == 0 {
			continue
		}
		if size > batchSize-64 {
			nodes += next.play(size, depth-1)
			size = 0
		}
		for more := true; more; more = set != 0 { // an empty set gives one empty move, a pass
			at := uint(size) % batchSize
			next.ours[at], next.theirs[at], next.moves[at] = ours, theirs, set&-set
			set &= set - 1
			size++
		}
	}
	return nodes + next.play(size, depth-1)
}

// play takes positions with one move each, and counts the sequences that follow those moves.
func (b *batch) play(size, depth int) uint64 {
	if size == 0 {
		return 0
	}
	b.size = size
	for i := size; i%8 != 0; i++ { // to fill the last vector
		b.ours[i], b.theirs[i], b.moves[i] = 0, 0, 0
	}
	var nodes uint64
	var mobile int
	if b.avx512 {
		nodes, mobile = playBatchAVX512(b, size)
	} else {
		nodes, mobile = playBatchAVX2(b, size)
	}
	if depth > 1 {
		return b.perft(depth)
	}
	if mobile < size {
		for i, set := range b.moves[:size] {
			if set == 0 && moves(b.theirs[i], b.ours[i]) != 0 {
				nodes++
			}
		}
	}
	return nodes
}

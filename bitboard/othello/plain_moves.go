package othello

import "github.com/boardbench/boardbench/game/othello"

// outflanked returns their discs between a square and the next of ours, one way.
func (b *Plain) outflanked(from uint64, step step) (run uint64) {
	at := step.from(from)
	for ; at&b.theirs != 0; at = step.from(at) {
		run |= at
	}
	if at&b.ours != 0 {
		return run
	}
	return 0
}

// moveSet follows the runs of their discs from all of ours at once. An empty square just past one is a move.
func (b *Plain) moveSet() (set uint64) {
	for _, step := range &steps {
		run := step.from(b.ours) & b.theirs
		for range 5 { // a run has at most six discs
			run |= step.from(run) & b.theirs
		}
		set |= step.from(run)
	}
	return set &^ (b.ours | b.theirs)
}

// Moves appends the legal moves, in ascending order.
func (b *Plain) Moves(dst []othello.Square) []othello.Square {
	for set := b.moveSet(); set != 0; set &= set - 1 {
		dst = append(dst, first(set))
	}
	return dst
}

func (b *Plain) flipSet(move othello.Square) (set uint64) {
	from := uint64(1) << move
	for _, step := range &steps {
		set |= b.outflanked(from, step)
	}
	return set
}

// Flips appends the discs that a move would turn.
func (b *Plain) Flips(move othello.Square, dst []othello.Square) []othello.Square {
	for set := b.flipSet(move); set != 0; set &= set - 1 {
		dst = append(dst, first(set))
	}
	return dst
}

// Play makes a legal move.
func (b *Plain) Play(move othello.Square) {
	turned := b.flipSet(move)
	b.theirs &^= turned
	b.ours |= turned | 1<<move
	b.Pass()
}

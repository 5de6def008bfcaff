package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// These are searchFew, written out for three empty squares, two and one. They try the same moves in
// the same order, but hand the squares down as arguments, and find flips from the mover's discs alone.

// lastThree takes the squares of the odd quarters. Either one empty square is alone in its quarter,
// and goes first, or all three are in odd quarters.
func (t *tree) lastThree(ours, theirs, odd uint64, goal int, passed bool) int {
	empty := ^(ours | theirs)
	a := lowest(empty & odd)
	rest := empty &^ spots[a].bit
	b, c := lowest(rest), highest(rest)
	best := endgame.Lowest
	if turned := spots[a].flipsUpTo(ours & visible[a][b] & visible[a][c]); turned != 0 {
		t.nodes++
		best = -t.lastTwo(theirs^turned, ours|turned|spots[a].bit, b, c, 1-goal, false)
		if best >= goal {
			return best
		}
	}
	if turned := spots[b].flipsUpTo(ours & visible[b][a] & visible[b][c]); turned != 0 {
		t.nodes++
		best = max(best, -t.lastTwo(theirs^turned, ours|turned|spots[b].bit, min(a, c), max(a, c), 1-goal, false))
		if best >= goal {
			return best
		}
	}
	if turned := spots[c].flipsUpTo(ours & visible[c][a] & visible[c][b]); turned != 0 {
		t.nodes++
		best = max(best, -t.lastTwo(theirs^turned, ours|turned|spots[c].bit, min(a, b), max(a, b), 1-goal, false))
	}
	switch {
	case best > endgame.Lowest:
		return best
	case passed:
		return score(ours, theirs)
	}
	return -t.lastThree(theirs, ours, odd, 1-goal, true)
}

// lastTwo needs no quarters: two squares are both in odd ones, or both in an even one.
func (t *tree) lastTwo(ours, theirs uint64, a, b uint, goal int, passed bool) int {
	a, b = a&63, b&63
	best := endgame.Lowest
	if turned := spots[a].flipsUpTo(ours & visible[a][b]); turned != 0 {
		t.nodes++
		best = -lastOne(theirs^turned, &spots[b])
		if best >= goal {
			return best
		}
	}
	if turned := spots[b].flipsUpTo(ours & visible[b][a]); turned != 0 {
		t.nodes++
		best = max(best, -lastOne(theirs^turned, &spots[a]))
	}
	switch {
	case best > endgame.Lowest:
		return best
	case passed:
		return score(ours, theirs)
	}
	return -t.lastTwo(theirs, ours, a, b, 1-goal, true)
}

// lastOne counts the flips of the last move. It does not make the move, which is no node.
func lastOne(ours uint64, last *spot) int {
	lead := 2*bits.OnesCount64(ours) - 63
	if turned := last.countFlipsUpTo(ours); turned != 0 {
		return lead + 2*turned + 1
	}
	if turned := last.countFlipsUpTo(^ours); turned != 0 || lead < 0 {
		return lead - 2*turned - 1
	}
	return lead + 1
}

func lowest(set uint64) uint { return uint(bits.TrailingZeros64(set)) & 63 }

func highest(set uint64) uint { return uint(bits.Len64(set)-1) & 63 }

// flipsUpTo takes those of our discs that no empty square hides from the move. Whatever lies before
// the nearest of them is then theirs, so their discs need no looking at, which halves the work of flips.
func (s *spot) flipsUpTo(ours uint64) uint64 {
	return s.across.between[gather(ours, s.row, byColumn)]&s.row |
		s.across.between[gather(ours, s.diagonal, byColumn)]&s.diagonal |
		s.across.between[gather(ours, s.antidiagonal, byColumn)]&s.antidiagonal |
		s.down.between[gather(ours, s.column, s.byRow)]&s.column
}

// countFlipsUpTo is the size of flipsUpTo.
func (s *spot) countFlipsUpTo(ours uint64) int {
	return int(s.across.counts[gather(ours, s.row, byColumn)] +
		s.across.counts[gather(ours, s.diagonal, byColumn)] +
		s.across.counts[gather(ours, s.antidiagonal, byColumn)] +
		s.down.counts[gather(ours, s.column, s.byRow)])
}

// visible has, for a move and an empty square, all the squares but those behind that one, as the move sees it.
var visible = func() (sets [64][64]uint64) {
	for move := range sets {
		from := &linesThrough[move]
		for empty := range sets[move] {
			beyond := &linesThrough[empty]
			var hidden uint64
			for line := range from.squares {
				if from.up[line]>>empty&1 != 0 {
					hidden = beyond.up[line]
				} else if from.down[line]>>empty&1 != 0 {
					hidden = beyond.down[line]
				}
			}
			sets[move][empty] = ^hidden
		}
	}
	return sets
}()

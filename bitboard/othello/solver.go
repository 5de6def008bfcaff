package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// solver searches the same nodes as the arrays do.
type solver struct {
	root  endgame.Root
	board Board
	table endgame.Table
	nodes uint64
}

// NewSolver returns a solver whose table has 1<<tableBits entries of 16 bytes.
func NewSolver(tableBits int) othello.Solver { return &solver{table: endgame.NewTable(tableBits)} }

func (s *solver) Nodes() uint64 { return s.nodes }

func (s *solver) Reset() {
	s.table.Reset()
	s.nodes = 0
}

func (s *solver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	return s.root.Solve(&s.board, position, func(p othello.Position, goal int) int {
		var b Board
		var odd uint8
		b.Load(p)
		for empty := ^(b.ours | b.theirs); empty != 0; empty &= empty - 1 {
			odd ^= endgame.Quarter(first(empty))
		}
		s.nodes++
		return s.search(b.ours, b.theirs, p.ToMove, odd, goal)
	}, done)
}

const corners = 0x8100000000000081

func hashOf(ours, theirs uint64, side othello.Disc) uint64 {
	fold := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		return high ^ low
	}
	return fold(fold(ours^0x243f6a8885a308d3, 0x9e3779b97f4a7c15)^theirs, 0xd1342543de82ef95) + uint64(side)*0x9e3779b97f4a7c15
}

func (s *solver) search(ours, theirs uint64, side othello.Disc, odd uint8, goal int) int {
	left := bits.OnesCount64(^(ours | theirs))
	if left <= endgame.FewEmpties {
		return s.searchFew(ours, theirs, left, odd, goal, false)
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(hashOf(ours, theirs, side)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	var storage [64]uint16
	ranks := storage[:0]
	for set := moves(ours, theirs); set != 0; set &= set - 1 {
		if move := first(set); move == known.Move {
			ranks = append(ranks, uint16(move))
		} else {
			replies := moves(play(ours, theirs, move))
			ranks = append(ranks, endgame.Rank(move, bits.OnesCount64(replies), bits.OnesCount64(replies&corners), odd))
		}
	}
	if len(ranks) == 0 {
		if moves(theirs, ours) == 0 {
			return score(ours, theirs)
		}
		return -s.search(theirs, ours, side.Other(), odd, 1-goal)
	}
	best, move := endgame.Lowest, othello.Pass
	for len(ranks) > 0 && best < goal {
		move, ranks = endgame.TakeFirst(ranks)
		next, last := play(ours, theirs, move)
		s.nodes++
		best = max(best, -s.search(next, last, side.Other(), odd^endgame.Quarter(move), 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

// quarters holds the squares of each set of quarters.
var quarters = func() (sets [16]uint64) {
	for flags := range uint8(16) {
		for square := range othello.Square(64) {
			if endgame.Quarter(square)&flags != 0 {
				sets[flags] |= 1 << square
			}
		}
	}
	return sets
}()

// searchFew tries the odd quarters and then the even ones. The last move is no node.
func (s *solver) searchFew(ours, theirs uint64, left int, odd uint8, goal int, passed bool) int {
	best, empty := endgame.Lowest, ^(ours | theirs)
	for _, set := range [2]uint64{empty & quarters[odd&15], empty &^ quarters[odd&15]} {
		for ; set != 0; set &= set - 1 {
			next, last := play(ours, theirs, first(set))
			if next == theirs {
				continue
			}
			if left == 1 {
				return score(last, next)
			}
			s.nodes++
			if best = max(best, -s.searchFew(next, last, left-1, odd^endgame.Quarter(first(set)), 1-goal, false)); best >= goal {
				return best
			}
		}
	}
	switch {
	case best > endgame.Lowest:
		return best
	case passed:
		return score(ours, theirs)
	}
	return -s.searchFew(theirs, ours, left, odd, 1-goal, true)
}

package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// solver searches the same nodes as the arrays do.
type solver struct {
	tree
	root  endgame.Root
	board Board
	table endgame.Table
}

// NewSolver returns a solver whose table has 1<<tableBits entries of 16 bytes.
func NewSolver(tableBits int) othello.Solver { return &solver{table: endgame.NewTable(tableBits)} }

func (s *solver) Reset() {
	s.table.Reset()
	s.nodes = 0
}

func (s *solver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	return s.root.Solve(&s.board, position, func(p othello.Position, goal int) int {
		var b Board
		b.Load(p)
		s.nodes++
		return s.search(b.ours, b.theirs, b.MoveSet(), bits.OnesCount64(^(b.ours | b.theirs)), p.ToMove, oddQuarters(b.ours|b.theirs), goal)
	}, done)
}

func hashOf(ours, theirs uint64, side othello.Disc) uint64 {
	fold := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		return high ^ low
	}
	return fold(fold(ours^0x243f6a8885a308d3, 0x9e3779b97f4a7c15)^theirs, 0xd1342543de82ef95) + uint64(side)*0x9e3779b97f4a7c15
}

// search takes the set of legal moves, which ranking the move before has found.
func (s *solver) search(ours, theirs, set uint64, left int, side othello.Disc, odd uint8, goal int) int {
	if left <= endgame.FewEmpties {
		return s.finish(ours, theirs, set, left, odd, goal)
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(hashOf(ours, theirs, side)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	if set == 0 {
		if set = moves(theirs, ours); set == 0 {
			return score(ours, theirs)
		}
		return -s.search(theirs, ours, set, left, side.Other(), odd, 1-goal)
	}
	best, move := endgame.Lowest, known.Move
	if move != othello.Pass { // it often spares making the other children
		next := &s.expand(ours, theirs, 1<<move, left)[move&63]
		s.nodes++
		if best = -s.search(next.ours, next.theirs, next.moves, left-1, side.Other(), odd^endgame.Quarter(move), 1-goal); best >= goal {
			set = 0
		}
		set &^= 1 << move
	}
	children, ranks := &s.children[left], s.expandAndRank(ours, theirs, set, left, odd)
	for len(ranks) > 0 && best < goal {
		move, ranks = endgame.TakeFirst(ranks)
		next := &children[move&63]
		s.nodes++
		best = max(best, -s.search(next.ours, next.theirs, next.moves, left-1, side.Other(), odd^endgame.Quarter(move), 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

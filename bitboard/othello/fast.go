package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// The fewest empty squares at which each technique repays its cost.
const (
	tableEmpties    = 7  // look the position up
	probeEmpties    = 9  // look its children up too
	lookEmpties     = 13 // rank moves by a shallow search
	progressEmpties = 14 // report progress
)

// fastSolver uses whatever shrinks the tree, so it visits other nodes than the arrays do.
type fastSolver struct {
	tree
	table    table
	done     func(share float64)
	reported float64 // the sum of the shares that done has heard of
}

// NewFastSolver returns the fastest portable solver. Its table has 1<<tableBits entries of 16 bytes.
func NewFastSolver(tableBits int) othello.Solver { return &fastSolver{table: newTable(tableBits)} }

// NewFastAVX2Solver is NewFastSolver with assembly, if that can run here.
func NewFastAVX2Solver(tableBits int) othello.Solver {
	return &fastSolver{tree: tree{avx2: hasAVX2}, table: newTable(tableBits)}
}

// NewFastAVX512Solver is NewFastSolver with the widest assembly that can run here.
func NewFastAVX512Solver(tableBits int) othello.Solver {
	return &fastSolver{tree: tree{avx2: hasAVX2, avx512: hasAVX512}, table: newTable(tableBits)}
}

func (s *fastSolver) Reset() {
	s.table.reset()
	s.nodes = 0
}

func (s *fastSolver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	if position.ToMove != othello.Black && position.ToMove != othello.White {
		panic("othello: Solve needs Black or White to move")
	}
	var b Board
	b.Load(position)
	s.done, s.reported = done, 0
	defer s.report(1)
	if b.Over() {
		return othello.Solution{Move: othello.Pass, Score: b.Score()}
	}
	root := child{b.ours, b.theirs, b.MoveSet(), hashOf(b.ours, b.theirs, 0)}
	if root.moves == 0 {
		position.ToMove = position.ToMove.Other()
		return othello.Solution{Move: othello.Pass, Score: -s.Solve(position, done).Score}
	}
	left, odd := bits.OnesCount64(^(b.ours | b.theirs)), oddQuarters(b.ours|b.theirs)
	s.table.fit(left)
	solution, upper := othello.Solution{Move: othello.Pass, Score: endgame.Lowest}, 64
	for goal, share := 0, 0.25; solution.Score < upper; share *= 0.75 {
		if best, move := s.searchMoves(&root, left, odd, goal, solution.Move, share); best >= goal {
			solution, goal = othello.Solution{Move: move, Score: best}, best+2 // scores are even
		} else {
			upper, goal = best, best
		}
	}
	return solution
}

// report brings the progress up to a total.
func (s *fastSolver) report(total float64) {
	if s.done != nil && total > s.reported {
		s.done(total - s.reported)
		s.reported = total
	}
}

// search returns a bound on the side of the goal where the score lies. share is the
// node's part of all the work.
func (s *fastSolver) search(node *child, left int, odd uint8, goal int, share float64) int {
	// The bound seldom reaches a goal that is low, or that all their discs would not deny.
	if goal > 2*left-2 && goal > 64-2*bits.OnesCount64(node.theirs) {
		if upper := 64 - 2*bits.OnesCount64(stable(node.theirs, node.ours|node.theirs)); upper < goal {
			return upper
		}
	}
	if left <= endgame.FewEmpties {
		return s.finish(node.ours, node.theirs, node.moves, left, odd, goal)
	}
	if node.moves == 0 {
		passed := child{node.theirs, node.ours, moves(node.theirs, node.ours), hashOf(node.theirs, node.ours, 0)}
		if passed.moves == 0 {
			return score(node.ours, node.theirs)
		}
		return -s.search(&passed, left, odd, 1-goal, share)
	}
	if left < tableEmpties {
		return s.searchSmall(node, left, odd, goal)
	}
	known := s.table.find(node.hash)
	if int(known.lower) >= goal {
		return int(known.lower)
	} else if int(known.upper) < goal {
		return int(known.upper)
	}
	best, move := s.searchMoves(node, left, odd, goal, known.move, share)
	if best >= goal {
		known.lower, known.move = int8(best), move
	} else {
		known.upper = int8(best)
	}
	known.left = uint8(left)
	s.table.store(known)
	return best
}

// searchSmall is searchMoves for trees too small for the table, or for careful ranking.
func (s *fastSolver) searchSmall(node *child, left int, odd uint8, goal int) int {
	children, ranks := &s.children[left], s.expandAndRank(node.ours, node.theirs, node.moves, left, odd)
	best := endgame.Lowest
	for len(ranks) > 0 && best < goal {
		var move othello.Square
		move, ranks = endgame.TakeFirst(ranks)
		s.nodes++
		best = max(best, -s.search(&children[move&63], left-1, odd^endgame.Quarter(move), 1-goal, 0))
	}
	return best
}

// searchMoves takes a node that has moves, and the one to try first, or Pass.
func (s *fastSolver) searchMoves(node *child, left int, odd uint8, goal int, hint othello.Square, share float64) (best int, move othello.Square) {
	children := s.expand(node.ours, node.theirs, node.moves, left)
	for set := node.moves; set != 0 && left > tableEmpties; set &= set - 1 {
		next := &children[first(set)&63]
		next.hash = hashOf(next.ours, next.theirs, 0)
	}
	for set := node.moves; set != 0 && left >= probeEmpties; set &= set - 1 {
		if lower := -int(s.table.find(children[first(set)&63].hash).upper); lower >= goal {
			return lower, first(set)
		}
	}
	// The hint usually reaches the goal, so the other moves are ranked only if it fails.
	unranked, ranks := node.moves, s.ranks[left][:0]
	if hint != othello.Pass {
		unranked, ranks = unranked&^(1<<hint), append(ranks, uint16(hint))
	}
	total, each := s.reported, share/float64(bits.OnesCount64(node.moves))
	for best = endgame.Lowest; best < goal && (len(ranks) > 0 || unranked != 0); {
		if len(ranks) == 0 {
			ranks, unranked = s.rank(children, unranked, left, odd), 0
		}
		move, ranks = endgame.TakeFirst(ranks)
		s.nodes++
		best = max(best, -s.search(&children[move&63], left-1, odd^endgame.Quarter(move), 1-goal, each))
		if left >= progressEmpties {
			total += each
			s.report(total)
		}
	}
	return best, move
}

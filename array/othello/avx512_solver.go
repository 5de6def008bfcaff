package othello

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// avx512Solver searches the same nodes as the plain solver does. The assembly gives a
// position's legal moves as a set, with a bit for each square.
type avx512Solver struct {
	// Each number of empty squares has its own. They come first, to start on a cache line.
	children [65]children
	ranks    [65][64]uint16
	vector   AVX512Board
	solver   // which has the table, and takes what is too small for the assembly
}

// children has the position after each move, and its legal moves. The assembly knows its layout.
type children struct {
	cells [64]cells
	moves [64]uint64
}

// NewAVX512Solver returns a solver on [AVX512Board], or that of NewTunedSolver if it cannot run here.
func NewAVX512Solver(tableBits int) othello.Solver {
	if !hasAVX512 {
		return NewTunedSolver(tableBits)
	}
	return &avx512Solver{solver: solver{table: endgame.NewTable(tableBits)}}
}

func (s *avx512Solver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	left := position.Empties()
	if left <= endgame.FewEmpties {
		return s.solver.Solve(position, done)
	}
	return s.root.Solve(&s.vector, position, func(p othello.Position, goal int) int {
		var b AVX512Board
		var odd uint8
		b.Load(p)
		for square, disc := range &p.Discs {
			if disc == othello.Empty {
				odd ^= endgame.Quarter(othello.Square(square))
			}
		}
		s.nodes++
		return s.search(&b.cells, movesAVX512(&b.cells), left-1, p.ToMove, odd, goal)
	}, done)
}

// search takes the set of legal moves, which ranking the move before has found.
func (s *avx512Solver) search(c *cells, set uint64, left int, side othello.Disc, odd uint8, goal int) int {
	if left == endgame.FewEmpties {
		best, nodes := searchFewAVX512(c, set, endgame.OddSquares(odd), goal)
		s.nodes += nodes
		return best
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(hashOf((*[8]uint64)(c), side)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	if set == 0 {
		*c = c.passed()
		if set = movesAVX512(c); set == 0 {
			return -c.score()
		}
		return -s.search(c, set, left, side.Other(), odd, 1-goal)
	}
	best, move, next := endgame.Lowest, known.Move, &s.children[left]
	if move != othello.Pass { // it often spares making the other children
		expandAVX512(c, 1<<move, next)
		s.nodes++
		if best = -s.search(&next.cells[move&63], next.moves[move&63], left-1, side.Other(), odd^endgame.Quarter(move), 1-goal); best >= goal {
			set = 0
		}
		set &^= 1 << move
	}
	for ranks := s.expandAndRank(c, set, left, odd); len(ranks) > 0 && best < goal; {
		move, ranks = endgame.TakeFirst(ranks)
		s.nodes++
		best = max(best, -s.search(&next.cells[move&63], next.moves[move&63], left-1, side.Other(), odd^endgame.Quarter(move), 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

// expandAndRank plays each of a set of moves, and returns their ranks for endgame.TakeFirst.
func (s *avx512Solver) expandAndRank(c *cells, set uint64, left int, odd uint8) []uint16 {
	const corners = 1 | 1<<7 | 1<<56 | 1<<63
	next, ranks := &s.children[left], s.ranks[left][:0]
	if set != 0 {
		expandAVX512(c, set, next)
	}
	for ; set != 0; set &= set - 1 {
		move := othello.Square(bits.TrailingZeros64(set))
		replies := next.moves[move&63]
		ranks = append(ranks, endgame.Rank(move, bits.OnesCount64(replies), bits.OnesCount64(replies&corners), odd))
	}
	return ranks
}

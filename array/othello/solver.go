package othello

import (
	"hash/maphash"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// solver searches on the plain array, and copies it at every move.
type solver struct {
	root  endgame.Root
	board Board
	table endgame.Table
	seed  maphash.Seed
	nodes uint64
}

// NewSolver returns a solver whose table has 1<<tableBits entries of 16 bytes.
func NewSolver(tableBits int) othello.Solver {
	return &solver{table: endgame.NewTable(tableBits), seed: maphash.MakeSeed()}
}

func (s *solver) Nodes() uint64 { return s.nodes }

func (s *solver) Reset() {
	s.table.Reset()
	s.nodes = 0
}

func (s *solver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	return s.root.Solve(&s.board, position, func(p othello.Position, goal int) int {
		var b Board
		var storage [64]othello.Square
		b.Load(p)
		empties, odd := storage[:0], uint8(0)
		for square := range othello.Square(64) {
			if p.Discs[square] == othello.Empty {
				empties, odd = append(empties, square), odd^endgame.Quarter(square)
			}
		}
		s.nodes++
		return s.search(&b, empties, len(empties), odd, goal)
	}, done)
}

// search takes the squares that were empty at the root, of which some are left.
// Like [Board.Perft], it would allocate if it were inlined.
//
//go:noinline
func (s *solver) search(b *Board, empties []othello.Square, left int, odd uint8, goal int) int {
	if left <= endgame.FewEmpties {
		return s.searchFew(b, empties, left, odd, goal, false)
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(maphash.Comparable(s.seed, *b)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	var next Board
	var storage [64]uint16
	ranks := storage[:0]
	for _, move := range empties {
		if move == known.Move {
			ranks = append(ranks, uint16(move))
		} else if b.isMove(move) {
			next = *b
			next.Play(move)
			replies, corners := next.countReplies(empties)
			ranks = append(ranks, endgame.Rank(move, replies, corners, odd))
		}
	}
	if len(ranks) == 0 {
		next = *b
		next.Pass()
		if replies, _ := next.countReplies(empties); replies == 0 {
			return b.Score()
		}
		return -s.search(&next, empties, left, odd, 1-goal)
	}
	best, move := endgame.Lowest, othello.Pass
	for len(ranks) > 0 && best < goal {
		move, ranks = endgame.TakeFirst(ranks)
		next = *b
		next.Play(move)
		s.nodes++
		best = max(best, -s.search(&next, empties, left-1, odd^endgame.Quarter(move), 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

func (b *Board) countReplies(empties []othello.Square) (replies, corners int) {
	for _, square := range empties {
		if b.isMove(square) {
			if replies++; square == 0 || square == 7 || square == 56 || square == 63 {
				corners++
			}
		}
	}
	return replies, corners
}

// searchFew tries the odd quarters and then the even ones. The last move is no node.
// Like [Board.Perft], it would allocate if it were inlined.
//
//go:noinline
func (s *solver) searchFew(b *Board, empties []othello.Square, left int, odd uint8, goal int, passed bool) int {
	var next Board
	best := endgame.Lowest
	for _, quarters := range [2]uint8{odd, ^odd} {
		for _, move := range empties {
			if endgame.Quarter(move)&quarters == 0 || !b.isMove(move) {
				continue
			}
			next = *b
			if next.Play(move); left == 1 {
				return -next.Score()
			}
			s.nodes++
			if best = max(best, -s.searchFew(&next, empties, left-1, odd^endgame.Quarter(move), 1-goal, false)); best >= goal {
				return best
			}
		}
	}
	switch {
	case best > endgame.Lowest:
		return best
	case passed:
		return b.Score()
	}
	next = *b
	next.Pass()
	return -s.searchFew(&next, empties, left, odd, 1-goal, true)
}

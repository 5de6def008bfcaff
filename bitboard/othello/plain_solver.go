package othello

import (
	"hash/maphash"
	"math/bits"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// plainSolver searches on the plain bitboard, and copies it at every move.
type plainSolver struct {
	root  endgame.Root
	board Plain
	table endgame.Table
	seed  maphash.Seed
	nodes uint64
}

// NewPlainSolver returns a solver on [Plain], whose table has 1<<tableBits entries of 16 bytes.
func NewPlainSolver(tableBits int) othello.Solver {
	return &plainSolver{table: endgame.NewTable(tableBits), seed: maphash.MakeSeed()}
}

func (s *plainSolver) Nodes() uint64 { return s.nodes }

func (s *plainSolver) Reset() {
	s.table.Reset()
	s.nodes = 0
}

func (s *plainSolver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	return s.root.Solve(&s.board, position, func(p othello.Position, goal int) int {
		var b Plain
		b.Load(p)
		empties, odd := ^(b.ours | b.theirs), uint8(0)
		for set := empties; set != 0; set &= set - 1 {
			odd ^= endgame.Quarter(first(set))
		}
		s.nodes++
		return s.search(&b, bits.OnesCount64(empties), odd, goal)
	}, done)
}

// search takes a position with some empty squares left.
// Like [Plain.Perft], it would allocate if it were inlined.
//
//go:noinline
func (s *plainSolver) search(b *Plain, left int, odd uint8, goal int) int {
	if left <= endgame.FewEmpties {
		return s.searchFew(b, left, odd, goal, false)
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(maphash.Comparable(s.seed, *b)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	var next Plain
	var storage [64]uint16
	ranks := storage[:0]
	for set := b.moveSet(); set != 0; set &= set - 1 {
		if move := first(set); move == known.Move {
			ranks = append(ranks, uint16(move))
		} else {
			next = *b
			next.Play(move)
			replies, cornerReplies := next.countReplies()
			ranks = append(ranks, endgame.Rank(move, replies, cornerReplies, odd))
		}
	}
	if len(ranks) == 0 {
		next = *b
		next.Pass()
		if next.moveSet() == 0 {
			return b.Score()
		}
		return -s.search(&next, left, odd, 1-goal)
	}
	best, move := endgame.Lowest, othello.Pass
	for len(ranks) > 0 && best < goal {
		move, ranks = endgame.TakeFirst(ranks)
		next = *b
		next.Play(move)
		s.nodes++
		best = max(best, -s.search(&next, left-1, odd^endgame.Quarter(move), 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

func (b *Plain) countReplies() (replies, cornerReplies int) {
	set := b.moveSet()
	return bits.OnesCount64(set), bits.OnesCount64(set & corners)
}

// searchFew tries the odd quarters and then the even ones. The last move is no node.
// Like [Plain.Perft], it would allocate if it were inlined.
//
//go:noinline
func (s *plainSolver) searchFew(b *Plain, left int, odd uint8, goal int, passed bool) int {
	var next Plain
	best, moves := endgame.Lowest, b.moveSet()
	for _, quarters := range [2]uint8{odd, ^odd} {
		for set := moves; set != 0; set &= set - 1 {
			move := first(set)
			if endgame.Quarter(move)&quarters == 0 {
				continue
			}
			next = *b
			if next.Play(move); left == 1 {
				return -next.Score()
			}
			s.nodes++
			best = max(best, -s.searchFew(&next, left-1, odd^endgame.Quarter(move), 1-goal, false))
			if best >= goal {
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
	return -s.searchFew(&next, left, odd, 1-goal, true)
}

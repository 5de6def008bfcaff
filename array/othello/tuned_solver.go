package othello

import (
	"math/bits"
	"slices"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

// tunedSolver searches the same nodes as the plain solver does.
type tunedSolver struct {
	root  endgame.Root
	board Tuned
	table endgame.Table
	nodes uint64
	plies [65]ply // by the number of empty squares
}

// ply is a position in the search.
type ply struct {
	rows  [8]uint64 // kept while the table is in use
	gaps  [64]gap   // in ascending order
	ranks [64]uint16
	views [64]view // of the ranked moves, by square
}

// NewTunedSolver returns a solver on [Tuned], whose table has 1<<tableBits entries of 16 bytes.
func NewTunedSolver(tableBits int) othello.Solver {
	buildEffects()
	return &tunedSolver{table: endgame.NewTable(tableBits)}
}

func (s *tunedSolver) Nodes() uint64 { return s.nodes }

func (s *tunedSolver) Reset() {
	s.table.Reset()
	s.nodes = 0
}

func (s *tunedSolver) Solve(position othello.Position, done func(share float64)) othello.Solution {
	return s.root.Solve(&s.board, position, func(p othello.Position, goal int) int {
		var t Tuned
		var storage [64]gap
		t.Load(p)
		gaps, odd, lead := storage[:0], uint8(0), 0
		for square := range othello.Square(64) {
			if lead += int(t.cell(square)) - vacant; t.cell(square) == vacant {
				gaps, odd = append(gaps, gap{t.viewFrom(square), slots[square]}), odd^endgame.Quarter(square)
			}
		}
		s.plies[len(gaps)].rows = t.rows
		copy(s.plies[len(gaps)].gaps[:], gaps)
		s.nodes++
		return s.search(len(gaps), p.ToMove, odd, lead, goal)
	}, done)
}

func hashOf(rows *[8]uint64, side othello.Disc) uint64 {
	fold := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a^0x243f6a8885a308d3, b^0x9e3779b97f4a7c15)
		return high ^ low
	}
	top, bottom := fold(fold(rows[0], rows[1]), fold(rows[2], rows[3])), fold(fold(rows[4], rows[5]), fold(rows[6], rows[7]))
	return fold(top, bottom) + uint64(side)*0x9e3779b97f4a7c15
}

// search takes the position in plies[left], where the side to move has lead more discs.
func (s *tunedSolver) search(left int, side othello.Disc, odd uint8, lead, goal int) int {
	p := &s.plies[left]
	gaps := p.gaps[:left]
	if left <= endgame.FewEmpties {
		return s.searchFew(gaps, odd, lead, goal, false)
	}
	known := endgame.Entry{Move: othello.Pass}
	if left >= endgame.TableEmpties {
		if known = s.table.Find(hashOf(&p.rows, side)); int(known.Lower) >= goal {
			return int(known.Lower)
		} else if int(known.Upper) < goal {
			return int(known.Upper)
		}
	}
	ranks := p.list(gaps)
	if len(ranks) == 0 {
		if !passAll(gaps) {
			return finalScore(lead, left)
		}
		for i, row := range &p.rows {
			p.rows[i] = ours*eachCell - row
		}
		return -s.search(left, side.Other(), odd, -lead, 1-goal)
	}
	best, move, next := endgame.Lowest, othello.Pass, &s.plies[left-1]
	for ranked := false; len(ranks) > 0 && best < goal; {
		// The table's move often ends the search, and then the others are never ranked.
		if move == othello.Pass && known.Move != othello.Pass && slices.Contains(ranks, uint16(known.Move)) {
			ranks[slices.Index(ranks, uint16(known.Move))] = ranks[0]
			move, ranks = known.Move, ranks[1:]
		} else {
			if !ranked && len(ranks) > 1 {
				p.rank(ranks, gaps, odd)
				ranked = true
			}
			move, ranks = endgame.TakeFirst(ranks)
		}
		v := p.views[move&63]
		t := v.turn(slots[move&63])
		if t.fill(&next.gaps, gaps, slots[move&63]); left > endgame.TableEmpties {
			for i, row := range &p.rows {
				next.rows[i] = t.a.rows[i] + t.b.rows[i] + t.c.rows[i] + t.d.rows[i] - row
			}
		}
		s.nodes++
		best = max(best, -s.search(left-1, side.Other(), odd^endgame.Quarter(move), -lead-2*v.flips()-1, 1-goal))
	}
	if left >= endgame.TableEmpties {
		s.table.Store(known, goal, best, move)
	}
	return best
}

// list returns the legal moves, as bare squares.
func (p *ply) list(gaps []gap) []uint16 {
	n := 0
	for _, g := range gaps {
		square := squares[g.slot&63]
		p.ranks[n&63], p.views[square&63] = uint16(square), g.view
		n += g.view.legal()
	}
	return p.ranks[:n]
}

// rank turns bare squares into ranks.
func (p *ply) rank(ranks []uint16, gaps []gap, odd uint8) {
	for i, square := range ranks {
		move := othello.Square(square & 63)
		ranks[i] = endgame.Rank(move, p.views[move].turn(slots[move]).weighReplies(gaps), 0, odd)
	}
}

func finalScore(lead, left int) int { return othello.FinalScore((64-left+lead)/2, (64-left-lead)/2) }

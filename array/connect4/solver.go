package connect4

import (
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type solver struct {
	watcher
	memo  table.Memo
	nodes uint64
}

// NewSolver returns a solver with a table of 8 << tableBits bytes. It visits the
// same nodes as the bitboard's.
func NewSolver(tableBits int) connect4.Solver { return &solver{memo: table.NewMemo(tableBits)} }

func (s *solver) Position() any { return &s.watcher }

func (s *solver) Nodes() uint64 { return s.nodes }

func (s *solver) Reset() {
	s.memo.Reset()
	s.nodes = 0
}

func (s *solver) Solve(columns []uint8) int {
	s.reset()
	for ply, column := range columns {
		if s.winsAt(int(column)) {
			return -connect4.WinScore(ply)
		}
		s.drop(int(column))
	}
	for column := range width {
		if s.winsAt(column) {
			return connect4.WinScore(len(columns))
		}
	}
	return connect4.Narrow(len(columns), s.search)
}

// winsAt is false of a full column, whose spare cell is never a threat.
func (s *solver) winsAt(column int) bool { return s.threats[s.plies&1][s.top(column)] > 0 }

var centreFirst = [width]uint8{3, 2, 4, 1, 5, 0, 6}

// safeMoves lists the columns that do not let the opponent win at once.
func (s *solver) safeMoves(moves *[width]uint8) (n int) {
	theirs, forced := &s.threats[s.plies&1^1], 0
	for _, column := range &centreFirst {
		if s.CanDrop(int(column)) && theirs[(s.top(int(column))+1)&63] == 0 {
			moves[n] = column
			n++
		}
	}
	for column := range width {
		if at := s.top(column); theirs[at] > 0 {
			if forced++; forced > 1 || theirs[(at+1)&63] > 0 {
				return 0
			}
			moves[0], n = uint8(column), 1
		}
	}
	return n
}

// search returns a bound on the score: a lower one if it is above guess, else an upper one.
func (s *solver) search(guess int) int {
	s.nodes++
	plies := int(s.plies)
	var moves [width]uint8
	n := s.safeMoves(&moves)
	if n == 0 {
		return -connect4.WinScore(plies + 1)
	}
	low, high := -connect4.WinScore(plies+3), connect4.WinScore(plies+2)
	if plies >= connect4.Cells-2 {
		return 0
	}
	if low > guess {
		return low
	}
	if high <= guess {
		return high
	}
	slot := s.memo.Slot(s.key)
	known := table.Recall(*slot, s.key)
	if known.Low > guess {
		return known.Low
	}
	if known.High <= guess {
		return known.High
	}

	// Moves that make more threats come first.
	var threats [width]int
	for i := 0; i < n && n > 1; i++ {
		column, count, j := moves[i], s.threatsAfter(int(moves[i])), i
		for ; j > 0 && threats[j-1] < count; j-- {
			moves[j], threats[j] = moves[j-1], threats[j-1]
		}
		moves[j], threats[j] = column, count
	}
	best := low
	for _, column := range moves[:n] {
		s.drop(int(column))
		best = max(best, -s.search(-guess-1))
		s.undo(int(column))
		if best > guess {
			known.Low = best
			*slot = known.Entry(s.key)
			return best
		}
	}
	known.High = best
	*slot = known.Entry(s.key)
	return best
}

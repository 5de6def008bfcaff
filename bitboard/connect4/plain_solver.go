package connect4

import (
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type plainSolver struct {
	Plain
	memo  table.Memo
	nodes uint64
}

// NewPlainSolver returns the twin of the array's solver, with a table of 8 << tableBits
// bytes. It visits the same nodes.
func NewPlainSolver(tableBits int) connect4.Solver {
	return &plainSolver{memo: table.NewMemo(tableBits)}
}

func (s *plainSolver) Position() any { return &s.Plain }

func (s *plainSolver) Nodes() uint64 { return s.nodes }

func (s *plainSolver) Reset() {
	s.memo.Reset()
	s.nodes = 0
}

func (s *plainSolver) Solve(columns []uint8) int {
	s.Plain = Plain{}
	for ply, column := range columns {
		if s.winsAt(int(column)) {
			return -connect4.WinScore(ply)
		}
		s.Drop(int(column))
	}
	for column := range width {
		if s.winsAt(column) {
			return connect4.WinScore(len(columns))
		}
	}
	return connect4.Narrow(len(columns), s.search)
}

// winsAt is false of a full column, whose spare cell is never a threat.
func (s *plainSolver) winsAt(column int) bool {
	return s.threats(s.discs[s.plies&1])&s.top(column) != 0
}

var centreFirst = [width]uint8{3, 2, 4, 1, 5, 0, 6}

// safeMoves lists the columns that do not let the opponent win at once.
func (s *plainSolver) safeMoves(moves *[width]uint8) (n int) {
	theirs := s.threats(s.discs[s.plies&1^1])
	safe := (s.filled() + bottomRow) & allCells // the carry stops at each column's lowest empty cell
	if forced := safe & theirs; forced != 0 {
		if forced&(forced-1) != 0 { // two threats cannot both be blocked
			return 0
		}
		safe = forced
	}
	safe &^= theirs >> 1 // a disc just under a threat would let the opponent play there
	for _, column := range &centreFirst {
		if safe&columnCells(int(column)) != 0 {
			moves[n] = column
			n++
		}
	}
	return n
}

// search returns a bound on the score: a lower one if it is above guess, else an upper one.
func (s *plainSolver) search(guess int) int {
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
	key := uint64(s.Key())
	slot := s.memo.Slot(key)
	known := table.Recall(*slot, key)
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
		s.Drop(int(column))
		best = max(best, -s.search(-guess-1))
		s.lift(int(column))
		if best > guess {
			known.Low = best
			*slot = known.Entry(key)
			return best
		}
	}
	known.High = best
	*slot = known.Entry(key)
	return best
}

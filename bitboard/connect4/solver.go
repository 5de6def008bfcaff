package connect4

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type solver struct {
	memo  table.Memo
	nodes uint64
}

// NewSolver returns a solver with a table of 8 << tableBits bytes. It visits the
// same nodes as the array's.
func NewSolver(tableBits int) connect4.Solver { return &solver{memo: table.NewMemo(tableBits)} }

// Position is passed from call to call, and is a plain Board.
func (*solver) Position() any { return new(Board) }

func (s *solver) Nodes() uint64 { return s.nodes }

func (s *solver) Reset() {
	s.memo.Reset()
	s.nodes = 0
}

func (s *solver) Solve(columns []uint8) int { return solve(columns, s.search) }

func solve(columns []uint8, search func(b Board, ourThreats, theirThreats uint64, plies, guess int) int) int {
	var b Board
	for _, column := range columns {
		b.Drop(int(column))
	}
	plies := len(columns)
	if fours(b.mover^b.filled) != 0 {
		return -connect4.WinScore(plies - 1)
	}
	if threats(b.mover)&b.playable() != 0 {
		return connect4.WinScore(plies)
	}
	ourThreats, theirThreats := threats(b.mover)&^b.filled, threats(b.mover^b.filled)&^b.filled
	return connect4.Narrow(plies, func(guess int) int { return search(b, ourThreats, theirThreats, plies, guess) })
}

// placeOf numbers each cell's column from the centre outward, which breaks ties between moves.
var placeOf = func() (places [64]uint8) {
	for cell := range width * stride {
		places[cell] = [width]uint8{5, 3, 1, 0, 2, 4, 6}[cell/stride]
	}
	return places
}()

// search returns a bound on the score: a lower one if it is above guess, else an upper one.
//
// It is alpha-beta with a window of no width. A score is the opponent's negated, so ours is
// above guess just if theirs is not above -guess-1.
func (s *solver) search(b Board, ourThreats, theirThreats uint64, plies, guess int) int {
	s.nodes++
	safe := b.safeMoves(theirThreats)
	if safe == 0 {
		return -connect4.WinScore(plies + 1)
	}
	// After a safe move we cannot lose at once, and the caller has ruled out a win at once.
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
	// This is b.Key(), which shows the plain form, without counting the plies again: the
	// first player's discs, plus a 1 on top of each column.
	key := (b.mover ^ b.filled&-uint64(plies&1)) + b.filled + bottomRow
	slot := s.memo.Slot(key)
	known := table.Recall(*slot, key)
	if known.Low > guess {
		return known.Low
	}
	if known.High <= guess {
		return known.High
	}

	// A move adds threats only in calm cells. Upright, it does so if it lands on two of ours.
	calm := allCells &^ (b.filled | ourThreats)
	onTwo := (b.mover << 1) & (b.mover << 2)
	madeBy := func(move uint64, cell int) uint64 { return (threatsNear(b.mover, cell) | (move&onTwo)<<1) & calm }

	if safe&(safe-1) == 0 { // a lone move needs no ranking
		made := madeBy(safe, bits.TrailingZeros64(safe))
		best := max(low, -s.search(b.after(safe), theirThreats, ourThreats|made, plies+1, -guess-1))
		*slot = narrowed(known, best, guess).Entry(key)
		return best
	}
	// Each move is ranked by the threats that it adds.
	var queue table.Queue
	var moves [8]struct{ move, threats uint64 } // by place
	for ; safe != 0; safe &= safe - 1 {
		move, cell := safe&-safe, bits.TrailingZeros64(safe)
		place, made := uint(placeOf[cell&63]&7), madeBy(move, cell)
		moves[place].move, moves[place].threats = move, ourThreats|made
		queue = queue.With(place, uint(bits.OnesCount64(made)))
	}
	best := low
	for ; queue != 0; queue = queue.Rest() {
		place, _ := queue.First()
		if best = max(best, -s.search(b.after(moves[place].move), theirThreats, moves[place].threats, plies+1, -guess-1)); best > guess {
			break
		}
	}
	*slot = narrowed(known, best, guess).Entry(key)
	return best
}

// narrowed adds a search's answer to what is known.
func narrowed(known table.Known, bound, guess int) table.Known {
	if bound > guess {
		known.Low = bound
	} else {
		known.High = bound
	}
	return known
}

package connect4

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type tunedSolver struct {
	players [2]player
	memo    table.Memo
	nodes   uint64
}

// NewTunedSolver returns the fastest solver on an array, with a table of
// 8 << tableBits bytes. It visits the same nodes as NewSolver's.
func NewTunedSolver(tableBits int) connect4.Solver {
	return &tunedSolver{memo: table.NewMemo(tableBits)}
}

func (s *tunedSolver) Position() any { return &s.players }

func (s *tunedSolver) Nodes() uint64 { return s.nodes }

func (s *tunedSolver) Reset() {
	s.memo.Reset()
	s.nodes = 0
}

// nowhere is a cell far from the board, which stands for the move before the first.
const nowhere = 200

func (s *tunedSolver) Solve(columns []uint8) int {
	s.players[0], s.players[1] = emptyPlayer, emptyPlayer
	var tops uint64
	for column, place := range placeOf {
		tops += uint64(cellAt(column, 0)) * unitOf(uint(place))
	}
	us, them := &s.players[0], &s.players[1]
	us.opponent, them.opponent = them, us
	key, last := uint64(connect4.Size{Width: width, Height: height}.Start()), uint8(nowhere)
	for ply, column := range columns {
		place := uint(placeOf[column])
		at := laneOf(tops, place)
		if us.danger[at]&forced != 0 {
			return -connect4.WinScore(ply)
		}
		them.take(last)
		us.label[last] = 0
		us.markAll(at)
		key += keyStep(int(at), uint8(ply&1))
		tops += unitOf(place)
		us, them, last = them, us, at
	}
	plies, ours, theirs := len(columns), us.front(tops), them.front(tops)
	if ours&(forced*lanes) != 0 {
		return connect4.WinScore(plies)
	}
	return connect4.Narrow(plies, func(guess int) int {
		return s.search(us, key, tops, ours, theirs, last, plies, guess)
	})
}

// search has the contract of the plain solver's. It is given both fronts and the last move, whose
// threats are marked. Many nodes need no more, so only one that has children puts that disc down.
func (s *tunedSolver) search(us *player, key, tops, ours, theirs uint64, last uint8, plies, guess int) int {
	s.nodes++
	safe := safeLanes(theirs)
	if safe == 0 {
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
	slot := s.memo.Slot(key)
	known := table.Recall(*slot, key)
	if known.Low > guess {
		return known.Low
	}
	if known.High <= guess {
		return known.High
	}

	them, lastLabel := us.opponent, us.label[last]
	us.label[last] = 0
	them.take(last)

	var sums [8]uint16
	queue := us.rank(safe, tops, &sums)
	best := low
	for ; queue != 0; queue = queue.Rest() {
		place, _ := queue.First()
		at, unit, sum := laneOf(tops, place), unitOf(place), sums[place]
		nextKey, nextTops := key+keyStep(int(at), uint8(plies&1)), tops+unit
		nextTheirs := withLane(theirs, unit, them.danger[at+1])
		if sum < 2*oneThreat { // the sum is the label of the only threat, or 0
			nextOurs := withLane(ours, unit, us.danger[at+1]) | dangerOf(uint8(sum), nextTops)
			us.mark(uint8(sum))
			best = max(best, -s.search(them, nextKey, nextTops, nextTheirs, nextOurs, at, plies+1, -guess-1))
			us.unmark(sum)
		} else {
			threats := us.markAll(at)
			best = max(best, -s.search(them, nextKey, nextTops, nextTheirs, us.front(nextTops), at, plies+1, -guess-1))
			us.unmarkAll(threats)
		}
		if best > guess {
			break
		}
	}
	them.giveBack(last)
	us.label[last] = lastLabel

	if best > guess {
		known.Low = best
	} else {
		known.High = best
	}
	*slot = known.Entry(key)
	return best
}

// rank queues the safe moves. It notes, by place, the sum of the labels of the threats that each makes.
func (p *player) rank(safe, tops uint64, sums *[8]uint16) (queue table.Queue) {
	add := func(first, second uint) uint { return first + second }
	for ; safe != 0; safe &= safe - 1 {
		shift := uint(bits.TrailingZeros64(safe)) & 63
		place, at := shift/8, uint8(tops>>shift)
		sum := add(p.madeAlong(&p.across, at, stride)) +
			add(p.madeAlong(&p.rising, at, stride+1)) +
			add(p.madeAlong(&p.falling, at, stride-1)) +
			p.madeAbove(at)
		queue, sums[place] = queue.With(place, sum/oneThreat), uint16(sum)
	}
	return queue
}

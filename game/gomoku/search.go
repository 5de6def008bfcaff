package gomoku

// Searchable is a board that a Searcher can use. If it also has the methods TopWorth and
// Foresee, as the tuned boards do, the last ply calls those in place of Candidates.
type Searchable interface {
	Board
	// Remove takes back a side's stone, which must be on the point.
	Remove(p Point, side Side)
	// Candidates appends the empty points next to a stone, in reading order, each
	// with the sum of Worth over its four lines.
	Candidates(side Side, dst []Candidate) []Candidate
}

// ranked is a Searchable that can value its best move without listing them all,
// which is all that the last ply needs.
type ranked interface {
	// TopWorth returns the greatest worth among the Candidates, or 0 if there are none.
	TopWorth(side Side) int32
	// Foresee returns the greatest worth to the opponent among the points that a side's stone on a
	// candidate would change: before it, with the stone's own point, and after it, without.
	Foresee(p Point, side Side) (before, after int32)
}

// Candidate is a move and what it is worth.
type Candidate struct {
	Point
	Worth int32
}

// Reach is how far along a line, each way, a move is judged.
const Reach = 4

// Line is the run that a stone would make in one direction, as far as Reach.
type Line struct {
	Length int // the stone included
	Open   int // the ends that are seen to be empty
}

// Each of these is more than four lines of lesser worth add up to, and
// together they fit 16 bits.
const (
	winWorth   = 28000
	blockWorth = 4000
)

var makes, denies = [6][3]int32{{}, {0, 1, 3}, {0, 6, 20}, {0, 30, 150}, {0, 180, 600}, {winWorth, winWorth, winWorth}},
	[6][3]int32{{}, {0, 0, 1}, {0, 3, 10}, {0, 15, 75}, {0, 90, 300}, {blockWorth, blockWorth, blockWorth}}

// Worth values a move, in one direction, by the run that it makes and the run
// that it denies the opponent. Neither Length may be negative, and Open must be from 0 to 2.
func Worth(ours, theirs Line) int32 {
	return makes[min(ours.Length, 5)][ours.Open] + denies[min(theirs.Length, 5)][theirs.Open]
}

// MaxDepth is the deepest search.
const MaxDepth = 16

const (
	breadth  = 12 // the candidates searched at each node
	winScore = 1 << 20
)

// Searcher finds moves by alpha-beta under the freestyle rule. A line of play
// scores the worth of one side's moves less that of the other's. Both families
// share it: its three calls a node cost far less than the work behind them.
type Searcher struct {
	// Nodes counts the positions that the last search visited.
	Nodes uint64
	// Done, unless nil, hears of each share of the search that is finished.
	Done func(share float64)

	board      Searchable
	ranked     ranked // the same board, or nil
	candidates [MaxDepth][MaxSize * MaxSize]Candidate
	best       Point
}

// Best returns the best move at a depth from 1 to MaxDepth. It is false at any other
// depth, and if the board is empty or full.
func (s *Searcher) Best(board Searchable, side Side, depth int) (Point, bool) {
	s.board, s.Nodes, s.best = board, 0, Point{-1, -1}
	if depth < 1 || depth > MaxDepth {
		return s.best, false
	}
	s.ranked, _ = board.(ranked)
	s.search(side, 0, depth, -2*winScore, 2*winScore)
	return s.best, s.best.X >= 0
}

func (s *Searcher) search(side Side, ply, depth int, alpha, beta int32) int32 {
	s.Nodes++
	moves := s.board.Candidates(side, s.candidates[ply][:0])
	if len(moves) == 0 {
		return 0
	}
	nextIsLast, theirTop := depth == 2 && s.ranked != nil, int32(0)
	if nextIsLast {
		theirTop = s.ranked.TopWorth(side ^ 1)
	}
	best := int32(-2 * winScore)
	for i := range min(len(moves), breadth) {
		move := takeBest(moves[i:])
		score := scoreOf(move.Worth, ply)
		switch {
		case move.Worth >= winWorth || depth == 1:
		case nextIsLast:
			score -= scoreOf(s.topReply(move.Point, side, theirTop), ply+1)
		default:
			s.board.Place(move.Point, side)
			score -= s.search(side^1, ply+1, depth-1, score-beta, score-max(alpha, best))
			s.board.Remove(move.Point, side)
		}
		if score > best && ply == 0 {
			s.best = move.Point
		}
		if ply == 0 && s.Done != nil {
			s.Done(1.0 / breadth)
		}
		// After a win or a block, no other move is worth a look.
		if best = max(best, score); best >= beta || depth == 1 || move.Worth >= blockWorth {
			break
		}
	}
	return best
}

// topReply returns the opponent's TopWorth after a move, given what it is now. A stone changes
// only a few points, so the move seldom needs to be made.
func (s *Searcher) topReply(p Point, side Side, top int32) int32 {
	s.Nodes++
	// Either the top point is not among those, or one of them ends up at least as high.
	if before, after := s.ranked.Foresee(p, side); before < top || after >= top {
		return max(top, after)
	}
	s.board.Place(p, side)
	top = s.ranked.TopWorth(side ^ 1)
	s.board.Remove(p, side)
	return top
}

func scoreOf(worth int32, ply int) int32 {
	switch {
	case worth >= winWorth:
		return winScore - int32(ply)
	case worth >= blockWorth: // a forced move earns nothing for being forced
		return worth % blockWorth
	}
	return worth
}

// takeBest moves the worthiest candidate to the front. Most nodes need only one
// or two, which makes this cheaper than sorting.
func takeBest(moves []Candidate) Candidate {
	best := worthiest(moves)
	moves[0], moves[best] = moves[best], moves[0]
	return moves[0]
}

// worthiest returns the earliest place that has the greatest worth. One maximum finds both.
//
// Go compiles max to a branch, which is hard to predict, if it sees the result index a load.
// So this is kept out of its caller.
//
//go:noinline
func worthiest(moves []Candidate) int {
	top := 0
	for i := range moves {
		top = max(top, int(moves[i].Worth)<<9-i)
	}
	return -top & 511
}

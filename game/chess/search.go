package chess

import "fmt"

const (
	// QuiescencePlies is how many captures may follow a search's full depth. Without a
	// limit, a board full of queens would never be searched to depth 1.
	QuiescencePlies = 8
	// MaxPlies is the longest line that a search makes.
	MaxPlies = MaxDepth + QuiescencePlies

	// MateScore is the score of giving mate, before a point is taken off for each ply to it.
	MateScore   = 30000
	longestMate = MateScore - 1000
	infinity    = 32000

	tickNodes = 512
)

// Searcher finds moves as a small engine does: by alpha-beta, deepened a ply at a time,
// with a transposition table, and with captures played out before a position is scored.
// It knows mate, and the draws: stalemate, repetition, the fifty-move rule and too little material.
type Searcher struct {
	// MaterialOnly leaves Activity out of the score.
	MaterialOnly bool
	// Tick, unless nil, is called every few hundred nodes, with a rough share of the
	// search that is done. If it returns false the search stops, with what the last
	// whole depth, if any, found.
	Tick func(done float64) (goOn bool)

	line       Searchable
	pawnFinder pawnFinder // the same line, or nil
	table      []entry
	shift      uint8 // from a key to its place in the table
	nodes      uint64
	nextTick   uint64
	stopped    bool

	depth, iteration int
	frames           [MaxDepth + 1]frame
	captures         [QuiescencePlies][mostMoves]Capture
	variation        [MaxDepth]Move
	moveRoom         [mostMoves]Move

	twice     []uint64 // the identities of the positions that the game has had twice
	twiceRoom [fiftyMoves / 2]uint64
}

// frame is the state of one ply.
type frame struct {
	picker
	searched  int // moves
	length    int // of the variation
	variation [MaxDepth]Move

	identity uint64
	// drawnByPath says that a line from here was drawn by going back to a position before this one.
	drawnByPath bool
}

// NewSearcher returns a searcher whose table has 1<<tableBits entries of 16 bytes.
// With 0 it has no table, like the zero Searcher. It panics above 30.
func NewSearcher(tableBits uint8) *Searcher {
	if tableBits > 30 {
		panic(fmt.Sprintf("chess.NewSearcher: tableBits must be from 0 to 30, not %d", tableBits))
	}
	return &Searcher{table: make([]entry, 1<<tableBits&^1), shift: 64 - tableBits}
}

// Result is the outcome of a search.
type Result struct {
	Score int // for the side to move
	Nodes uint64
	// Variation is the best move and the play expected after it, without the captures
	// past the full depth. It is empty if there is no move, and valid until the next search.
	Variation []Move
	// Claim says that the side to move does best to claim the draw that the game already
	// allows, by repetition or the fifty-move rule. Variation is then the best way to play on.
	Claim bool
}

// Mate returns the number of moves to a mate, if the score is one. It is negative,
// or 0, if the side to move is mated.
func (r Result) Mate() (moves int, found bool) {
	if r.Score < 0 {
		return -(MateScore + r.Score) / 2, r.Score < -longestMate
	}
	return (MateScore - r.Score + 1) / 2, r.Score > longestMate
}

// Search looks from 1 to MaxDepth plies ahead, and remembers nothing of earlier searches.
// It sees a mate in n moves at depth 2n, and then goes no deeper. A greater depth counts as
// MaxDepth, and a lesser one finds nothing. It panics on pieces that ParseFEN would refuse.
func (s *Searcher) Search(line Searchable, position Position, depth int) Result {
	return s.SearchGame(line, []Position{position}, depth)
}

// SearchGame is Search from the last of a game's positions, of which there must be at least
// one. The others count towards a draw by repetition.
func (s *Searcher) SearchGame(line Searchable, game []Position, depth int) (result Result) {
	s.line, s.nodes, s.nextTick, s.stopped, s.depth = line, 0, tickNodes, false, min(depth, MaxDepth)
	s.pawnFinder, _ = line.(pawnFinder)
	position := game[len(game)-1]
	if err := position.checkPlayable(); err != nil {
		panic("chess: cannot search this position: " + err.Error())
	}
	mayClaim := s.recall(game) || position.Halfmoves >= fiftyMoves
	line.Load(position)
	clear(s.table)
	for i := range s.frames {
		s.frames[i].killers = [2]Move{}
	}
	root, now := &s.frames[0], standingOf(position)
	for s.iteration = 1; s.iteration <= s.depth; s.iteration++ {
		score := s.search(now, 0, -infinity, infinity)
		if s.stopped {
			break
		}
		result = Result{Score: score, Variation: append(s.variation[:0], root.variation[:root.length]...)}
		if root.length == 0 || MateScore-max(score, -score) < s.iteration {
			break
		}
	}
	if mayClaim && result.Score < 0 && len(result.Variation) > 0 {
		result.Score, result.Claim = 0, true
	}
	result.Nodes = s.nodes
	return result
}

// search returns the score if it lies between alpha and beta, and else a bound on it.
func (s *Searcher) search(now standing, ply, alpha, beta int) int {
	if s.nodes++; s.nodes >= s.nextTick {
		s.tick(ply)
	}
	node, depth := &s.frames[ply], s.iteration-ply
	node.length, node.searched, node.drawnByPath = 0, 0, false

	key, known, tableMove := now.tableKey(), new(entry), Move(0)
	if len(s.table) > 0 {
		known = &s.table[key>>s.shift]
	}
	if known.key == key {
		// A score inside the window is searched again, which keeps the variation whole.
		if int(known.depth) >= depth {
			lower, upper := shiftMate(int(known.lower), -ply), shiftMate(int(known.upper), -ply)
			if lower >= beta {
				return lower
			} else if upper <= alpha {
				return upper
			}
		}
		tableMove = known.move
	}

	line, best, floor := s.line, -infinity, alpha
	node.start(line, tableMove)
	node.identity = now.identity(now.rights.passed != 0 && hasEnPassant(node.all))
	for picked := node.next(); picked != 0; picked = node.next() {
		move, child := picked.Move(), &s.frames[ply+1]
		gain := line.Make(move)
		next := standing{totals: -(now.totals + gain), rights: now.rights.after(move), material: now.material}
		if !picked.isQuiet() {
			next.material = now.material.after(picked)
		} else if !quietPawnMove(move, gain) {
			next.clock = now.clock + 1
		}

		score, ends := 0, next.material.insufficient()
		if !ends && next.clock >= shortestCycle {
			score, ends = s.endsByRule(next, ply+1)
		}
		switch {
		case ends:
			s.nodes, child.length = s.nodes+1, 0
		case depth > 1:
			score = s.search(next, ply+1, -beta, -alpha)
		default:
			score, child.length = s.quiesce(next.totals, next.material, QuiescencePlies, -beta, -alpha), 0
		}
		score = -score
		if line.Unmake(); s.stopped {
			return 0
		}
		node.searched++
		if best = max(best, score); score <= alpha {
			continue
		}
		if alpha, tableMove = score, move; score >= beta {
			node.refuted(move)
			break
		}
		node.variation[0], node.length = move, 1+copy(node.variation[1:], child.variation[:child.length])
	}
	if node.searched == 0 {
		if line.InCheck() {
			return ply - MateScore
		}
		return 0
	}

	// A draw that came of the way here does not hold for another way. No draw has a part in
	// proving that a score is above 0, or that it is below, so those bounds hold all the same.
	*known = entry{key: key, lower: -infinity, upper: infinity, move: tableMove, depth: uint8(depth)}
	if best > floor && (best > 0 || !node.drawnByPath) {
		known.lower = int16(shiftMate(best, ply))
	}
	if best < beta && (best < 0 || !node.drawnByPath) {
		known.upper = int16(shiftMate(best, ply))
	}
	return best
}

// quiesce lets the side to move take the position's score, or try a capture for more.
// After a capture, only stalemate or the material can draw.
func (s *Searcher) quiesce(totals Totals, left material, plies, alpha, beta int) int {
	if s.nodes++; left.insufficient() {
		return 0
	}
	line, best := s.line, totals.Score()
	if !s.MaterialOnly {
		best += line.Activity()
	}
	var captures []Capture
	if best < beta && plies > 0 {
		captures = line.Captures(s.captures[plies-1][:0])
	}
	if len(captures) == 0 {
		if (s.pawnFinder == nil || !s.pawnFinder.HasFreePawn()) && s.hasNoMove() && !line.InCheck() {
			return 0 // stalemate
		}
		return best
	}
	if s.nodes >= s.nextTick {
		s.tick(s.iteration)
	}
	for len(captures) > 0 && best < beta && !s.stopped {
		var capture Capture
		capture, captures = takeBest(captures)
		next := -(totals + line.Make(capture.Move()))
		best = max(best, -s.quiesce(next, left.after(capture), plies-1, -beta, -max(alpha, best)))
		line.Unmake()
	}
	return best
}

func (s *Searcher) tick(ply int) {
	s.nextTick = s.nodes + tickNodes
	s.stopped = s.Tick != nil && !s.Tick(s.done(ply))
}

// done guesses the share of the search that is behind a node. A ply deeper is some
// five times the work, and a node's first move is about half of the node's.
func (s *Searcher) done(ply int) (share float64) {
	const growth, usualMoves = 5, 30
	for ply--; ply >= 0; ply-- {
		if searched := float64(s.frames[ply].searched); searched > 0 {
			share += searched + usualMoves
			share /= max(searched+1, usualMoves) + usualMoves
		} else {
			share /= 2
		}
	}
	share = (1 + (growth-1)*share) / growth
	for range s.depth - s.iteration {
		share /= growth
	}
	return share
}

package connect4

import (
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type tunedSolver struct {
	solver
	late table.Memo
}

// A late position is searched in less time than a large table takes to answer, so
// from latePlies on positions go to a second one that stays in the cache.
const latePlies, lateBits = 24, 16

// NewTunedSolver returns the fastest solver, with a table of 8 << tableBits bytes
// and another of at most 512 KiB. It draws conclusions from the whole board, which an
// array could not afford at every node, and so visits far fewer nodes than NewSolver's.
func NewTunedSolver(tableBits int) connect4.Solver {
	return &tunedSolver{solver{memo: table.NewMemo(tableBits)}, table.NewMemo(min(tableBits, lateBits))}
}

func (s *tunedSolver) Reset() {
	s.solver.Reset()
	s.late.Reset()
}

func (s *tunedSolver) Solve(columns []uint8) int {
	return solve(columns, func(b Board, _, theirThreats uint64, plies, guess int) int {
		return s.search(b, theirThreats, plies, guess)
	})
}

// Later than this, a position's mirror image is hardly ever reached too.
const mirrorPlies = 10

// search has the contract of the plain solver's.
func (s *tunedSolver) search(b Board, theirThreats uint64, plies, guess int) int {
	s.nodes++
	safe := b.safeMoves(theirThreats)
	if safe == 0 {
		return -connect4.WinScore(plies + 1)
	}
	if plies >= connect4.Cells-2 {
		return 0
	}
	best, high := -connect4.WinScore(plies+3), connect4.WinScore(plies+2)
	if best > guess {
		return best
	}
	if high <= guess {
		return high
	}
	if safe&(safe-1) == 0 { // a forced move is not worth a place in the table
		next, threatened := b.after(safe), threats(b.mover|safe)&^b.filled
		if low := -ceiling(next, threatened, plies+1); low > guess {
			return low
		}
		return -s.search(next, threatened, plies+1, -guess-1)
	}
	if guess == high-1 { // nor is a question that only the quickest win can answer
		if winsInTwo(b, safe) {
			return high
		}
		return guess
	}

	// A disc that can be in no four is as good as either colour. Leaving such discs
	// out of the key merges positions that differ in nothing else.
	theirs := b.mover ^ b.filled
	ourRoom, theirRoom := inFours(allCells&^theirs), inFours(allCells&^b.mover)
	if ourRoom == 0 && guess >= 0 || theirRoom == 0 && guess < 0 {
		return 0
	}
	key, theirKey := b.mover&ourRoom+b.filled+bottomRow, theirs&theirRoom
	if plies < mirrorPlies && mirror(key) < key {
		key, theirKey = mirror(key), mirror(theirKey)
	}
	memo := &s.memo
	if plies >= latePlies {
		memo = &s.late
	}
	slot := memo.WideSlot(key, theirKey)
	entry := slot[0]
	if slot[1] != theirKey {
		entry = 0
	}
	known := table.Recall(entry, key)
	if known.Low > guess {
		return known.Low
	}
	if known.High <= guess {
		return known.High
	}

	var moves, made [8]uint64
	var order [8]int // a merit, times 8, plus an index
	n := 0
	unspoilt := ^above(theirThreats << 1 & allCells)
	for rest := safe; rest != 0; rest &= rest - 1 {
		move := rest & -rest
		next, threatened := b.after(move), threats(b.mover|move)&^b.filled
		replies := next.safeMoves(threatened)
		if replies == 0 {
			return high
		}
		if low := -ceiling(next, threatened, plies+1); low > guess {
			return low
		}
		moves[n&7], made[n&7], order[n&7] = move, threatened, 8*merit(next, plies, move, threatened&unspoilt, replies)+n
		n++
	}

	for ; n > 0 && best <= guess; n-- {
		top := max(order[0], order[1], order[2], order[3], order[4], order[5], order[6]) & 7
		order[top] = 0
		best = max(best, -s.search(b.after(moves[top]), made[top], plies+1, -guess-1))
	}
	slot[0], slot[1] = narrowed(known, best, guess).Entry(key), theirKey
	return best
}

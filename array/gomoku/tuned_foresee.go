package gomoku

import "github.com/boardbench/boardbench/game/gomoku"

// Foresee returns the greatest worth to the opponent among the points that a side's stone would
// change, before and after it. It does the sums of Place, but leaves the board as it was.
func (s *TunedSearchable) Foresee(p gomoku.Point, side gomoku.Side) (before, after int32) {
	from := (cellOf(p) - margin) & wrap
	changes, theirs := placings[side&1], maskOf(side^1)
	saved := s.worths[from+margin]
	s.worths[from+margin] = 0 // a half that is not open ends at the stone itself
	topBefore, topAfter := saved&theirs, bothWorths(0)

	see := func(at int, d gomoku.Direction, add pair) {
		worth, was := s.worths[at], s.pairs[d][at]
		topBefore = max(topBefore, worth&theirs)
		topAfter = max(topAfter, (worth+lineWorths[was+add]-lineWorths[was])&theirs)
	}
	along := func(d gomoku.Direction) {
		own := s.pairs[d][from+margin]
		see(from+int(changes.end[d][ahead][own]), d, changes.add[ahead][own])
		see(from+int(changes.end[d][behind][own]), d, changes.add[behind][own])
	}
	// These are written out to make the directions constants.
	along(gomoku.Across)
	along(gomoku.DownLeft)
	along(gomoku.Down)
	along(gomoku.DownRight)

	s.worths[from+margin] = saved
	return topBefore.to(side ^ 1), topAfter.to(side ^ 1)
}

package gomoku

import "github.com/boardbench/boardbench/game/gomoku"

// Foresee returns the greatest worth to the opponent among the points that a side's stone would
// change, before and after it. It does the sums of Place, but leaves the board as it was.
func (s *TunedSearchable) Foresee(p gomoku.Point, side gomoku.Side) (before, after int32) {
	at := cellOf(p)
	changes, theirs := placings[side&1], maskOf(side^1)
	saved := s.worths[at]
	s.worths[at] = 0 // a half that is not open ends at the stone itself
	topBefore, topAfter := saved&theirs, bothWorths(0)

	see := func(line uint64, step, distance int, add pair) {
		worth, was := s.worths[(at+distance*step)&wrap], pairOf(line>>viewFrom(distance))
		topBefore = max(topBefore, worth&theirs)
		topAfter = max(topAfter, (worth+lineWorths[was+add]-lineWorths[was])&theirs)
	}
	along := func(line uint64, step int) {
		own := pairOf(line >> ownView)
		see(line, step, int(changes.end[ahead][own]), changes.add[ahead][own])
		see(line, step, -int(changes.end[behind][own]), changes.add[behind][own])
	}
	// These are written out to make the steps constants.
	lines := s.lines.around(p)
	along(lines[gomoku.Across], 1)
	along(lines[gomoku.DownLeft], stride-1)
	along(lines[gomoku.Down], stride)
	along(lines[gomoku.DownRight], stride+1)

	s.worths[at] = saved
	return topBefore.to(side ^ 1), topAfter.to(side ^ 1)
}

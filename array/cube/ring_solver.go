package cube

import (
	"slices"

	"github.com/boardbench/boardbench/game/cube"
)

// Solve returns the length of the game under perfect play.
func (r *Ring) Solve() (plies int, nodes uint64) {
	var s search
	s.load(r)
	mover, other := &s.marks[0], &s.marks[1]
	var forced uint16
	switch theirs := s.threatsOf(other); {
	case s.threatsOf(mover).n > 0:
		return int(r.plies) + 1, 0
	case theirs.n > 1:
		return int(r.plies) + 2, 0
	case theirs.n == 1:
		forced = s.vacancy[slices.Index(theirs.at[:], 1)]
	}
	for left := 3; ; left++ {
		if s.decides(mover, other, forced, left) {
			return int(r.plies) + left, s.nodes
		}
	}
}

// decides reports whether whoever makes the last of some plies can force a win
// within them. The mover has no win in one, and must block at forced, unless that is zero.
func (s *search) decides(mover, other *markList, forced uint16, left int) bool {
	s.nodes++
	attacking := left&1 == 1
	if forced != 0 {
		cell := uint8(forced - oneThreat)
		threats := s.threatsWith(cell, mover)
		if left == 3 {
			return several(threats)
		}
		if several(threats) {
			return attacking
		}
		s.play(mover, cell)
		wins := s.decides(other, mover, threats, left-1)
		s.undo(mover, cell)
		return wins
	}
	switch left {
	case 3:
		return s.canFork(mover)
	case 4:
		return s.losesToFork(mover, other)
	}
	for cell := range uint8(cube.Cells) {
		if s.vacancy[cell] == 0 {
			continue
		}
		threats := s.threatsWith(cell, mover)
		if several(threats) {
			return attacking
		}
		s.play(mover, cell)
		wins := s.decides(other, mover, threats, left-1)
		s.undo(mover, cell)
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

// losesToFork is decides with four plies left and no forced move. It judges the
// positions after each move in place, as they have no need of the mover's new mark.
func (s *search) losesToFork(mover, other *markList) bool {
	for cell := range uint8(cube.Cells) {
		vacancy := s.vacancy[cell]
		if vacancy == 0 {
			continue
		}
		threats := s.threatsWith(cell, mover)
		if several(threats) {
			return false
		}
		s.nodes++
		var forked bool
		if threats != 0 {
			forked = several(s.threatsWith(uint8(threats-oneThreat), other))
		} else {
			s.vacancy[cell] = 0
			forked = s.canFork(other)
			s.vacancy[cell] = vacancy
		}
		if !forked {
			return false
		}
	}
	return true
}

// fork is a cell, and the two threats that it makes with a pair of marks.
type fork struct{ cell, a, b uint8 }

// forks lists them for each pair.
var forks = func() (forks [32][32][]fork) {
	for a := range cube.Cells {
		for b := range cube.Cells {
			for cell := range uint8(cube.Cells) {
				if f := (fork{cell, thirds[a][cell], thirds[b][cell]}); a != b && f.a != nowhere && f.b != nowhere && int(f.a) != b {
					forks[a][b] = append(forks[a][b], f)
				}
			}
		}
	}
	return forks
}()

// canFork reports whether some move makes two threats.
func (s *search) canFork(marks *markList) bool {
	for i := uint8(1); i < marks.n; i++ {
		for j := range i {
			for _, f := range forks[marks.cells[i&15]&31][marks.cells[j&15]&31] {
				if s.vacancy[f.cell]&s.vacancy[f.a]&s.vacancy[f.b] != 0 {
					return true
				}
			}
		}
	}
	return false
}

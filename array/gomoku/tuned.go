package gomoku

import "github.com/boardbench/boardbench/game/gomoku"

// Tuned is the fastest array for counting.
type Tuned struct {
	board  Board
	counts [2]uint16
	stones [2][gomoku.MaxSize * gomoku.MaxSize]uint16
}

// NewTuned returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize.
func NewTuned(size int) *Tuned { return &Tuned{board: *New(size)} }

// Place puts a stone on a point.
func (t *Tuned) Place(p gomoku.Point, side gomoku.Side) {
	if at := t.board.index(p); t.board.cells[at] == empty {
		t.board.cells[at], t.stones[side&1][t.counts[side&1]] = stone(side), uint16(at)
		t.counts[side&1]++
	}
}

// Count counts all of a side's runs. Few stones start a three, so one branch on
// all four directions is well predicted.
func (t *Tuned) Count(side gomoku.Side) gomoku.Counts {
	c, own, down := &t.board.cells, stone(side), t.board.size+1
	var counts gomoku.Counts
	for _, listed := range t.stones[side&1][:t.counts[side&1]] {
		at := int(listed)
		next, second := (*[3]uint8)(c[(at+down-1)&wrap:]), (*[5]uint8)(c[(at+2*down-2)&wrap:])
		if (c[(at+1)&wrap]&c[(at+2)&wrap]|next[0]&second[0]|next[1]&second[2]|next[2]&second[4])&own == 0 {
			continue
		}
		var threes, fours, fives uint8
		for _, step := range &t.board.steps {
			three := c[(at+step)&wrap] & c[(at+2*step)&wrap] & own
			four := three & c[(at+3*step)&wrap]
			threes, fours, fives = threes+three, fours+four, fives+four&c[(at+4*step)&wrap]
		}
		counts.Threes += int16(threes >> (side & 1))
		counts.Fours += int16(fours >> (side & 1))
		counts.Fives += int16(fives >> (side & 1))
	}
	return counts
}

// CountThrough counts the runs that contain a stone. Nothing tried beats the plain walk.
func (t *Tuned) CountThrough(p gomoku.Point, side gomoku.Side) gomoku.Counts {
	return t.board.CountThrough(p, side)
}

// Find appends all of a side's runs of one length.
func (t *Tuned) Find(side gomoku.Side, length int, dst []gomoku.Run) []gomoku.Run {
	return t.board.Find(side, length, dst)
}

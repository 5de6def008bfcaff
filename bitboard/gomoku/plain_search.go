package gomoku

import (
	"math/bits"
	"sync"

	"github.com/boardbench/boardbench/game/gomoku"
)

// PlainSearchable is a Plain that also knows where each line leaves the board.
//
// It must come from [NewPlainSearchable].
type PlainSearchable struct {
	Plain
	onBoard plainLines
	worths  *plainWorthTable
}

// NewPlainSearchable returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize,
// or nil for any other.
func NewPlainSearchable(size int) *PlainSearchable {
	if !isSize(size) {
		return nil
	}
	full := NewPlain(size)
	for cell := range size * size {
		full.Place(gomoku.Point{X: int8(cell % size), Y: int8(cell / size)}, gomoku.Black)
	}
	return &PlainSearchable{Plain: *NewPlain(size), onBoard: full.stones[gomoku.Black], worths: plainWorths()}
}

// Remove takes back a stone.
func (s *PlainSearchable) Remove(p gomoku.Point, side gomoku.Side) {
	for d := range gomoku.Direction(gomoku.Directions) {
		line, along := s.locate(p, d)
		s.stones[side&1][d][line] &^= 1 << gomoku.Reach << (along & 31)
	}
}

// occupied has both sides' stones in a row, which may be the one past the last.
func (s *PlainSearchable) occupied(y int) uint32 {
	return s.stones[gomoku.Black][gomoku.Across][y] | s.stones[gomoku.White][gomoku.Across][y]
}

// Candidates appends the empty points next to a stone.
func (s *PlainSearchable) Candidates(side gomoku.Side, dst []gomoku.Candidate) []gomoku.Candidate {
	for y := range s.size {
		// The row and the two beside it, spread one point each way, mark every neighbour of a stone.
		near := s.occupied(max(y-1, 0)) | s.occupied(y) | s.occupied(y+1)
		near |= near<<1 | near>>1
		empty := s.onBoard[gomoku.Across][y] &^ s.occupied(y)
		for found := near & empty; found != 0; found &= found - 1 {
			p := gomoku.Point{X: int8(bits.TrailingZeros32(found) - gomoku.Reach), Y: int8(y)}
			dst = append(dst, gomoku.Candidate{Point: p, Worth: s.worth(p, side)})
		}
	}
	return dst
}

func (s *PlainSearchable) worth(p gomoku.Point, side gomoku.Side) (worth int32) {
	for d := range gomoku.Direction(gomoku.Directions) {
		line, along := s.locate(p, d)
		border := ^s.onBoard[d][line]
		ours := ninePointsAt(s.stones[side&1][d][line]|border, along)
		theirs := ninePointsAt(s.stones[side&1^1][d][line]|border, along)
		worth += int32(s.worths[ours][theirs])
	}
	return worth
}

// plainWorthTable holds gomoku.Worth by the mover's stones and the opponent's, among the nine
// points around a move. A point that is in both is off the board.
type plainWorthTable [512][512]int16

var plainWorths = sync.OnceValue(func() *plainWorthTable {
	line := func(own, other int) gomoku.Line {
		stones, empty := own&^other, ^(own | other)
		l := gomoku.Line{Length: 1}
		for _, step := range [...]int{-1, 1} {
			for at := gomoku.Reach + step; 0 <= at && at <= 2*gomoku.Reach; at += step {
				if stones>>at&1 == 0 {
					l.Open += empty >> at & 1
					break
				}
				l.Length++
			}
		}
		return l
	}
	worths := new(plainWorthTable)
	for ours := range worths {
		for theirs := range worths[ours] {
			worths[ours][theirs] = int16(gomoku.Worth(line(ours, theirs), line(theirs, ours)))
		}
	}
	return worths
})

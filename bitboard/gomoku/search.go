package gomoku

import (
	"math/bits"
	"sync"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Searchable is a Board that also keeps a word of the occupied points in each row.
type Searchable struct {
	Board
	rows    [32]uint32          // row y is at y+1
	blocked [2][maxWords]uint64 // a side's stones and the guards
	worths  *[1 << 18]int16
}

// NewSearchable returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize.
func NewSearchable(size int) *Searchable {
	s := &Searchable{Board: *New(size), worths: worths()}
	s.blocked[0], s.blocked[1] = s.guards, s.guards
	return s
}

// Place puts a stone on a point.
func (s *Searchable) Place(p gomoku.Point, side gomoku.Side) {
	if s.rows[(p.Y+1)&31]>>(p.X&31)&1 == 0 {
		s.toggle(p, side)
	}
}

// Remove takes back a stone.
func (s *Searchable) Remove(p gomoku.Point, side gomoku.Side) { s.toggle(p, side) }

func (s *Searchable) toggle(p gomoku.Point, side gomoku.Side) {
	s.rows[(p.Y+1)&31] ^= 1 << (p.X & 31)
	for _, at := range s.spotsOf(p) {
		s.stones[side&1][at.word()] ^= at.bit()
		s.blocked[side&1][at.word()] ^= at.bit()
	}
}

// Candidates appends the empty points next to a stone.
func (s *Searchable) Candidates(side gomoku.Side, dst []gomoku.Candidate) []gomoku.Candidate {
	ours, theirs, worths := &s.blocked[side&1], &s.blocked[side&1^1], s.worths
	worth := func(at spot) int32 { return int32(worths[around(ours, at)|around(theirs, at)<<9]) }
	for y := range s.size {
		near := s.rows[y&31] | s.rows[(y+1)&31] | s.rows[(y+2)&31]
		for near = (near | near<<1 | near>>1) &^ s.rows[(y+1)&31] & (1<<s.size - 1); near != 0; near &= near - 1 {
			p := gomoku.Point{X: int8(bits.TrailingZeros32(near)), Y: int8(y)}
			at := s.spotsOf(p)
			dst = append(dst, gomoku.Candidate{Point: p, Worth: worth(at[0]) + worth(at[1]) + worth(at[2]) + worth(at[3])})
		}
	}
	return dst
}

// worths holds gomoku.Worth by nine bits of the mover's line and nine of the
// opponent's. A bit that is set in both is beyond the edge.
var worths = sync.OnceValue(func() *[1 << 18]int16 {
	const middle = 1 << gomoku.Reach
	line := func(own, other uint32) gomoku.Line {
		stones, vacant := own&^other, ^(own|other)&0x1ff
		after := bits.TrailingZeros32(^(stones >> (gomoku.Reach + 1)))
		before := bits.LeadingZeros32(^(stones << (32 - gomoku.Reach)))
		return gomoku.Line{Length: before + 1 + after, Open: bits.OnesCount32(vacant & (middle<<1<<after | middle>>1>>before))}
	}
	table := new([1 << 18]int16)
	for index := range uint32(len(table)) {
		if ours, theirs := index&0x1ff, index>>9; (ours|theirs)&middle == 0 {
			table[index] = int16(gomoku.Worth(line(ours, theirs), line(theirs, ours)))
		}
	}
	return table
})

package life

import "math/bits"

const soupSize = 64

// Soup is the twin of the bitboards in other languages: 64x64 cells whose edges join, under Conway's rule.
// A halo above and below the grid holds a copy of the far side.
type Soup [soupSize + 2]uint64

// Set makes a cell alive.
func (s *Soup) Set(x, y int) { s[1+y] |= 1 << x }

// Get reports whether a cell is alive.
func (s *Soup) Get(x, y int) bool { return s[1+y]>>x&1 != 0 }

func (s *Soup) fillHalo() { s[0], s[soupSize+1] = s[soupSize], s[1] }

// Step advances one generation.
func (s *Soup) Step() {
	west := func(row uint64) uint64 { return bits.RotateLeft64(row, 1) }
	east := func(row uint64) uint64 { return bits.RotateLeft64(row, -1) }
	var next Soup
	s.fillHalo()
	for y := 1; y <= soupSize; y++ {
		above, row, below := s[y-1], s[y], s[y+1]
		var n count
		n = n.plus(west(above)).plus(above).plus(east(above))
		n = n.plus(west(row)).plus(east(row))
		n = n.plus(west(below)).plus(below).plus(east(below))
		next[y] = n.twos &^ n.fours & (n.ones | row)
	}
	*s = next
}

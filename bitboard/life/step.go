package life

import "github.com/boardbench/boardbench/game/life"

// kernels are the loops that a CPU may have its own version of. All the slices
// of a call are equally long, with bands words to a row and at least three rows.
type kernels struct {
	bands int
	// conway and anyRule compute a column's next generation from it and the
	// columns on either side, and write it over behind. They skip the halo rows.
	conway  func(behind, column, ahead []uint64)
	anyRule func(behind, column, ahead []uint64, rule *coefficients)
	shift   func(halo, outer, inner []uint64, how *laneShift)
}

var portable = kernels{1, conway, anyRule, shift}

// add is a full adder on 64 triples of bits at once.
func add(a, b, c uint64) (ones, twos uint64) {
	odd := a ^ b
	return odd ^ c, a&b | odd&c
}

// conway sums each row's three cells once, and keeps the sums in registers as it
// walks down: about 20 operations for 64 cells.
func conway(behind, column, ahead []uint64) {
	above1, above2 := add(behind[0], ahead[0], column[0])
	column, ahead = column[:len(behind)], ahead[:len(behind)]
	sides1, sides2 := behind[1]^ahead[1], behind[1]&ahead[1]
	for y := 2; y < len(behind); y++ {
		next1, next2 := behind[y]^ahead[y], behind[y]&ahead[y]
		below1, below2 := next1^column[y], next2|next1&column[y]

		// A cell lives if it has 3 neighbours, or 2 and itself: exactly one of the
		// four twos must be set. Their count is then odd, and not three.
		ones, carry := add(above1, below1, sides1)
		behind[y-1] = (ones | column[y-1]) & (above2 ^ below2 ^ sides2 ^ carry) & ((above2 | below2) ^ (sides2 | carry))

		// Loading the cells again is cheaper than a register for them, which would spill.
		above1, above2 = sides1^column[y-1], sides2|sides1&column[y-1]
		sides1, sides2 = next1, next2
	}
}

// coefficients hold a rule as a sum, modulo 2, of products of the neighbour
// count's bits. Term n multiplies the bits that are set in n, by born, or by
// born^flipped for a live cell. Each is all zeros or all ones, four times over for AVX2.
type coefficients [9]struct{ born, flipped [4]uint64 }

func newCoefficients(rule life.Rule) (c coefficients) {
	for term := range c {
		var born, survives uint64
		for n := range c {
			if n&term == n {
				born ^= -uint64(rule.Birth >> n & 1)
				survives ^= -uint64(rule.Survival >> n & 1)
			}
		}
		for i := range 4 {
			c[term].born[i], c[term].flipped[i] = born, born^survives
		}
	}
	return c
}

func (c *coefficients) term(n int, cells uint64) uint64 { return c[n].born[0] ^ c[n].flipped[0]&cells }

func anyRule(behind, column, ahead []uint64, c *coefficients) {
	above1, above2 := add(behind[0], ahead[0], column[0])
	column, ahead = column[:len(behind)], ahead[:len(behind)]
	for y := 2; y < len(behind); y++ {
		sides1, sides2, cells := behind[y-1]^ahead[y-1], behind[y-1]&ahead[y-1], column[y-1]
		below1, below2 := add(behind[y], ahead[y], column[y])
		ones, carry := add(above1, below1, sides1)
		twos, fours := add(above2, below2, sides2)
		twos, carry = twos^carry, twos&carry
		fours, eights := fours^carry, fours&carry

		low := c.term(0, cells) ^ ones&c.term(1, cells) ^ twos&(c.term(2, cells)^ones&c.term(3, cells))
		high := c.term(4, cells) ^ ones&c.term(5, cells) ^ twos&(c.term(6, cells)^ones&c.term(7, cells))
		behind[y-1] = low ^ fours&high ^ eights&c.term(8, cells)
		above1, above2 = sides1^cells, sides2|sides1&cells
	}
}

func shift(halo, outer, inner []uint64, how *laneShift) {
	s := *how
	outer, inner = outer[:len(halo)], inner[:len(halo)]
	for y := range halo {
		edge := outer[y]&s.outer | inner[y]&s.inner
		halo[y] = (edge<<(s.up&63) | edge>>(s.down&63)) & s.lanes
	}
}

package life

// In these two functions sN marks the cells with exactly N live neighbours among
// the layers taken so far. They are written out so that the sums stay in registers.

// step keeps a sum where a layer is dead, and takes the sum below where it is alive.
func step(sum, below, layer uint64) uint64 { return sum&^layer | below&layer }

// sumsForConway leaves out the sums above 3, as a compiler would.
func sumsForConway(l *[8]uint64, cells uint64) uint64 {
	s0, s1, s2 := ^(l[0] | l[1]), l[0]^l[1], l[0]&l[1]
	s3, s2, s1, s0 := s2&l[2], step(s2, s1, l[2]), step(s1, s0, l[2]), s0&^l[2]
	s3, s2, s1, s0 = step(s3, s2, l[3]), step(s2, s1, l[3]), step(s1, s0, l[3]), s0&^l[3]
	s3, s2, s1, s0 = step(s3, s2, l[4]), step(s2, s1, l[4]), step(s1, s0, l[4]), s0&^l[4]
	s3, s2, s1, s0 = step(s3, s2, l[5]), step(s2, s1, l[5]), step(s1, s0, l[5]), s0&^l[5]
	s3, s2, s1 = step(s3, s2, l[6]), step(s2, s1, l[6]), step(s1, s0, l[6])
	return step(s3, s2, l[7]) | step(s2, s1, l[7])&cells
}

// sumsForAnyRule makes all nine sums. born and survives hold the rule as masks.
func sumsForAnyRule(l *[8]uint64, cells uint64, born, survives *[9]uint64) uint64 {
	s0, s1, s2 := ^(l[0] | l[1]), l[0]^l[1], l[0]&l[1]
	s3 := s2 & l[2]
	s2, s1, s0 = step(s2, s1, l[2]), step(s1, s0, l[2]), s0&^l[2]
	s4 := s3 & l[3]
	s3, s2, s1, s0 = step(s3, s2, l[3]), step(s2, s1, l[3]), step(s1, s0, l[3]), s0&^l[3]
	s5 := s4 & l[4]
	s4, s3, s2, s1, s0 = step(s4, s3, l[4]), step(s3, s2, l[4]), step(s2, s1, l[4]), step(s1, s0, l[4]), s0&^l[4]
	s6 := s5 & l[5]
	s5, s4, s3, s2, s1, s0 = step(s5, s4, l[5]), step(s4, s3, l[5]), step(s3, s2, l[5]), step(s2, s1, l[5]), step(s1, s0, l[5]), s0&^l[5]
	s7 := s6 & l[6]
	s6, s5, s4, s3, s2, s1, s0 = step(s6, s5, l[6]), step(s5, s4, l[6]), step(s4, s3, l[6]), step(s3, s2, l[6]), step(s2, s1, l[6]), step(s1, s0, l[6]), s0&^l[6]
	s8 := s7 & l[7]
	s7, s6, s5, s4, s3, s2, s1, s0 = step(s7, s6, l[7]), step(s6, s5, l[7]), step(s5, s4, l[7]), step(s4, s3, l[7]), step(s3, s2, l[7]), step(s2, s1, l[7]), step(s1, s0, l[7]), s0&^l[7]
	pick := func(r *[9]uint64) uint64 {
		return s0&r[0] | s1&r[1] | s2&r[2] | s3&r[3] | s4&r[4] | s5&r[5] | s6&r[6] | s7&r[7] | s8&r[8]
	}
	return pick(born)&^cells | pick(survives)&cells
}

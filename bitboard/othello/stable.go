package othello

// stable returns some of a side's discs that can never turn. A disc is safe along a line
// that is full, or on which it has the edge or a stable disc of its side beside it.
func stable(side, discs uint64) uint64 {
	const rows18, columnsAH = row1 | row8, columnA | columnH
	const rim = rows18 | columnsAH
	empty := ^discs
	// A line is full if it has no empty square. Each row is ORed into column a, and each
	// column into row 1, and a product spreads the answer back along the line.
	rows := empty | empty>>4
	rows |= rows >> 2
	rows |= rows >> 1
	columns := empty | empty>>32
	columns |= columns >> 16
	columns |= columns >> 8
	safe1, safe8 := ^(rows&columnA*0xff)|columnsAH, ^(columns&0xff*columnA)|rows18
	var open7, open9 uint64
	for ; empty != 0; empty &= empty - 1 {
		lines := &linesThrough[first(empty)&63].squares
		open7, open9 = open7|lines[antidiagonal], open9|lines[diagonal]
	}
	safe7, safe9 := ^open7|rim, ^open9|rim
	// A shift that wraps lands on the rim, which is safe along that line anyway.
	for set := side & safe1 & safe7 & safe8 & safe9; ; {
		grown := side & (safe1 | set<<1 | set>>1) & (safe7 | set<<7 | set>>7) & (safe8 | set<<8 | set>>8) & (safe9 | set<<9 | set>>9)
		if grown == set {
			return set
		}
		set = grown
	}
}

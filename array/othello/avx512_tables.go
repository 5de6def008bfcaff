package othello

// shuffleTables say how the assembly rearranges the cells. It knows their layout.
type shuffleTables struct {
	rays  [64]shuffle // from each square
	lines [8]shuffle  // of the whole board, in each direction
	// fence is a least value for each cell, as a signed byte. On the border it turns
	// their disc, which is -2 there, into an empty cell, which is -1.
	fence [64]int8
}

// shuffle lays cells out in eight lanes of eight bytes. Each byte of out names a square,
// and each byte of back names a place in the lanes.
type shuffle struct{ out, back [64]uint8 }

// directions are steps of a row and a column. The diagonals come last.
var directions = [8][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// shuffles is on the heap, which starts so large an object on a cache line.
var shuffles = func() *shuffleTables {
	t := new(shuffleTables)
	for square := range 64 {
		t.rays[square] = raysFrom(square)
		if row, column := square/8, square%8; row%7 == 0 || column%7 == 0 {
			t.fence[square] = -1
		} else {
			t.fence[square] = -2
		}
	}
	for i, direction := range directions {
		t.lines[i] = linesAlong(direction[0], direction[1])
	}
	return t
}()

// raysFrom gives each direction a lane, with the nearest cell first. Off the board a ray
// reads the square itself, which is empty.
func raysFrom(square int) (s shuffle) {
	// A lane's last byte is always off the board. The first lane's brings the new disc back,
	// and the second's brings no change.
	const newDisc, noChange = 7, 15
	for i := range 64 {
		s.out[i], s.back[i] = uint8(square), noChange
	}
	s.back[square] = newDisc
	for lane, step := range directions {
		row, column := square/8+step[0], square%8+step[1]
		for place := 8 * lane; 0 <= min(row, column) && max(row, column) < 8; place++ {
			s.link(8*row+column, place)
			row, column = row+step[0], column+step[1]
		}
	}
	return s
}

// linesAlong gives each line a lane. Diagonals wrap round the sides, so eight cover the board.
func linesAlong(down, right int) (s shuffle) {
	for lane := range 8 {
		row, column := 7*max(-down, 0), lane
		if down == 0 {
			row, column = lane, 7*max(-right, 0)
		}
		for i := range 8 {
			s.link(8*(row+i*down)+(column+i*right)&7, 8*lane+i)
		}
	}
	return s
}

func (s *shuffle) link(square, place int) {
	s.out[place], s.back[square] = uint8(square), uint8(place)
}

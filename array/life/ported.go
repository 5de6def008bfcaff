package life

const soupSize = 64

// Soup is the twin of the arrays in other languages: 64x64 cells whose edges join, under Conway's rule.
// A halo around the grid holds a copy of the far side.
type Soup [soupSize + 2][soupSize + 2]uint8

// soupRule gives the next state by 16*state + neighbours.
var soupRule = table{3: 1, 16 + 2: 1, 16 + 3: 1}

// Set makes a cell alive.
func (s *Soup) Set(x, y int) { s[1+y][1+x] = 1 }

// Get reports whether a cell is alive.
func (s *Soup) Get(x, y int) bool { return s[1+y][1+x] != 0 }

func (s *Soup) fillHalo() {
	for y := 1; y <= soupSize; y++ {
		s[y][0], s[y][soupSize+1] = s[y][soupSize], s[y][1]
	}
	s[0], s[soupSize+1] = s[soupSize], s[1]
}

// Step advances one generation.
func (s *Soup) Step() {
	var next Soup
	s.fillHalo()
	for y := 1; y <= soupSize; y++ {
		above, row, below := &s[y-1], &s[y], &s[y+1]
		for x := 1; x <= soupSize; x++ {
			neighbours := above[x-1] + above[x] + above[x+1] + row[x-1] + row[x+1] + below[x-1] + below[x] + below[x+1]
			next[y][x] = soupRule[16*row[x]+neighbours]
		}
	}
	*s = next
}

package games_test

import (
	"fmt"
	"slices"

	array "github.com/boardbench/boardbench/array/life"
	bitboard "github.com/boardbench/boardbench/bitboard/life"
	"github.com/boardbench/boardbench/game/life"
)

// colony is on an 8x8 board, clear of the edges, so that no shift wraps a live cell.
const colony uint64 = 0b0110<<8 | 0b1100<<16 | 0b1110<<24

func corner(title string, set uint64) []string {
	return panel(title, 5, 5, func(x, y int) string { return mark(has(set, 8*y+x)) })
}

// stepped returns the next generation of an 8x8 board, as a real grid computes it.
func stepped(grid life.Grid, cells uint64) (next uint64) {
	start := life.NewBitmap(8, 8)
	for y := range 8 {
		start.SetWord(0, y, cells>>(8*y))
	}
	grid.Load(start)
	grid.Step(1, 1)
	for x, y := range grid.Bitmap().Live() {
		next |= 1 << (8*y + x)
	}
	return next
}

func Example_lifeCount() {
	cells := colony
	shifted := []uint64{cells << 9, cells << 8, cells << 7, cells << 1, cells >> 1, cells >> 7, cells >> 8, cells >> 9}

	var ones, twos, fours, eights uint64
	for _, neighbours := range shifted { // the cells, shifted in each of the eight directions
		toTwos := neighbours & ones
		toFours := toTwos & twos
		toEights := toFours & fours
		ones, twos, fours, eights = ones^neighbours, twos^toTwos, fours^toFours, eights^toEights
	}

	two, three := twos&^(ones|fours|eights), ones&twos&^(fours|eights)
	next := three | two&cells
	agree(next, stepped(bitboard.NewPlain(life.Bounds{Width: 8, Height: 8}, life.Conway()), cells))
	show(corner("cells", cells), corner("ones", ones), corner("twos", twos), corner("fours", fours))
	// Output:
	// cells        ones         twos         fours
	// . . . . .    1 . . 1 .    . 1 1 . .    . . . . .
	// . 1 1 . .    1 . 1 1 1    . 1 1 1 .    . . . . .
	// . . 1 1 .    . 1 . . .    1 . 1 . 1    . 1 1 1 .
	// . 1 1 1 .    1 . . 1 .    . 1 . 1 1    . . 1 . .
	// . . . . .    1 . 1 . 1    . 1 1 1 .    . . . . .
}

func Example_lifeSparse() {
	grid := array.NewSparse(life.Bounds{Width: 8, Height: 8}, life.Conway())
	before := colony << 9 // so that every block stays on the board
	now := stepped(grid, before)
	next := stepped(grid, now)
	flips := func(at int) bool { return has(now^next, at) }
	block := []int{-9, -8, -7, -1, 0, 1, 7, 8, 9}
	var changed, due, all []int
	for at := range 64 {
		if has(before^now, at) {
			changed = append(changed, at)
		}
		if flips(at) {
			all = append(all, at)
		}
	}

	for _, at := range changed {
		for _, step := range block { // from a cell to each of the nine in its block
			if flips(at+step) && !slices.Contains(due, at+step) {
				due = append(due, at+step)
			}
		}
	}
	slices.Sort(due)
	agree(all, due)
	fmt.Println(len(changed), "changed, and", len(due), "are due")
	// Output: 5 changed, and 8 are due
}

func Example_lifeStep() {
	cells := colony
	west, east := cells<<1, cells>>1

	add := func(a, b, c uint64) (ones, twos uint64) { // a + b + c, in each of 64 places
		odd := a ^ b
		return odd ^ c, a&b | odd&c // plainly a^b^c, and a&b | a&c | b&c
	}

	sides1, sides2 := west^east, west&east // west and east hold each cell's neighbour on that side
	row1, row2 := add(west, east, cells)
	above1, above2, below1, below2 := row1<<8, row2<<8, row1>>8, row2>>8
	ones, carry := add(above1, below1, sides1)

	twos, fours := add(above2, below2, sides2)
	plain := (ones | cells) & (twos ^ carry) &^ fours

	next := (ones | cells) & (above2 ^ below2 ^ sides2 ^ carry) & ((above2 | below2) ^ (sides2 | carry))
	agree(plain, next)

	// The same cells as bytes, with a margin of dead ones.
	grid := make([]byte, 96)
	for bit := range 64 {
		grid[16+bit] = byte(cells >> bit & 1)
	}
	neighbours := func(at int) byte {
		above, row, below := grid[at-9:], grid[at-1:], grid[at+7:]
		n := above[0] + above[1] + above[2] + row[0] + row[2] + below[0] + below[1] + below[2]
		return n
	}
	for at := 16; at < 80; at += 8 {
		column := func(at int) uint64 { return eight(grid, at-8) + eight(grid, at) + eight(grid, at+8) }
		alive, blocks := eight(grid, at), column(at-1)+column(at)+column(at+1)
		n := blocks - alive // blocks has the sum of a 3x3 block in each byte
		lives := ((n | alive) ^ 12*eachByte + eachByte) >> 4 & eachByte
		for x, cell := range bytesOf(lives) {
			agree(has(next, at-16+x), cell == 1, life.Conway().Next(grid[at+x] == 1, int(neighbours(at+x))))
		}
	}
	bounds := life.Bounds{Width: 8, Height: 8}
	for _, board := range []life.Grid{array.NewTuned(bounds, life.Conway()), bitboard.New(bounds, life.Conway())} {
		agree(next, stepped(board, cells))
	}

	counts := panel("neighbours", 5, 5, func(x, y int) string { return fmt.Sprint(neighbours(16 + 8*y + x)) })
	show(corner("cells", cells), counts, corner("ones", ones), corner("carry", carry))
	fmt.Println()
	show(corner("ones|cells", ones|cells), corner("just one two", (twos^carry)&^fours), corner("next", next))
	// Output:
	// cells        neighbours    ones         carry
	// . . . . .    1 2 2 1 0     1 . . 1 .    . . . . .
	// . 1 1 . .    1 2 3 3 1     1 . 1 1 1    . 1 . . .
	// . . 1 1 .    2 5 6 4 2     . 1 . . .    1 . 1 1 1
	// . 1 1 1 .    1 2 4 3 2     1 . . 1 .    . 1 . . 1
	// . . . . .    1 2 3 2 1     1 . 1 . 1    . . . . .
	//
	// ones|cells    just one two    next
	// 1 . . 1 .     . 1 1 . .       . . . . .
	// 1 1 1 1 1     . 1 1 1 .       . 1 1 1 .
	// . 1 1 1 .     1 . . . 1       . . . . .
	// 1 1 1 1 .     . 1 . 1 1       . 1 . 1 .
	// 1 . 1 . 1     . 1 1 1 .       . . 1 . .
}

func Example_lifeLanes() {
	// One row of 256 cells, laid out both ways.
	soup := life.Soup(256, 1, 50, 1)
	var adjacent, lanes [4]uint64
	for x := range 256 {
		cell := soup.Word(x, 0) & 1
		adjacent[x/64] |= cell << (x % 64)
		lanes[x%4] |= cell << (x / 4)
	}
	for i := 1; i < 4; i++ {
		shifted := adjacent[i]<<1 | adjacent[i-1]>>63
		west := lanes[i-1]
		for bit := range 64 {
			agree(has(shifted, bit), soup.Get(64*i+bit-1, 0))
			agree(has(west, bit), soup.Get(4*bit+i-1, 0))
		}
	}
	words := panel("cell at", 1, 4, func(_, y int) string { return fmt.Sprint("word ", y) })
	show(words,
		panel("bits 0 to 3, adjacent", 4, 4, func(x, y int) string { return fmt.Sprintf("%3d", 64*y+x) }),
		panel("bits 0 to 3, in lanes", 4, 4, func(x, y int) string { return fmt.Sprintf("%3d", 4*x+y) }))
	// Output:
	// cell at    bits 0 to 3, adjacent    bits 0 to 3, in lanes
	// word 0       0   1   2   3            0   4   8  12
	// word 1      64  65  66  67            1   5   9  13
	// word 2     128 129 130 131            2   6  10  14
	// word 3     192 193 194 195            3   7  11  15
}

func Example_lifeTruthTables() {
	const a, b, c = 0b11110000, 0b11001100, 0b10101010
	ones, twos := a^b^c, a&b|a&c|b&c // 0x96 and 0xe8
	fmt.Printf("%#x %#x\n", ones, twos)
	// Output: 0x96 0xe8
}

package games_test

import (
	"fmt"

	array "github.com/boardbench/boardbench/array/tomek"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
)

const (
	tomekLetters    = "XO.O" + "XXO." + "T.O." + "XO.X"
	falling, rising = 0x8421, 0x1248
)

// countsFor returns the cells that hold a side's letter or T.
func countsFor(side byte) (set uint64) {
	for at := range 16 {
		if tomekLetters[at] == side || tomekLetters[at] == 'T' {
			set |= 1 << at
		}
	}
	return set
}

func Example_tomekColumns() {
	x, o := countsFor('X'), countsFor('O')
	cells := make([]byte, 16)
	for at := range cells {
		cells[at] = byte(o>>at&1 + x>>at&1*2)
	}
	top, bottom := eight(cells, 0), eight(cells, 8) // two rows each, as a uint64
	columns := top & bottom
	columns &= columns >> 32 // a byte for each column: 2 if it is X's, 1 if it is O's
	fmt.Printf("%d\n", bytesOf(columns)[:4])
	// Output: [2 0 0 0]
}

func Example_tomekLoad() {
	letters := []byte(tomekLetters[4:12])

	forX := [256]uint8{'X': 1, 'T': 1}
	var plain uint64
	for at, letter := range letters[:8] {
		plain |= uint64(forX[letter]) << at
	}

	word := eight(letters, 0)
	ones := word >> 4 & eachByte // word holds eight letters, and eachByte is 0x0101010101010101
	x := ones * 0x0102040810204080 >> 56

	flags := word>>3&(2*eachByte) | word>>2&(word>>6)&eachByte

	agree(plain, x, countsFor('X')>>4&0xff)
	for at, cell := range bytesOf(flags) {
		agree(cell, countsFor('O')>>(4+at)&1+countsFor('X')>>(4+at)&1*2)
	}
	showRow("letters", 8, func(i int) any { return string(letters[i]) })
	showBytes("ones (bytes)", ones)
	showRow("x (bits)", 8, func(i int) any { return mark(has(x, i)) })
	showBytes("flags (bytes)", flags)
	// Output:
	// letters            X   X   O   .   T   .   O   .
	// ones (bytes)       1   1   0   0   1   0   0   0
	// x (bits)           1   1   .   .   1   .   .   .
	// flags (bytes)      2   2   1   0   3   0   1   0
}

func Example_tomekDiagonals() {
	plain := func(x uint32) bool { return x&falling == falling || x&rising == rising }

	const diagonals, spare = rising<<17 | falling, 1<<30 | 1<<16
	fused := func(x uint32) bool {
		held := x * (1<<17 | 1) & diagonals
		return (held+spare-diagonals)&spare != 0
	}

	unionWrong, fusedWrong := 0, 0
	for x := range uint32(1 << 16) {
		if plain(x) != (x&(falling|rising) == falling|rising) {
			unionWrong++
		}
		if plain(x) != fused(x) {
			fusedWrong++
		}
	}
	agree(7680, unionWrong)
	agree(0, fusedWrong)

	letters := tomek.Cells([]byte("X..X" + ".XO." + ".OT." + "O..X"))
	const x = falling | 1<<3
	var turned array.Turned
	var board bitboard.Board[uint16]
	turned.Load(&letters)
	board.Load(&letters)
	agree(fused(x), turned.HasDiagonal(), board.HasDiagonal())
	show(square("x", 4, x), square("falling", 4, falling), square("rising", 4, rising), square("their union", 4, falling|rising))
	// Output:
	// x          falling    rising     their union
	// 1 . . 1    1 . . .    . . . 1    1 . . 1
	// . 1 . .    . 1 . .    . . 1 .    . 1 1 .
	// . . 1 .    . . 1 .    . 1 . .    . 1 1 .
	// . . . 1    . . . 1    1 . . .    1 . . 1
}

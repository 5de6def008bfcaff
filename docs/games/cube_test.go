package games_test

import (
	"fmt"
	"math/bits"

	array "github.com/boardbench/boardbench/array/cube"
	bitboard "github.com/boardbench/boardbench/bitboard/cube"
	"github.com/boardbench/boardbench/game/cube"
)

// cubeLines lists the 49 lines. The ends of one are level, or two apart, on every axis.
func cubeLines() (lines []uint64) {
	for a := range 27 {
		for c := a + 2; c < 27; c++ {
			if (a%3+c%3)%2 == 0 && (a/3%3+c/3%3)%2 == 0 && (a/9+c/9)%2 == 0 {
				lines = append(lines, 1<<a|1<<((a+c)/2)|1<<c)
			}
		}
	}
	return lines
}

// layers draws the three layers side by side.
func layers(title string, cell func(at int) string) []string {
	return panel(title, 9, 3, func(x, y int) string {
		text := cell(x%3 + 3*y + 9*(x/3))
		if x == 2 || x == 5 {
			text += " |"
		}
		return text
	})
}

func layersOf(title string, set uint64) []string {
	return layers(title, func(at int) string { return mark(has(set, at)) })
}

// ringOrder is the walk round a layer.
var ringOrder = [8]int{0, 1, 2, 5, 8, 7, 6, 3}

// ringOf returns a layer's outer cells as the bytes of a word.
func ringOf(set uint64, z int) (ring uint64) {
	for place, at := range ringOrder {
		ring |= set >> (9*z + at) & 1 << (8 * place)
	}
	return ring
}

// cubes returns the real boards, after some moves.
func cubes(moves ...int) []cube.Board {
	boards := []cube.Board{
		new(array.Board), new(array.Ring), new(bitboard.Plain), new(bitboard.Board), new(bitboard.Ring),
	}
	for _, board := range boards {
		for _, move := range moves {
			board.Play(move)
		}
	}
	return boards
}

// agreeAfter holds a set against the first player's marks on the real boards, once transformed.
func agreeAfter(set uint64, t cube.Transformation, moves ...int) {
	for _, board := range cubes(moves...) {
		board.Transform(t)
		for at, player := range board.Grid() {
			agree(has(set, at), player == cube.First)
		}
	}
}

func Example_cubeWin() {
	lines, marks := cubeLines(), uint64(1<<2|1<<4|1<<11|1<<20)
	var possible [3][512]uint64
	for i, line := range lines {
		for z := range possible {
			for layer := range uint64(512) {
				if line>>(9*z)&511&^layer == 0 {
					possible[z][layer] |= 1 << i
				}
			}
		}
	}

	var plain uint64
	for i, line := range lines {
		if marks&line == line {
			plain |= 1 << i
		}
	}

	complete := possible[0][marks&511] & possible[1][marks>>9&511] & possible[2][marks>>18&511]

	low, mid, high := ringOf(marks, 0), ringOf(marks, 1), ringOf(marks, 2)
	owners := low & mid & high // the eight lines that run straight through the rings

	agree(49, len(lines))
	agree(plain, complete)
	agree(1, bits.OnesCount64(complete), bits.OnesCount64(owners))
	for _, board := range cubes(2, 0, 4, 1, 11, 3, 20) {
		agree(cube.First, board.Winner())
	}
	show(layers("bits", func(at int) string { return fmt.Sprintf("%2d", at) }))
	fmt.Println()
	show(layersOf("marks", marks), layersOf("the line in complete", lines[bits.TrailingZeros64(complete)]))
	// Output:
	// bits
	//  0  1  2 |  9 10 11 | 18 19 20
	//  3  4  5 | 12 13 14 | 21 22 23
	//  6  7  8 | 15 16 17 | 24 25 26
	//
	// marks                    the line in complete
	// . . 1 | . . 1 | . . 1    . . 1 | . . 1 | . . 1
	// . 1 . | . . . | . . .    . . . | . . . | . . .
	// . . . | . . . | . . .    . . . | . . . | . . .
}

func Example_cubeReflect() {
	const left = 0o111111111
	cells := uint64(1<<0 | 1<<3 | 1<<5 | 1<<10 | 1<<26)

	low, high := cells&left, cells>>2&left // left has the cells with x = 0
	plain := cells&^(left|left<<2) | low<<2 | high

	differ := (cells>>2 ^ cells) & left
	reflected := cells ^ (differ | differ<<2)

	agree(plain, reflected)
	agreeAfter(reflected, cube.Reflect, 0, 1, 3, 2, 5, 6, 10, 7, 26)
	for z := range 3 {
		ring := ringOf(cells, z)
		mirrored := bits.RotateLeft64(bits.ReverseBytes64(ring), 24)
		agree(ringOf(reflected, z), mirrored)
	}
	show(layersOf("cells", cells), layersOf("differ", differ), layersOf("reflected", reflected))
	// Output:
	// cells                    differ                   reflected
	// 1 . . | . 1 . | . . .    1 . . | . . . | . . .    . . 1 | . 1 . | . . .
	// 1 . 1 | . . . | . . .    . . . | . . . | . . .    1 . 1 | . . . | . . .
	// . . . | . . . | . . 1    . . . | . . . | 1 . .    . . . | . . . | 1 . .
}

func Example_cubeRotate() {
	cells := uint64(1<<0 | 1<<1 | 1<<5)

	var turned uint64
	for at := range 27 {
		x, y, z := at%3, at/3%3, at/9
		turned |= cells >> at & 1 << (2 - y + 3*x + 9*z)
	}

	ring := ringOf(cells, 0)
	after := bits.RotateLeft64(ring, 16) // two places, of eight bits each

	agree(ringOf(turned, 0), after)
	agreeAfter(turned, cube.Rotate, 0, 9, 1, 10, 5)
	places := panel("places", 3, 3, func(x, y int) string { return string("0127.3654"[3*y+x]) })
	show(places, square("before", 3, cells), square("turned", 3, turned))
	fmt.Println()
	showBytes("ring", ring)
	showBytes("after", after)
	// Output:
	// places    before    turned
	// 0 1 2     1 1 .     . . 1
	// 7 . 3     . . 1     . . 1
	// 6 5 4     . . .     . 1 .
	//
	// ring               1   1   0   1   0   0   0   0
	// after              0   0   1   1   0   1   0   0
}

func Example_cubeThreats() {
	const move = 2
	lines, mover, other := cubeLines(), uint64(1<<0|1<<5|1<<11), uint64(1<<20)
	var linesThrough [27]uint64
	for i, line := range lines {
		for at := range linesThrough {
			linesThrough[at] |= line >> at & 1 << i
		}
	}
	ours, theirs := linesThrough[0]|linesThrough[5]|linesThrough[11], linesThrough[20]

	var plain uint64
	for i, line := range lines {
		if has(line, move) && line&mover != 0 && line&other == 0 {
			plain |= 1 << i
		}
	}

	threats := linesThrough[move] & ours &^ theirs

	agree(plain, threats)
	fmt.Println(bits.OnesCount64(threats), "threats")
	// Output: 2 threats
}

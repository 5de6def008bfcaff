package games_test

import (
	"fmt"
	"math/bits"

	array "github.com/boardbench/boardbench/array/gomoku"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
)

// agreeOnThrees holds a number against the threes that the real boards count among some stones.
func agreeOnThrees(threes int, stones []gomoku.Point) {
	for _, board := range []gomoku.Board{
		array.New(15), array.NewTuned(15),
		bitboard.NewPlain(15), bitboard.New(15), bitboard.NewTuned(15), new(bitboard.Windows9),
	} {
		for _, p := range stones {
			board.Place(p, gomoku.Black)
		}
		agree(threes, board.Count(gomoku.Black).Threes)
	}
}

func pointsOf(rows ...string) (stones []gomoku.Point) {
	for y, row := range rows {
		for x, cell := range row {
			if cell == 'X' {
				stones = append(stones, gomoku.Point{X: int8(x), Y: int8(y)})
			}
		}
	}
	return stones
}

func Example_gomokuPlain() {
	const row = ".XXXX.XX"
	var line uint64
	for _, p := range pointsOf(row) {
		line |= 1 << p.X
	}

	threes := line & (line >> 1) & (line >> 2)

	agreeOnThrees(bits.OnesCount64(threes), pointsOf(row))
	showRow("line", len(row), func(i int) any { return mark(has(line, i)) })
	showRow("threes", len(row), func(i int) any { return mark(has(threes, i)) })
	// Output:
	// line               .   1   1   1   1   .   1   1
	// threes             .   1   1   .   .   .   .   .
}

func Example_gomokuWindow() {
	stones := pointsOf(".XXX....", "......XX", "X.......")
	var window uint64
	for _, p := range stones {
		window |= 1 << (8*p.Y + p.X)
	}
	const step, starts = 1, 0x3f * eachByte

	wrapped := window & (window >> step) & (window >> (2 * step))
	threes := wrapped & starts // starts: the points from which a three stays in the window

	agreeOnThrees(bits.OnesCount64(threes), stones)
	top := func(title string, set uint64) []string { return square(title, 8, set)[:4] }
	show(top("window (top rows)", window), top("wrapped", wrapped), top("threes", threes))
	// Output:
	// window (top rows)    wrapped            threes
	// . 1 1 1 . . . .      . 1 . . . . . .    . 1 . . . . . .
	// . . . . . . 1 1      . . . . . . 1 .    . . . . . . . .
	// 1 . . . . . . .      . . . . . . . .    . . . . . . . .
}

func Example_gomokuLanes() {
	stones := pointsOf(".XXX", ".XX.", ".X.X")
	var rows [15]uint16
	var words [15]uint64
	for _, p := range stones {
		x, y := int(p.X), int(p.Y)
		rows[y] |= 1 << x
		words[y] |= 1<<x | 1<<(16+(x-y)&15) | 1<<(32+(x+y)&15) // its column and its two diagonals
		words[x] |= 1 << (48 + y)                              // its row
	}

	plain, fused := 0, 0
	for _, row := range rows {
		plain += bits.OnesCount16(row & (row >> 1) & (row >> 2))
	}
	for i := range 13 {
		down := rows[i] & rows[i+1] & rows[i+2]
		downRight := rows[i] & (rows[i+1] >> 1) & (rows[i+2] >> 2)
		downLeft := rows[i] & (rows[i+1] << 1) & (rows[i+2] << 2)
		plain += bits.OnesCount16(down) + bits.OnesCount16(downRight) + bits.OnesCount16(downLeft)

		threes := words[i] & words[i+1] & words[i+2]
		fused += bits.OnesCount64(threes)
	}

	agree(plain, fused)
	agreeOnThrees(fused, stones)
	shown := [4]uint64{words[0], words[1], words[2], words[0] & words[1] & words[2]}
	lanes := func(title string, first int) []string {
		return panel(title, 6, 4, func(x, y int) string { return mark(has(shown[y], first+x)) })
	}
	show([]string{"from bit", "words[0]", "words[1]", "words[2]", "threes"}, lanes("0: columns", 0), lanes("16: falling", 16), lanes("32: rising", 32))
	// Output:
	// from bit    0: columns     16: falling    32: rising
	// words[0]    . 1 1 1 . .    . 1 1 1 . .    . 1 1 1 . .
	// words[1]    . 1 1 . . .    1 1 . . . .    . . 1 1 . .
	// words[2]    . 1 . 1 . .    . 1 . . . .    . . . 1 . 1
	// threes      . 1 . . . .    . 1 . . . .    . . . 1 . .
}

func Example_gomokuLastMove() {
	const row, x = "....XX.X..X", 6
	line := uint32(0)
	cells := make([]int, 15)
	for _, p := range pointsOf(row) {
		line |= 1 << (4 + p.X)
		cells[p.X] = 1
	}

	before, after := 0, 0
	for before < 4 && cells[x-1-before] != 0 {
		before++
	}
	for after < 4 && cells[x+1+after] != 0 {
		after++
	}

	// The threes through the new stone: by the stones on each side, and by its nine points.
	byLengths := func(before, after int) int { return max(0, min(before, 2)+min(after, 2)-1) }
	var byPoints [512]int
	for nine := range byPoints {
		for first := 2; first <= 4; first++ {
			if nine>>first&7 == 7 {
				byPoints[nine]++
			}
		}
	}

	line |= 1 << (4 + x) // a line starts at bit 4, to leave a margin
	nine := line >> x & 511
	threes := byPoints[nine]

	lengths := []int{4: 2, 5: 2, 7: 1, 10: 1}
	showRow("line", len(row), func(i int) any {
		if i == x {
			return "*"
		}
		return mark(cells[i] != 0)
	})
	showRow("nine", len(row), func(i int) any {
		if i < x-4 {
			return ""
		}
		return mark(has(uint64(nine), i-x+4))
	})
	showRow("lengths, before", len(row), func(i int) any { return lengths[i] })
	left, right := lengths[x-1], lengths[x+1]
	lengths[x-left], lengths[x+right] = left+1+right, left+1+right
	showRow("lengths, after", len(row), func(i int) any { return lengths[i] })

	agree(threes, byLengths(before, after), byLengths(left, right))
	agreeOnThrees(threes, append(pointsOf(row), gomoku.Point{X: x}))
	fmt.Println("threes through *:", threes)
	// Output:
	// line               .   .   .   .   1   1   *   1   .   .   1
	// nine                       .   .   1   1   1   1   .   .   1
	// lengths, before    0   0   0   0   2   2   0   1   0   0   1
	// lengths, after     0   0   0   0   4   2   0   4   0   0   1
	// threes through *: 2
}

func Example_gomokuForesee() {
	board := bitboard.NewTunedSearchable(15)
	for _, p := range pointsOf("", "", "...XXX") {
		board.Place(p, gomoku.White)
	}
	move := gomoku.Point{X: 4, Y: 3}
	top := board.TopWorth(gomoku.White)
	before, after := board.Foresee(move, gomoku.Black)

	var reply int32
	if before < top || after >= top { // the top point does not change, or another ends up at least as high
		reply = max(top, after)
	}

	board.Place(move, gomoku.Black)
	fmt.Println(reply == board.TopWorth(gomoku.White))
	// Output: true
}

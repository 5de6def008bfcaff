package gomoku

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/gomoku"
)

// A window is 8x8 points in a word: bit 8*y + x.

// firsts marks, for runs of 3, 4 and 5 in each direction, the points where one
// may start. These are the edge masks that the article omits: without them a run
// can wrap from one row into the next.
type firsts [gomoku.Directions][3]uint64

var windowSteps = [gomoku.Directions]int{1, 7, 8, 9}

// newFirsts admits the runs that fit the window and reach column x and row y.
// Where windows overlap, that leaves each run to the first that holds it.
func newFirsts(x, y int8) (f firsts) {
	for bit := range int8(64) {
		first := gomoku.Point{X: bit % 8, Y: bit / 8}
		for d := range gomoku.Direction(gomoku.Directions) {
			for i := range f[d] {
				if last := first.Step(d, i+2); last.On(8) && max(first.X, last.X) >= x && last.Y >= y {
					f[d][i] |= 1 << bit
				}
			}
		}
	}
	return f
}

// count adds the runs in a window.
func (f *firsts) count(window uint64, counts *gomoku.Counts) {
	across, left, down, right := threesOf(window, 1), threesOf(window, 7), threesOf(window, 8), threesOf(window, 9)
	if across|left|down|right == 0 {
		return
	}
	for d, threes := range [...]uint64{across, left, down, right} {
		if threes != 0 {
			f.add(d, threes, ^uint64(0), ^uint64(0), ^uint64(0), counts)
		}
	}
}

// countThrough adds the runs in a window that contain one of its bits.
func (f *firsts) countThrough(window, point uint64, counts *gomoku.Counts) {
	for d, threes := range [...]uint64{threesOf(window, 1), threesOf(window, 7), threesOf(window, 8), threesOf(window, 9)} {
		if threes != 0 {
			step := windowSteps[d] & 15
			near := point | point>>step | point>>(2*step)
			f.add(d, threes, near, near|near>>step, near|near>>(2*step), counts)
		}
	}
}

func threesOf(window uint64, step int) uint64 {
	return window & (window >> step) & (window >> (2 * step))
}

// add counts the runs in one direction that start within the given masks.
func (f *firsts) add(d int, threes, within3, within4, within5 uint64, counts *gomoku.Counts) {
	step := windowSteps[d] & 15
	counts.Threes += int16(bits.OnesCount64(threes & within3 & f[d][0]))
	if fours := threes & (threes >> step); fours != 0 {
		counts.Fours += int16(bits.OnesCount64(fours & within4 & f[d][1]))
		counts.Fives += int16(bits.OnesCount64(fours & (fours >> step) & within5 & f[d][2]))
	}
}

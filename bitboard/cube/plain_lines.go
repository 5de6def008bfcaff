package cube

import "github.com/boardbench/boardbench/game/cube"

// lines has a mask for each of the 49 lines, and pairsWith the other two cells of each line through a cell.
var lines, pairsWith = func() (lines [49]uint32, pairsWith [32][]uint32) {
	n := 0
	for a := range cube.Cells {
		for c := a + 2; c < cube.Cells; c += 2 {
			// The ends of a line are level, or two apart, on every axis.
			if (a%3+c%3)%2 == 0 && (a/3%3+c/3%3)%2 == 0 && (a/9+c/9)%2 == 0 {
				b := (a + c) / 2
				lines[n], n = 1<<a|1<<b|1<<c, n+1
				pairsWith[a] = append(pairsWith[a], 1<<b|1<<c)
				pairsWith[b] = append(pairsWith[b], 1<<a|1<<c)
				pairsWith[c] = append(pairsWith[c], 1<<a|1<<b)
			}
		}
	}
	return lines, pairsWith
}()

var destinations = func() (to [3][cube.Cells]uint32) {
	for cell := range cube.Cells {
		x, y, z := cell%3, cell/3%3, cell/9
		to[cube.Rotate][cell] = 1 << (2 - y + 3*x + 9*z)
		to[cube.Tilt][cell] = 1 << (x + 3*(2-z) + 9*y)
		to[cube.Reflect][cell] = 1 << (2 - x + 3*y + 9*z)
	}
	return to
}()

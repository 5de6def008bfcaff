package tenten

import "strings"

// Grid is a position in the form that all implementations exchange: true for a
// filled cell.
type Grid [Cells]bool

// String draws the grid as ten lines, with # for a filled cell.
func (g Grid) String() string {
	var picture strings.Builder
	for cell, filled := range g {
		if filled {
			picture.WriteByte('#')
		} else {
			picture.WriteByte('.')
		}
		if cell%Size == Size-1 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}

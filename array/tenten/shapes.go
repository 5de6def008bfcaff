package tenten

import "github.com/boardbench/boardbench/game/tenten"

// maxLines is the most lines that one tile lies on: 3+3 or 1+5.
const maxLines = 6

// line is a row or a column.
type line struct{ first, step int }

func rowLine(row int) line       { return line{row * size, 1} }
func columnLine(column int) line { return line{column, size} }

type shape struct {
	height, width int
	cells         []int // distances from the corner

	// The rest serves Tuned.
	probes            [5]uint8   // the first five cells; a smaller tile repeats its last
	inside            [span]byte // 1 where the bounding box stays on the board
	perRow, perColumn counters   // cells in each line of the bounding box
}

var shapes = func() (shapes [tenten.Tiles]shape) {
	for tile := range tenten.Tile(tenten.Tiles) {
		s := &shapes[tile]
		s.height, s.width = tile.Bounds()
		for _, offset := range tile.Offsets() {
			s.cells = append(s.cells, offset.Row*size+offset.Column)
			s.perRow += lineUnits[offset.Row*size].row
			s.perColumn += lineUnits[offset.Column].column
		}
		for i := range s.probes {
			s.probes[i] = uint8(s.cells[min(i, len(s.cells)-1)])
		}
		for at := range tenten.Cells {
			if at/size+s.height <= size && at%size+s.width <= size {
				s.inside[at] = 1
			}
		}
	}
	return shapes
}()

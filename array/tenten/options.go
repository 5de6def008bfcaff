package tenten

import "github.com/boardbench/boardbench/game/tenten"

// CopyFrom takes the position of another Board.
func (b *Board) CopyFrom(other tenten.Planner) { *b = *other.(*Board) }

// Options appends each placement of a tile with the value of the board that it leaves.
func (b *Board) Options(tile tenten.Tile, dst []tenten.Option) []tenten.Option {
	var storage [tenten.Cells]uint8
	for _, at := range b.Placements(tile, storage[:0]) {
		after := *b
		after.Place(tile, int(at))
		dst = append(dst, tenten.Option{At: at, Value: after.value()})
	}
	return dst
}

// value makes one pass, and carries along the runs of free cells that end at each.
func (b *Board) value() int32 {
	var f tenten.Features
	var down, threesDown [size]uint8
	for row := range size {
		across := 0
		for column := range size {
			at := row*size + column
			if b.filled[at] {
				across, down[column], threesDown[column] = 0, 0, 0
				continue
			}
			f.Free++
			f.Perimeter += 4 - 2*(min(across, 1)+min(int(down[column]), 1))
			if across == 0 && down[column] == 0 && (column == size-1 || b.filled[at+1]) && (row == size-1 || b.filled[at+size]) {
				f.Holes++
			}
			if across++; across >= 5 {
				f.Across++
			}
			if down[column]++; down[column] >= 5 {
				f.Down++
			}
			if threesDown[column]++; across < 3 {
				threesDown[column] = 0
			} else if threesDown[column] >= 3 {
				f.Squares++
			}
		}
	}
	return f.Value()
}

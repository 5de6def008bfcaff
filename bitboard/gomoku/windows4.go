package gomoku

import "github.com/boardbench/boardbench/game/gomoku"

// Windows4 is the article's shortcut on 15x15: it builds four windows around the
// last move, starting 4 and 3 points before it on each axis. Its zero value is empty.
type Windows4 struct {
	rows [2][16]uint16
}

// The second window on an axis adds only the runs that reach its far edge.
var fourFirsts = [2][2]firsts{{newFirsts(0, 0), newFirsts(7, 0)}, {newFirsts(0, 7), newFirsts(7, 7)}}

// Place puts a stone on a point.
func (b *Windows4) Place(p gomoku.Point, side gomoku.Side) { b.rows[side&1][p.Y&15] |= 1 << (p.X & 15) }

// span returns the first origin on an axis and the number of origins. Near an
// edge both are clamped to the same place.
func span(at int8) (origin, count int) {
	origin = min(max(int(at)-4, 0), 7)
	return origin, 1 + min(max(int(at)-3, 0), 7) - origin
}

// CountThrough counts the runs that contain a stone.
func (b *Windows4) CountThrough(p gomoku.Point, side gomoku.Side) (counts gomoku.Counts) {
	rows := &b.rows[side&1]
	left, columns := span(p.X)
	top, lines := span(p.Y)
	for i := range columns {
		x := (left + i) & 7
		var window uint64
		for y := range 8 {
			window |= uint64(uint8(rows[(top+y)&15]>>x)) << (8 * y)
		}
		point := uint64(1) << ((8*(int(p.Y)-top) + int(p.X) - x) & 63)
		fourFirsts[0][i].countThrough(window, point, &counts)
		if lines == 2 {
			fourFirsts[1][i].countThrough(window>>8|uint64(rows[(top+8)&15]>>x)<<56, point>>8, &counts)
		}
	}
	return counts
}

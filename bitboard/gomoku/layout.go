package gomoku

import (
	"sync"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Empty words at each end of the board spare the tests for an edge.
const wordCount, margin = 64, gomoku.Reach

// layout says where each point lies on a board of one size. Above 15x15 a word has
// room for only three directions, and the rows' lanes get words of their own.
type layout struct {
	size                      int
	firstColumn, firstRowLane int8
	lanes                     [32][32]uint64 // a point's column and diagonals
	runAt                     [wordCount][64]gomoku.Run
}

func rowWord(p gomoku.Point) int8                { return (margin + p.Y) & 63 }
func (l *layout) columnWord(p gomoku.Point) int8 { return (l.firstColumn + p.X) & 63 }
func (l *layout) lanesOf(p gomoku.Point) uint64  { return l.lanes[p.Y&31][p.X&31] }
func (l *layout) rowLane(p gomoku.Point) uint64  { return 1 << ((l.firstRowLane + p.Y) & 63) }

var layouts = func() (layouts [gomoku.MaxSize + 1]func() *layout) {
	for size := range layouts {
		layouts[size] = sync.OnceValue(func() *layout { return newLayout(int8(size)) })
	}
	return layouts
}()

func newLayout(size int8) *layout {
	width := size + 1 // the lanes of one direction
	l := &layout{size: int(size), firstColumn: margin, firstRowLane: 3 * width}
	if 4*width > 64 {
		l.firstColumn, l.firstRowLane = margin+width, 0
	}
	for y := range size {
		for x := range size {
			p := gomoku.Point{X: x, Y: y}
			for d, lane := range map[gomoku.Direction]int8{
				gomoku.Down: x, gomoku.DownRight: width + (x-y+width)%width, gomoku.DownLeft: 2*width + (x+y)%width,
			} {
				l.lanes[y][x] |= 1 << lane
				l.runAt[rowWord(p)][lane] = gomoku.Run{First: p, Direction: d}
			}
			l.runAt[l.columnWord(p)][l.firstRowLane+y] = gomoku.Run{First: p, Direction: gomoku.Across}
		}
	}
	return l
}

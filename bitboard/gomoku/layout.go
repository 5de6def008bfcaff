package gomoku

import (
	"slices"
	"sync"

	"github.com/boardbench/boardbench/game/gomoku"
)

const maxWords = 32 // what 20x20 needs, rounded up to a power of two

// spot is 64*word + bit.
type spot uint16

func (s spot) word() spot  { return s >> 6 % maxWords }
func (s spot) bit() uint64 { return 1 << (s & 63) }

// layout says where each point lies in each direction.
type layout struct {
	size, words int
	spots       [32][32][gomoku.Directions]spot
	guards      [maxWords]uint64 // every bit that is no point
	runAt       [64 * maxWords]gomoku.Run
}

func (l *layout) spotsOf(p gomoku.Point) *[gomoku.Directions]spot { return &l.spots[p.Y&31][p.X&31] }

var layouts = func() (layouts [gomoku.MaxSize + 1]func() *layout) {
	for size := range layouts {
		layouts[size] = sync.OnceValue(func() *layout { return newLayout(size) })
	}
	return layouts
}()

// newLayout packs the lines longest first, each into the first word with room.
func newLayout(size int) *layout {
	var lines [][]gomoku.Run
	for d := range gomoku.Direction(gomoku.Directions) {
		for cell := range size * size {
			p := gomoku.Point{X: int8(cell % size), Y: int8(cell / size)}
			if p.Step(d, -1).On(size) {
				continue
			}
			var line []gomoku.Run
			for ; p.On(size); p = p.Step(d, 1) {
				line = append(line, gomoku.Run{First: p, Direction: d})
			}
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b []gomoku.Run) int { return len(b) - len(a) })

	l := &layout{size: size}
	var used [maxWords]int
	for i := range l.guards {
		l.guards[i] = ^uint64(0)
	}
	for _, line := range lines {
		word := slices.IndexFunc(used[:], func(bits int) bool { return bits+len(line) < 64 })
		for i, run := range line {
			s := spot(64*word + used[word] + i)
			l.spotsOf(run.First)[run.Direction], l.runAt[s] = s, run
			l.guards[word] &^= s.bit()
		}
		used[word] += len(line) + 1
		l.words = max(l.words, word+1)
	}
	return l
}

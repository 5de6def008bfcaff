package connect4

import "github.com/boardbench/boardbench/game/connect4"

// watcher is a board that counts the discs in each of the 69 lines, and so knows
// the threats: the empty cells that would complete a four.
type watcher struct {
	Board
	lines   [2][128]tally // by player
	threats [2][64]uint8  // by player and cell: the lines that it would complete
	open    [2]int        // by player: the empty cells that are threats
	key     uint64
}

type tally struct {
	discs uint8
	gaps  uint8 // the XOR of the line's cells that the player lacks
}

var emptyLines, linesThrough = func() (empty [128]tally, through [64][]uint8) {
	line := 0
	for cell := range connect4.Cells {
		column, row := cell/height, cell%height
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if lastRow := row + 3*step[1]; column+3*step[0] >= width || lastRow < 0 || lastRow >= height {
				continue
			}
			for i := range 4 {
				at := cellAt(column+i*step[0], row+i*step[1])
				empty[line].gaps ^= uint8(at)
				through[at] = append(through[at], uint8(line))
			}
			line++
		}
	}
	return empty, through
}()

func (w *watcher) reset() {
	*w = watcher{lines: [2][128]tally{emptyLines, emptyLines}}
	w.key = uint64(w.Key())
}

func (w *watcher) top(column int) int { return cellAt(column, int(w.heights[column])) & 63 }

// keyStep moves a column's top marker up, and leaves a 1 behind for the first player.
func keyStep(at int, player uint8) uint64 { return uint64(2-player) << ((at - margin) & 63) }

// drop must not be given a winning move.
func (w *watcher) drop(column int) {
	at, player := w.top(column), w.plies&1
	w.Drop(column)
	w.key += keyStep(at, player)
	if w.threats[player^1][at] > 0 {
		w.open[player^1]--
	}
	for _, line := range linesThrough[at] {
		t := &w.lines[player][line&127]
		if t.discs, t.gaps = t.discs+1, t.gaps^uint8(at); t.discs == 3 {
			gap := t.gaps & 63
			if w.threats[player][gap]++; w.threats[player][gap] == 1 && w.cells[gap] == 0 {
				w.open[player]++
			}
		}
	}
}

func (w *watcher) undo(column int) {
	w.lift(column)
	at, player := w.top(column), w.plies&1
	w.key -= keyStep(at, player)
	if w.threats[player^1][at] > 0 {
		w.open[player^1]++
	}
	for _, line := range linesThrough[at] {
		t := &w.lines[player][line&127]
		if gap := t.gaps & 63; t.discs == 3 {
			if w.threats[player][gap]--; w.threats[player][gap] == 0 && w.cells[gap] == 0 {
				w.open[player]--
			}
		}
		t.discs, t.gaps = t.discs-1, t.gaps^uint8(at)
	}
}

// threatsAfter counts the mover's threats after a move that does not win,
// without making it.
func (w *watcher) threatsAfter(column int) int {
	at, player := w.top(column), w.plies&1
	n := w.open[player]
	var counted [64]bool // two lines can share a gap
	for _, line := range linesThrough[at] {
		t := w.lines[player][line&127]
		if gap := (t.gaps ^ uint8(at)) & 63; t.discs == 2 && w.threats[player][gap]|w.cells[gap] == 0 && !counted[gap] {
			counted[gap] = true
			n++
		}
	}
	return n
}

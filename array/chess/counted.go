package chess

import "github.com/boardbench/boardbench/game/chess"

// Counted is the tuned mailbox with a counter for each line, so a slider's
// captures and mobility take no walk along its rays. Load it before use.
type Counted struct {
	tuned    Tuned
	counters counters
}

// counters reads each line as a number, as counted_tables.go explains.
type counters [allLines]counter

// Load replaces the position.
func (c *Counted) Load(from chess.Position) {
	c.tuned.Load(from)
	c.counters.load(&c.tuned.board)
}

func (c *counters) load(b *Board) {
	prepareCounters()
	*c = emptyCounters
	for _, at := range &cellOf {
		c.swap(at, shareOf(empty, squareOf[at]), shareOf(b.cells[at], squareOf[at]))
	}
}

// swap puts one piece's share in place of another's, in the four lines through a cell.
func (c *counters) swap(at cell, was, now *share) {
	lines := &crossings[at].lines
	along := func(i int) { c[lines[i]] += now.counters[i] - was.counters[i] }
	along(0)
	along(1)
	along(2)
	along(3)
}

// swapScored is swap, and returns what that adds to the sliders' mobility, for White.
func (c *counters) swapScored(at cell, was, now *share) int {
	lines := &crossings[at].lines
	along := func(i int) int {
		line := &c[lines[i]]
		before := *line
		after := before + now.counters[i] - was.counters[i]
		*line = after
		return after.moves() - before.moves()
	}
	return chess.StraightMove*(along(0)+along(1)) + chess.DiagonalMove*(along(2)+along(3))
}

// mobility adds up the sliders' moves on every line, for White.
func (c *counters) mobility() int {
	var straight, diagonal int
	for _, line := range c[:straightLines] {
		straight += line.moves()
	}
	for _, line := range c[straightLines:] {
		diagonal += line.moves()
	}
	return chess.StraightMove*straight + chess.DiagonalMove*diagonal
}

// stepsToPrey has 4 bits for each of lineSteps: how many lead from a piece to an enemy, or 0.
func (c *counters) stepsToPrey(from cell) uint32 {
	at := &crossings[from]
	along := func(i int) uint32 { return uint32(c[at.lines[i]].prey(at.places[i])) }
	return along(0) | along(1)<<8 | along(2)<<16 | along(3)<<24
}

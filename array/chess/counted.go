package chess

import "github.com/boardbench/boardbench/game/chess"

// Counted is the tuned mailbox with a counter for each line, so a slider's
// captures and mobility take no walk along its rays. Load it before use.
type Counted struct {
	tuned    Tuned
	counters counters
}

// counters reads each line as a number, as counted_tables.go explains.
type counters [allLines]uint32

// Load replaces the position.
func (c *Counted) Load(from chess.Position) {
	c.tuned.Load(from)
	c.counters.load(&c.tuned.board)
}

func (c *counters) load(b *Board) {
	prepareCounters()
	*c = emptyCounters
	for _, at := range &cellOf {
		c.change(at, shareOf(empty, squareOf[at]), shareOf(b.cells[at], squareOf[at]))
	}
}

// change swaps one piece's share for another's in the four lines through a cell,
// and returns what that adds to the sliders' mobility, for White.
func (c *counters) change(at cell, was, now *share) int {
	lines := &crossings[at]
	along := func(i int) int {
		counter := &c[lines[i]]
		before := *counter
		after := before + now.counters[i] - was.counters[i]
		*counter = after
		return int(factsOf(after).moves) - int(factsOf(before).moves)
	}
	return chess.StraightMove*(along(0)+along(1)) + chess.DiagonalMove*(along(2)+along(3))
}

// mobility adds up the sliders' moves on every line, for White.
func (c *counters) mobility() int {
	var straight, diagonal int
	for _, counter := range c[:straightLines] {
		straight += int(factsOf(counter).moves)
	}
	for _, counter := range c[straightLines:allLines] {
		diagonal += int(factsOf(counter).moves)
	}
	return chess.StraightMove*straight + chess.DiagonalMove*diagonal
}

// raysToPrey has a flag for each of lineSteps from a cell, set if one of a side's
// sliders on that line, though perhaps on another cell, has prey that way.
func (c *counters) raysToPrey(from cell, side chess.Color) uint {
	lines := &crossings[from]
	along := func(i int) uint { return uint(factsOf(c[lines[i]]).prey) }
	straight, diagonal := along(0)|along(1)<<2, along(2)|along(3)<<2 // four flags for each side
	shift := 4 * (side & 1)
	return straight>>shift&15 | diagonal>>shift&15<<4
}

package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/chess"
)

// Linked is the tuned mailbox with its lines, so a slider's captures and mobility
// take no walk along its rays. Load it before use.
type Linked struct {
	tuned Tuned
	lines lines
}

// Load replaces the position.
func (l *Linked) Load(from chess.Position) {
	l.tuned.Load(from)
	l.lines.load(&l.tuned.board)
}

// ends counts the steps from a place to the nearest man or guard, each way.
func (t *turned) ends(place cell) (up, down cell) {
	return cell(bits.TrailingZeros64(t.eight(int(place)+1))>>3 + 1), cell(bits.LeadingZeros64(t.eight(int(place)-8))>>3 + 1)
}

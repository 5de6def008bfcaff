package tomek

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/tomek"
)

// Tuned is the fastest array: the same bytes, loaded two rows at a time. Its zero value is empty.
type Tuned Board

// Load replaces the position.
func (b *Tuned) Load(cells *tomek.Cells) { (*Board)(b).Load(cells) }

// outcomes is indexed by the winners' flags, plus 4 if the board is full.
var outcomes = [8]tomek.Outcome{
	tomek.Unfinished, tomek.OWon, tomek.XWon, tomek.XWon, tomek.Draw, tomek.OWon, tomek.XWon, tomek.XWon,
}

// Judge says how the game stands.
func (b *Tuned) Judge() tomek.Outcome {
	const eachByte = 0x0101010101010101
	top, bottom := binary.LittleEndian.Uint64(b[:8]), binary.LittleEndian.Uint64(b[8:])
	columns := top & bottom
	columns &= columns >> 32
	columns |= columns >> 16
	topRows, bottomRows := top&(top>>16), bottom&(bottom>>16)
	rows := topRows&(topRows>>8) | bottomRows&(bottomRows>>8)
	winners := uint8(columns|columns>>8|rows|rows>>32) | b[0]&b[5]&b[10]&b[15] | b[3]&b[6]&b[9]&b[12]
	// Subtracting one reaches the top bit only if no cell is empty.
	empty := eachByte &^ ((top | top>>1) & (bottom | bottom>>1))
	return outcomes[(uint64(winners)+(empty-1)>>63*4)&7]
}

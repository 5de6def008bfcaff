package tomek

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardbench/boardbench/game/tomek"
)

const eachByte = 0x0101010101010101

// Tuned is the fastest array to load and then judge once: the same bytes, taken two
// rows at a time. Its zero value is empty.
type Tuned Board

// Load replaces the position.
func (b *Tuned) Load(cells *tomek.Cells) {
	binary.LittleEndian.PutUint64(b[:8], flagsOfEight(binary.LittleEndian.Uint64(cells[:8])))
	binary.LittleEndian.PutUint64(b[8:], flagsOfEight(binary.LittleEndian.Uint64(cells[8:])))
}

// flagsOfEight is flagsOf for eight letters. It reads their own bits: bit 4 is set in
// X and T alone, and bits 2 and 6 together in O and T alone.
func flagsOfEight(letters uint64) uint64 {
	return letters>>3&(forX*eachByte) | letters>>2&(letters>>6)&(forO*eachByte)
}

// Judge says how the game stands, with no branch. Each line is ANDed in two steps:
// its cells in pairs, and then the pairs.
func (b *Tuned) Judge() tomek.Outcome {
	top, bottom := binary.LittleEndian.Uint64(b[:8]), binary.LittleEndian.Uint64(b[8:])

	columns := top & bottom
	columns &= columns >> 32

	upper, lower := top&(top>>16), bottom&(bottom>>16)
	rows := (upper&(upper>>8) | lower&(lower>>8)) & (0xff | 0xff<<32)

	// Reversing pairs each cell with its opposite. Rotating brings 5 to 0, and 3 to 6.
	diagonals := top & bits.ReverseBytes64(bottom)
	diagonals &= bits.RotateLeft64(diagonals, 24) & (0xff | 0xff<<48)

	// Taking one from every byte reaches a top bit only if some cell is empty.
	empty := ((top - eachByte) | (bottom - eachByte)) & (0x80 * eachByte)
	return outcomeOf(columns|rows|diagonals, empty == 0)
}

// outcomeOf takes the flags that the cells of some lines share, a byte for each line.
func outcomeOf(shared uint64, full bool) tomek.Outcome {
	var outcome uint // Unfinished; on a byte, the compiler would branch
	if full {
		outcome = uint(tomek.Draw)
	}
	if shared != 0 {
		outcome = uint(tomek.OWon)
	}
	if shared&(forX*eachByte) != 0 {
		outcome = uint(tomek.XWon)
	}
	return tomek.Outcome(outcome)
}

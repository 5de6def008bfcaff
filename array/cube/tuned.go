package cube

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/cube"
)

// Tuned is a Board with the fastest Winner, Transform and Playout. Its zero value is empty.
type Tuned struct{ Board }

// Winner has every line written out, with no loop and no branch. Eight of the
// lines straight through the layers take one load a layer.
func (b *Tuned) Winner() cube.Player {
	c := &b.cells
	pillars := binary.LittleEndian.Uint64(c[0:]) & binary.LittleEndian.Uint64(c[9:]) & binary.LittleEndian.Uint64(c[18:])
	pillars |= pillars >> 32
	pillars |= pillars >> 16
	owners := uint8(pillars|pillars>>8) | c[8]&c[17]&c[26]

	// Each of the other lines is grouped by its middle cell.
	owners |= c[13] & (c[0]&c[26] | c[1]&c[25] | c[2]&c[24] | c[3]&c[23] | c[5]&c[21] | c[6]&c[20] |
		c[7]&c[19] | c[8]&c[18] | c[9]&c[17] | c[10]&c[16] | c[11]&c[15] | c[12]&c[14])
	owners |= c[4]&(c[0]&c[8]|c[1]&c[7]|c[2]&c[6]|c[3]&c[5]) | c[22]&(c[18]&c[26]|c[19]&c[25]|c[20]&c[24]|c[21]&c[23])
	owners |= c[10]&(c[0]&c[20]|c[2]&c[18]|c[9]&c[11]) | c[16]&(c[6]&c[26]|c[8]&c[24]|c[15]&c[17])
	owners |= c[12]&(c[0]&c[24]|c[6]&c[18]|c[9]&c[15]) | c[14]&(c[2]&c[26]|c[8]&c[20]|c[11]&c[17])
	owners |= c[0]&c[1]&c[2] | c[6]&c[7]&c[8] | c[0]&c[3]&c[6] | c[2]&c[5]&c[8]
	owners |= c[18]&c[19]&c[20] | c[24]&c[25]&c[26] | c[18]&c[21]&c[24] | c[20]&c[23]&c[26]
	return cube.Player(owners)
}

// Transform has every cycle of cells written out, and moves them in place.
func (b *Tuned) Transform(t cube.Transformation) {
	switch c := &b.cells; t {
	case cube.Rotate:
		c[0], c[6], c[8], c[2] = c[6], c[8], c[2], c[0]
		c[1], c[3], c[7], c[5] = c[3], c[7], c[5], c[1]
		c[9], c[15], c[17], c[11] = c[15], c[17], c[11], c[9]
		c[10], c[12], c[16], c[14] = c[12], c[16], c[14], c[10]
		c[18], c[24], c[26], c[20] = c[24], c[26], c[20], c[18]
		c[19], c[21], c[25], c[23] = c[21], c[25], c[23], c[19]
	case cube.Tilt:
		c[0], c[18], c[24], c[6] = c[18], c[24], c[6], c[0]
		c[1], c[19], c[25], c[7] = c[19], c[25], c[7], c[1]
		c[2], c[20], c[26], c[8] = c[20], c[26], c[8], c[2]
		c[3], c[9], c[21], c[15] = c[9], c[21], c[15], c[3]
		c[4], c[10], c[22], c[16] = c[10], c[22], c[16], c[4]
		c[5], c[11], c[23], c[17] = c[11], c[23], c[17], c[5]
	default:
		for row := 0; row < cube.Cells; row += 3 {
			c[row], c[row+2] = c[row+2], c[row]
		}
	}
}

// tallies has a byte for each line.
type tallies [7]uint64

// linesThrough has a 1 for each line that a cell lies in.
var linesThrough = func() (through [32]tallies) {
	for i, line := range lines {
		for _, cell := range line {
			through[cell][i/8] += 1 << (i % 8 * 8)
		}
	}
	return through
}()

// Playout counts each player's marks in every line, eight lines to an addition.
func (b *Tuned) Playout(order *[cube.Cells]uint8) int {
	const eachByte = 0x0101010101010101
	var counts [2]tallies
	add := func(player, cell uint8) (won bool) {
		c, l := &counts[player&1], &linesThrough[cell&31]
		c[0], c[1], c[2], c[3], c[4], c[5], c[6] = c[0]+l[0], c[1]+l[1], c[2]+l[2], c[3]+l[3], c[4]+l[4], c[5]+l[5], c[6]+l[6]
		// Three marks, and only three, reach four when one is added.
		return ((c[0]+eachByte)|(c[1]+eachByte)|(c[2]+eachByte)|(c[3]+eachByte)|(c[4]+eachByte)|(c[5]+eachByte)|(c[6]+eachByte))&(4*eachByte) != 0
	}
	for cell := 0; b.plies > 0 && cell < cube.Cells; cell++ {
		if player := b.cells[cell]; player != 0 {
			add(player, uint8(cell))
		}
	}
	plies := b.plies
	for _, cell := range order {
		if b.cells[cell&31] == 0 {
			if plies++; add(plies, cell) {
				break
			}
		}
	}
	return int(plies)
}

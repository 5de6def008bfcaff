package connect4

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/connect4"
)

// Key identifies the position.
func (b *Board) Key() connect4.Key { return b.cells.key() }

func (g *grid) key() (key connect4.Key) {
	// The product gathers the lowest bit of each of a column's six bytes.
	const discs, gather = 0x010101010101, 0x0102040810204080
	for column := width - 1; column >= 0; column-- {
		cells := binary.LittleEndian.Uint64(g[cellAt(column, 0):])
		first, filled := cells&discs*gather>>56, (cells|cells>>1)&discs*gather>>56
		key = key<<stride | connect4.Key(first+filled+1)
	}
	return key
}

// Hashes returns a hash function's two values.
func (b *Board) Hashes(hash connect4.Hash) (first, second uint64) {
	if hash == connect4.MixerHash {
		return connect4.MixerHashes(b.Key())
	}
	var sum uint32
	for at := margin; at < margin+width*stride; at += stride {
		cells, w := (*[height]uint8)(b.cells[at:]), (*[height]uint32)(weights[at:])
		sum += uint32(cells[0])*w[0] + uint32(cells[1])*w[1] + uint32(cells[2])*w[2] +
			uint32(cells[3])*w[3] + uint32(cells[4])*w[4] + uint32(cells[5])*w[5]
	}
	if first, second = connect4.ArticleHashes(sum); hash == connect4.BetterSecond {
		_, second = connect4.MixerHashes(b.Key())
	}
	return first, second
}

var weights = func() (weights [len(grid{})]uint32) {
	for cell := range connect4.Cells {
		weights[cellAt(cell/height, cell%height)] = connect4.Weight(cell/height, cell%height)
	}
	return weights
}()

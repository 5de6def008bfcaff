package cube

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/cube"
)

// Plain is the bitboard that one writes first, and the twin of the plain array. Its zero value is empty.
type Plain struct {
	mover, other uint32 // the marks of the player to move, and the other's
	plies        uint8
}

func (b *Plain) empty() uint32 { return allCells &^ (b.mover | b.other) }

// players returns the first player's marks, and the second's.
func (b *Plain) players() (first, second uint32) {
	if b.plies%2 == 1 {
		return b.other, b.mover
	}
	return b.mover, b.other
}

// Play marks an empty cell.
func (b *Plain) Play(cell int) {
	b.mover, b.other = b.other, b.mover|1<<(cell&31)
	b.plies++
}

func (b *Plain) undo(cell int) {
	b.mover, b.other = b.other&^(1<<(cell&31)), b.mover
	b.plies--
}

// Grid returns the position.
func (b *Plain) Grid() (grid cube.Grid) {
	first, second := b.players()
	for cell := range grid {
		grid[cell] = cube.Player(first>>cell&1 + second>>cell&1*2)
	}
	return grid
}

// Winner looks at all 49 lines.
func (b *Plain) Winner() cube.Player {
	first, second := b.players()
	for _, line := range &lines {
		if first&line == line {
			return cube.First
		}
		if second&line == line {
			return cube.Second
		}
	}
	return cube.Nobody
}

// completes reports whether some marks would win at a cell.
func completes(marks uint32, cell int) bool {
	for _, others := range pairsWith[cell&31] {
		if marks&others == others {
			return true
		}
	}
	return false
}

// Transform moves the marks.
func (b *Plain) Transform(t cube.Transformation) {
	b.mover, b.other = transformed(b.mover, t), transformed(b.other, t)
}

func transformed(marks uint32, t cube.Transformation) (image uint32) {
	for ; marks != 0; marks &= marks - 1 {
		image |= destinations[t][bits.TrailingZeros32(marks)]
	}
	return image
}

// Playout takes the empty cells in order until somebody wins.
func (b *Plain) Playout(order *[cube.Cells]uint8) int {
	game := *b
	for _, cell := range order {
		if game.empty()>>(cell&31)&1 == 0 {
			continue
		}
		if game.plies >= 4 && completes(game.mover, int(cell)) {
			break
		}
		game.Play(int(cell))
	}
	return int(game.plies) + 1
}

package connect4

import (
	"slices"

	"github.com/boardbench/boardbench/game/connect4"
)

// rules unpacks a key into a grid of any size.
type rules struct {
	connect4.Size
	columns [][]uint8 // the discs of each, from the bottom
}

// NewRules returns the game on a board of any size, or nil for one that [connect4.Size.CheckKeys] refuses.
func NewRules(size connect4.Size) connect4.Rules {
	if size.CheckKeys() != nil {
		return nil
	}
	return &rules{size, make([][]uint8, size.Width)}
}

func (r *rules) load(key connect4.Key) (plies int) {
	for i, column := range r.columns {
		column = column[:0]
		for rest := key >> (i * (r.Height + 1)) & (2<<r.Height - 1); rest > 1; rest >>= 1 {
			column = append(column, 2-uint8(rest&1))
		}
		r.columns[i], plies = column, plies+len(column)
	}
	return plies
}

func (r *rules) key() (key connect4.Key) {
	for i, column := range r.columns {
		start := i * (r.Height + 1)
		for row, disc := range column {
			key |= connect4.Key(disc&1) << (start + row)
		}
		key |= 1 << (start + len(column))
	}
	return key
}

func (r *rules) run(column, row, right, up int) (n int) {
	disc := r.columns[column][row]
	for {
		column, row = column+right, row+up
		if column < 0 || column >= r.Width || row < 0 || row >= len(r.columns[column]) || r.columns[column][row] != disc {
			return n
		}
		n++
	}
}

// isWon looks outward from each column's top disc, since one of them was the last.
func (r *rules) isWon() bool {
	for column, discs := range r.columns {
		for _, step := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if row := len(discs) - 1; row >= 0 && r.run(column, row, step[0], step[1])+r.run(column, row, -step[0], -step[1]) >= 3 {
				return true
			}
		}
	}
	return false
}

func (r *rules) Successors(key connect4.Key, dst []connect4.Key) []connect4.Key {
	plies := r.load(key)
	if r.isWon() {
		return dst
	}
	for i, column := range r.columns {
		if len(column) < r.Height {
			// The top marker moves up, and leaves a 1 behind for the first player.
			dst = append(dst, key+connect4.Key(2-plies&1)<<(i*(r.Height+1)+len(column)))
		}
	}
	return dst
}

func (r *rules) Mirror(key connect4.Key) connect4.Key {
	r.load(key)
	slices.Reverse(r.columns)
	return r.key()
}

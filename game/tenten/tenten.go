// Package tenten holds what every implementation of the puzzle 1010! shares:
// the tiles, the dealer, the notation and the Board interface.
//
// Tiles are placed, unrotated, on a 10x10 board. Full rows and columns then
// clear together. The game ends when the tile in hand fits nowhere.
package tenten

const (
	// Size is the number of rows and of columns.
	Size = 10
	// Cells is the number of cells. Cell 10*row + column counts from the top left.
	Cells = Size * Size
)

// Board is a game in progress. A placement is named by the cell under the top
// left corner of the tile's bounding box.
type Board interface {
	// Load replaces the position. The grid must hold no full row or column.
	Load(grid Grid)
	// Grid returns the position.
	Grid() Grid
	// Placements appends every cell where the tile fits, in ascending order.
	// The game is over when there is none. The rest of dst's capacity may be overwritten.
	Placements(tile Tile, dst []uint8) []uint8
	// Place puts the tile on one of its placements, clears the full lines and
	// returns the points scored.
	Place(tile Tile, at int) int
	// Playout empties the board and places dealt tiles at random until one
	// does not fit.
	Playout(dealer *Dealer) Result
}

// Result is the outcome of one game or the sum of several.
type Result struct {
	Steps int64 // tiles placed
	Score int64
}

// Add counts another game in.
func (r *Result) Add(game Result) {
	r.Steps += game.Steps
	r.Score += game.Score
}

// Points is the score of a move that places some cells and clears some lines.
func Points(cells, lines int) int {
	return cells + 5*lines*(lines+1)
}

// Package endgame holds the parts of the Othello solvers that touch no board: the order
// of moves, the table, and the loop at the root.
//
// Every search has a null window: it asks whether the score is at least some goal, and
// returns a bound on the side of the goal where the score lies. A node is a position that
// a move leads to; a pass makes none.
//
// A mask such as &63 on an index that is already in range changes nothing. It shows the
// compiler the range, which spares a bounds check.
package endgame

import "github.com/boardbench/boardbench/game/othello"

const (
	// FewEmpties is the most empty squares at which moves are not ranked. They are then
	// tried in ascending order, those in quarters of the board with an odd number of empty
	// squares first, since whoever moves last in a quarter tends to keep it. The assembly is written
	// for this number.
	FewEmpties = 5
	// TableEmpties is the fewest empty squares of a position in the table.
	TableEmpties = 8
	// Lowest is below every score.
	Lowest = -65
)

// Quarter is a flag for the quarter of the board that a square is in. XORed over the
// empty squares, the flags give the quarters with an odd number of them.
func Quarter(square othello.Square) uint8 { return 1 << (square>>4&2 | square>>2&1) }

// QuarterSquares is the set of the squares in a square's quarter. Bit 5 of a square's number
// says which half of the rows it is in, and bit 2 which half of the columns.
func QuarterSquares(square othello.Square) uint64 { return 0x0f0f0f0f << (square & (32 + 4)) }

// OddSquares is the set of the squares in the quarters that some flags name.
func OddSquares(flags uint8) uint64 { return squaresByFlags[flags&15] }

var squaresByFlags = func() (sets [16]uint64) {
	for flags := range uint8(16) {
		for square := range othello.Square(64) {
			if Quarter(square)&flags != 0 {
				sets[flags] |= 1 << square
			}
		}
	}
	return sets
}()

// Rank orders a move: the lowest is tried first. The fewer replies it leaves, the
// smaller is the tree below it. The table's move has its bare square for a rank.
func Rank(move othello.Square, replies, cornerReplies int, oddQuarters uint8) uint16 {
	rank := 4*(replies+cornerReplies) + int(costs[move&63])
	if Quarter(move)&oddQuarters == 0 {
		rank++
	}
	return uint16(rank)<<6 | uint16(move)
}

// costs favours the corners, and shuns the squares beside them.
var costs = func() (costs [64]uint8) {
	quarter := [4][4]uint8{{1, 8, 5, 5}, {8, 11, 6, 6}, {5, 6, 5, 5}, {5, 6, 5, 5}}
	for square := range costs {
		costs[square] = quarter[min(square/8, 7-square/8)][min(square%8, 7-square%8)]
	}
	return costs
}()

// TakeFirst removes the lowest rank and returns its move.
func TakeFirst(ranks []uint16) (othello.Square, []uint16) {
	first, rest := ranks[0], ranks[1:]
	for i, rank := range rest {
		rest[i], first = max(first, rank), min(first, rank)
	}
	return othello.Square(first & 63), rest
}

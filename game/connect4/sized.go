package connect4

import (
	"fmt"
	"strings"
)

// Sized is a game on a board of one of the [Sizes]. Its methods are those of [Board].
type Sized interface {
	CanDrop(column int) bool
	Drop(column int)
	Outcome() Outcome
	Perft(depth int) uint64
}

// Columns carries a board's width as the length of a type. Go compiles a generic function
// apart for each, so that len is a constant there, as it is in a program for one size.
type Columns interface {
	[7]struct{} | [8]struct{} | [9]struct{} | [10]struct{}
}

// Rows does the same for its height.
type Rows interface {
	[6]struct{} | [7]struct{} | [9]struct{}
}

// Sizes lists those that a [Sized] board comes in. With a spare bit above each column, they
// take 49, 64, 72 and 100 bits.
func Sizes() []Size { return []Size{{7, 6}, {8, 7}, {9, 7}, {10, 9}} }

// Unsupported is the error for a size that is not among the [Sizes].
func Unsupported(size Size) error {
	var names []string
	for _, s := range Sizes() {
		names = append(names, s.Name())
	}
	return fmt.Errorf("there is no board of %s; there are: %s", size.Name(), strings.Join(names, ", "))
}

// OutcomeOn is [OutcomeAfter] on a board of any number of cells.
func OutcomeOn(cells, plies int, won bool) Outcome {
	switch {
	case won:
		return SecondWins - Outcome(plies&1)
	case plies == cells:
		return Draw
	}
	return Playing
}

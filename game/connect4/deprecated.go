package connect4

import "github.com/boardbench/boardbench/internal/connect4/table"

// Table stores positions under hashes that the caller supplies.
//
// Deprecated: it is plumbing. Use a [Tree].
type Table[Position comparable] = table.Table[Position, Outcome, Key]

// NewTable returns a table of 1 to 2^30 slots for at most capacity positions.
//
// Deprecated: it is plumbing. Use a [Tree].
func NewTable[Position comparable](strategy Strategy, slots, capacity int) *Table[Position] {
	return table.New[Position, Outcome, Key](strategy, slots, capacity)
}

// Entry is a position in a Table.
//
// Deprecated: it is plumbing. Use a [Tree].
type Entry[Position comparable] = table.Entry[Position, Outcome]

// Place is where a search of a Table ended.
//
// Deprecated: it is plumbing. Use a [Tree].
type Place = table.Place

// Budget says when a tree must stop growing.
//
// Deprecated: it is plumbing. Use a [Tree].
type Budget = table.Budget

// Memo is a transposition table.
//
// Deprecated: it is plumbing. Use a [Solver].
type Memo = table.Memo

// NewMemo returns a table of 8 << bits bytes.
//
// Deprecated: it is plumbing. Use a [Solver].
func NewMemo(bits int) Memo { return table.NewMemo(bits) }

// Known is what a Memo holds about a position.
//
// Deprecated: it is plumbing. Use a [Solver].
type Known = table.Known

// Recall unpacks an entry of a Memo.
//
// Deprecated: it is plumbing. Use a [Solver].
func Recall(entry, key uint64) Known { return table.Recall(entry, key) }

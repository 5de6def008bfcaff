package suite

import "github.com/boardbench/boardbench/internal/footprint"

// Bytes returns the size of a table, given a pointer to it or a slice of it. That includes
// all that its own pointers and slices lead to.
func Bytes(table any) int { return footprint.Of(table) }

// NoTables is the Tables of an implementation that looks nothing up.
func NoTables(string) map[string]int { return nil }

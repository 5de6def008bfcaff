//go:build amd64 && !race

// Package known has a loop whose instructions are known, for the tests.
package known

// IsExact says that Mark is the assembly.
const IsExact = true

// Mark writes 1 over each byte that is not 0. There must be at least one byte.
//
//go:noescape
func Mark(bytes []byte)

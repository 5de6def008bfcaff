package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sample = `package p

// board has three lines.
type board[T any] struct {
	// A comment is none.
	cells T
}

func (b *board[T]) size() int { return width }

func search(b *board[int]) int {

	return b.size() + // a line all the same
		table[0]
}

const (
	width  = 8
	unused = 9
)

var table [2]int

func init() {
	table[1] = entry()
}

func entry() int { return 1 }

func unreached() int { return unused + table[1] }
`

func TestLinesAreOfWhatCanBeReached(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module p\n\ngo 1.26\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "p.go"), []byte(sample), 0o600))
	all, err := load(dir, ".")
	require.NoError(t, err)
	lines := map[string]int{}
	for _, d := range all.reach(func(d *declaration) bool { return d.name == "search" }) {
		lines[d.name] = d.lines
	}
	assert.Equal(t, map[string]int{"search": 4, "board": 3, "size": 1, "width": 1, "table": 1, "init": 3, "entry": 1}, lines)
}

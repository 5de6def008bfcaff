// Package life holds what every implementation of Conway's Life and its
// relatives shares: rules, bitmaps, pattern files and the Grid interface.
package life

import "fmt"

// Grid is a rectangle of cells that follow a rule. It must come from
// a constructor, which panics if a side is negative, or past [MaxSide] or [MaxCells].
type Grid interface {
	// Load replaces the cells with those of a bitmap of the grid's size, and panics on any other.
	Load(cells *Bitmap)
	// Bitmap returns the cells.
	Bitmap() *Bitmap
	// Step advances some generations, on at most that many threads.
	Step(generations, threads int)
	// Snapshot returns a function that puts the cells back as they are now.
	Snapshot() (restore func())
	// Bytes is the memory that the cells and working space take.
	Bytes() int
}

// Bounds is the extent of a grid. The zero value is the unbounded plane.
type Bounds struct {
	Width, Height int
	Torus         bool // opposite edges join; otherwise all beyond them is dead
}

// The limits on a grid or a pattern.
const (
	MaxCells = 1 << 30
	MaxSide  = 1 << 22
)

func checkSize(width, height int64) error {
	if width > MaxSide || height > MaxSide || width*height > MaxCells {
		return fmt.Errorf("too large: %d by %d cells is past the limit of 2^30 cells, and 2^22 a side", width, height)
	}
	return nil
}

// String writes the bounds as Golly does, "T100,37" or "P100,37", or "" if there are none.
func (b Bounds) String() string {
	switch {
	case b.Width == 0:
		return ""
	case b.Torus:
		return fmt.Sprintf("T%d,%d", b.Width, b.Height)
	}
	return fmt.Sprintf("P%d,%d", b.Width, b.Height)
}

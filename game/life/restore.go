package life

import "runtime"

// Restore is copy for a grid's memory, and leaves it in the caches as a generation would.
// One large copy goes past them, and so would slow the next generation of the larger grid alone.
func Restore[T byte | uint64](cells, saved []T) {
	const piece = 2048
	for from := 0; from < len(saved); from += piece {
		copy(cells[from:], saved[from:min(from+piece, len(saved))])
	}
	// The saved cells have taken half the cache. Reading the grid takes that back.
	var sum T
	for _, cell := range cells {
		sum += cell
	}
	runtime.KeepAlive(sum)
}

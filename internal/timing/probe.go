package timing

import "time"

// Reading is what one probe finds out about the core.
type Reading struct {
	// Width is the instructions that the core took in a cycle. Alone it always manages
	// the same, to a fraction of a percent; any work on its other thread takes some away.
	Width float64
	// Cycle is the length of a cycle, in nanoseconds.
	Cycle float64
}

// Probe takes some 10 µs. It times a loop that wants the core's whole width against
// a chain of multiplications, which wants almost none and so shows the clock.
func Probe() Reading {
	const instructions, cycles = 86400, 14400
	// The timed work may have pushed the two loops out of the caches.
	runWide(4 * wideStep)
	runChain(chainStep)

	start := time.Since(origin)
	runWide(instructions)
	middle := time.Since(origin)
	runChain(cycles)
	end := time.Since(origin)

	cycle := float64(max(end-middle, 1)) / cycles
	return Reading{instructions * cycle / float64(max(middle-start, 1)), cycle}
}

// origin makes a reading of the clock one call: time.Since skips the time of day.
var origin = time.Now()

package timing

import "runtime"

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
	instructions, cycles := 86400, 14400
	if runtime.GOOS != "linux" { // the clock moves in steps of 40 to 100 ns
		instructions, cycles = 4*instructions, 4*cycles
	}
	// The timed work may have pushed the two loops out of the caches.
	runWide(4 * wideStep)
	runChain(chainStep)

	start := now()
	runWide(instructions)
	middle := now()
	runChain(cycles)
	end := now()

	cycle := float64(max(end-middle, 1)) / float64(cycles)
	return Reading{float64(instructions) * cycle / float64(max(middle-start, 1)), cycle}
}

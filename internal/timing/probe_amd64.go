//go:build !purego

package timing

import "github.com/klauspost/cpuid/v2"

// The instructions, and the cycles, of one turn of each loop.
const wideStep, chainStep = 120, 12

// The loops are in assembly so that they are the same, at the same alignment, in
// every layout and under any compiler flags.

func runWide(instructions int)
func runChain(cycles int)

// leastWidth is a little under that of the narrowest core of this make that has two
// threads. A steady neighbour leaves less, so even a core that is never quiet is known.
func leastWidth() float64 {
	const zen, zen3 = 0x17, 0x19
	switch {
	case cpuid.CPU.VendorID != cpuid.AMD || cpuid.CPU.Family < zen:
		return 3.6 // of 4
	case cpuid.CPU.Family < zen3:
		return 4.6 // of 5
	}
	return 5.6 // of 6
}

//go:build !amd64 || purego

package timing

import "runtime"

// The instructions, and the cycles, of one turn of each loop.
const wideStep, chainStep = 32, 12

// sink keeps the compiler from dropping the loops.
var sink uint

//go:noinline
func runWide(instructions int) {
	k, m := sink|1, sink+77
	a, b, c, d, e, f, g, h := k, k+1, k+2, k+3, k+4, k+5, k+6, k+7
	for ; instructions > 0; instructions -= wideStep {
		a, b, c, d, e, f, g, h = (a+k)^m, (b+k)^m, (c+k)^m, (d+k)^m, (e+k)^m, (f+k)^m, (g+k)^m, (h+k)^m
		a, b, c, d, e, f, g, h = (a+k)^m, (b+k)^m, (c+k)^m, (d+k)^m, (e+k)^m, (f+k)^m, (g+k)^m, (h+k)^m
	}
	sink = a ^ b ^ c ^ d ^ e ^ f ^ g ^ h
}

//go:noinline
func runChain(cycles int) {
	a := sink | 1
	for ; cycles > 0; cycles -= chainStep {
		a *= a
		a *= a
		a *= a
		a *= a
	}
	sink = a
}

// leastWidth is known only for x86, whose cores with two threads have four adders or more.
func leastWidth() float64 {
	if runtime.GOARCH == "amd64" {
		return 3.4
	}
	return 0
}

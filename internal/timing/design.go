package timing

import (
	"strings"

	"github.com/klauspost/cpuid/v2"
)

// design is what the probe must know of a make of x86 core.
type design struct {
	// least is a little under the core's width. A steady neighbour leaves less, so even a core that is
	// never quiet is known. It is 0 for a make that is not known, which may be of any width.
	least float64
	// wantsShortLoop is set where a turn of the long one takes 20, 21, 22 or 23 cycles on an
	// idle core, by chance, which would pass for a neighbour.
	wantsShortLoop bool
}

var thisCore = designOf(cpuid.CPU)

func designOf(cpu cpuid.CPUInfo) design {
	switch cpu.VendorID {
	case cpuid.Intel:
		return design{least: leastOfIntel(cpu), wantsShortLoop: cpu.Has(cpuid.SERIALIZE)} // from Golden Cove on
	case cpuid.AMD:
		return design{least: leastOfAMD(cpu)}
	}
	return design{}
}

// leastOfIntel knows a core by its instructions, since virtual machines change the model.
// They can only hide an instruction, and that lowers the floor.
func leastOfIntel(cpu cpuid.CPUInfo) float64 {
	isXeonPhi := cpu.Has(cpuid.AVX512ER)
	switch {
	case cpu.Family != 6 || !cpu.Has(cpuid.AVX) || isXeonPhi: // among them the Atoms, which take as few as 2
		return 0
	case cpu.Has(cpuid.AVX512FP16) && cpu.Has(cpuid.SERIALIZE):
		return 5.6 // Sapphire Rapids on: measured at 6
	case cpu.Has(cpuid.AVX512VBMI2):
		return 4.3 // Ice Lake on: documented as 5
	}
	return 3.6 // Sandy Bridge on, efficiency cores too: documented as 4 or more
}

// leastOfAMD goes by the models that Linux lists for each generation, in arch/x86/kernel/cpu/amd.c.
func leastOfAMD(cpu cpuid.CPUInfo) float64 {
	is := func(family, firstModel, lastModel int) bool {
		return cpu.Family == family && firstModel <= cpu.Model && cpu.Model <= lastModel
	}
	isZen4 := is(0x19, 0x10, 0x1f) || is(0x19, 0x60, 0xaf)
	// A later core may take fewer no-ops than Zen 4, and a virtual machine may show it as one.
	// QEMU's stand-ins have names such as "AMD EPYC-Genoa Processor". AVX-VNNI came with Zen 5.
	mayBeLater := strings.Contains(cpu.BrandName, "EPYC-") || cpu.Has(cpuid.AVXVNNI)
	switch {
	case isZen4 && !mayBeLater:
		return 11 // measured at 11.76
	case is(0x19, 0, 0xaf):
		return 5.6 // Zen 3: measured at 6
	case is(0x1a, 0, 0x2f) || is(0x1a, 0x40, 0x4f) || is(0x1a, 0x60, 0x7f):
		return 5.6 // Zen 5: measured at 7.5
	case is(0x17, 0, 0xaf):
		return 4.6 // Zen and Zen 2: documented as 5
	}
	return 0
}

// Package timing times one task, for both a run's worker and go test -bench. It does so in short
// parts, probes the core around each, and keeps the states apart. docs/method.md gives the reasons.
//
// # The probe
//
// It times a loop of no-ops against a chain of multiplications, which gives the core's width: the
// instructions that it takes in a cycle. Off x86-64, and under purego, the loop is one of additions.
// The quiet level is the highest that 16 readings in a row agree on. A reading is calm within 1.5% of that.
//
// A part is quiet if the two probes on each side of it are calm, and shared if at most one is. A sample sums
// each part's median quiet time, or a trimmed mean of its shared times. Up to a tenth of a shared sample's
// parts may be ones in which the neighbour started or stopped.
//
// # On a machine that
//
// Is never quiet: a level under the floor that design.go has for its make is not believed, so all is
// shared. Where there is no floor, a perfectly steady neighbour could pass for none. A virtual machine
// that shows a later core as Zen 4, with neither of the signs that design.go knows, could make an idle
// core read as shared.
//
// Has a coarse timer: the probe is lengthened to suit, 4 times for Apple's 41.7 ns and 8 times for the 100 ns
// of Windows and WSL2. Where the steps still blur the readings, the 1.5% grows to about 2% at most. With
// steps of 2 µs or more, all is shared.
//
// Shows a higher level later: what was called quiet is dropped. A run's rounds start again, if a fresh
// process shows that level too, some seconds later. go test has one process, and believes it at once:
// after a false one, the rest of its samples count as shared.
//
// Changes its clock: the probe counts cycles, and is not fooled. A part in which the clock moved by 5% is left out.
//
// Has cores of several kinds: on Linux the thread stays on the fastest kind that it may use, so taskset
// chooses another. Elsewhere, and in a virtual machine, the kind that reads widest is quiet and the others
// count as shared. There, kinds of equal width are not told apart.
//
// Is busy with other processes: a part whose wall time passes its thread's CPU time by 10% is left out. If
// every part of some work is so, a run compares it by CPU time.
//
// Coarse timers, kinds of core, and the floors of AMD's Zen 4 and Intel's Ice Lake are tested in simulation alone.
package timing

// Package core names the conditions that a processor core can be timed in.
package core

// State is whether a neighbour was using the core's other hardware thread. That slows
// some code more than other, so samples of different states never go into one figure.
type State string

// The states.
const (
	Quiet   State = "quiet"
	Shared  State = "shared"
	Unknown State = "unknown"
)

// States lists them, the one to cite first.
var States = []State{Quiet, Shared, Unknown}

// Mark returns what follows a figure that was timed in the state.
func (s State) Mark() string {
	if s == Shared {
		return " (shared)"
	}
	return ""
}

// Key is the configuration key that gives the state in a run's results.
const Key = "core"

// Metric gives the state in the output of go test, which has no way to set a key: 1
// for quiet and 0 for shared.
const Metric = "quiet"

// Untimed is the metric of a line of go test's that has no time, since that would have been wrong.
const Untimed = "untimed"

// WasDescheduled reports whether work plainly waited for a core.
func WasDescheduled(wall, cpu float64) bool { return wall/cpu >= 1.1 }

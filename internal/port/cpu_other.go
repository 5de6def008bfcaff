//go:build !linux

package port

import "time"

// shareCPU does nothing: these systems choose the program's CPU themselves.
func (*Program) shareCPU() (undo func()) { return func() {} }

// cpuTime is unknown.
func (*Program) cpuTime() time.Duration { return 0 }

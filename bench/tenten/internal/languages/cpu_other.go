//go:build !linux

package languages

// ShareCPU does nothing: these systems choose the program's CPU themselves.
func (*Program) ShareCPU() (undo func()) { return func() {} }

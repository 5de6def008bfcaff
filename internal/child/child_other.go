//go:build !linux

package child

import "os/exec"

// dieWithParent has no help from these systems. Workers end when their input
// closes, and every other child ends by itself within seconds.
func dieWithParent(*exec.Cmd) {}

package languages

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// ShareCPU keeps the program and the calling thread on the caller's CPU until undone,
// so that what the caller finds out about its core holds for the program too.
func (p *Program) ShareCPU() (undo func()) {
	runtime.LockOSThread()
	var allowed, one unix.CPUSet
	var cpu uint32
	if _, _, failure := unix.RawSyscall(unix.SYS_GETCPU, uintptr(unsafe.Pointer(&cpu)), 0, 0); failure != 0 || unix.SchedGetaffinity(0, &allowed) != nil {
		return runtime.UnlockOSThread
	}
	one.Set(int(cpu))
	// Where the system refuses, the two run wherever they may, as on other systems.
	_, _ = unix.SchedSetaffinity(0, &one), unix.SchedSetaffinity(p.cmd.Process.Pid, &one)
	return func() {
		_ = unix.SchedSetaffinity(0, &allowed)
		runtime.UnlockOSThread()
	}
}

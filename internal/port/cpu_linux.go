package port

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// shareCPU keeps the calling thread on its CPU until undone, and moves all the program's threads there,
// so that what the caller finds out about its core holds for the program too.
func (p *Program) shareCPU() (undo func()) {
	runtime.LockOSThread()
	var allowed, one unix.CPUSet
	var cpu uint32
	_, _, failure := unix.RawSyscall(unix.SYS_GETCPU, uintptr(unsafe.Pointer(&cpu)), 0, 0)
	if failure != 0 || unix.SchedGetaffinity(0, &allowed) != nil {
		return runtime.UnlockOSThread
	}
	one.Set(int(cpu))
	// Where the system refuses, they run wherever they may, as on other systems.
	_ = unix.SchedSetaffinity(0, &one)
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.cmd.Process.Pid))
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			_ = unix.SchedSetaffinity(id, &one)
		}
	}
	return func() {
		_ = unix.SchedSetaffinity(0, &allowed)
		runtime.UnlockOSThread()
	}
}

// cpuTime is that of all the program's threads, or 0 if it has ended.
func (p *Program) cpuTime() time.Duration {
	const scheduled = 2
	clock := int32(^p.cmd.Process.Pid<<3 | scheduled) // as clock_getcpuclockid makes it
	var used unix.Timespec
	_ = unix.ClockGettime(clock, &used)
	return time.Duration(used.Nano())
}

package cachegrind

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"syscall"
)

// runInFork leaves two reports: that of the process which it names, after work, and one from just before.
func runInFork(work func()) (pid int, err error) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // which also waits for a collection to end
	runtime.Gosched()
	forked, errno := fork()
	if errno != 0 {
		return 0, fmt.Errorf("cannot fork: %w", errno)
	}
	if forked == 0 {
		reportAround(work)
	}
	var status syscall.WaitStatus
	for err = syscall.EINTR; errors.Is(err, syscall.EINTR); {
		_, err = syscall.Wait4(int(forked), &status, 0, nil) // os.Process would use a call that Valgrind 3.19 lacks
	}
	if err == nil && status.ExitStatus() != 0 {
		err = fmt.Errorf("the counted process failed, with the wait status %#x", status)
	}
	return int(forked), err
}

// reportAround never returns. It is a call of its own so that the goroutine yields here, and
// not in work, if the scheduler had asked it to.
//
//go:noinline
func reportAround(work func()) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_PDEATHSIG, uintptr(syscall.SIGKILL), 0)
	before, errno := fork()
	if errno != 0 || before == 0 {
		exit(uintptr(errno))
	}
	_, _, _ = syscall.RawSyscall6(syscall.SYS_WAIT4, before, 0, 0, 0, 0, 0) // Count notices a missing report
	work()
	exit(0)
}

func fork() (uintptr, syscall.Errno) {
	pid, _, errno := syscall.RawSyscall6(syscall.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0, 0, 0, 0)
	return pid, errno
}

func exit(status uintptr) { _, _, _ = syscall.RawSyscall(syscall.SYS_EXIT_GROUP, status, 0, 0) }

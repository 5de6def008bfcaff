//go:build linux || darwin || freebsd

package timing

import (
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime returns the processor time that the thread has used, or 0 if unknown. The
// process's would include the runtime's other threads.
func cpuTime() time.Duration {
	var now unix.Timespec
	if unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) != nil {
		return 0
	}
	return time.Duration(now.Nano())
}

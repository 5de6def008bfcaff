package timing

import (
	"math/bits"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel         = windows.NewLazySystemDLL("kernel32.dll")
	counter        = kernel.NewProc("QueryPerformanceCounter")
	ticksPerSecond = query(kernel.NewProc("QueryPerformanceFrequency"))
)

// query avoids proc.Call, which would allocate.
func query(proc *windows.LazyProc) (value uint64) {
	_, _, _ = syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&value))) // neither call can fail since Windows XP
	return value
}

// now reads the performance counter, since package time moves in steps longer than a slice.
func now() time.Duration {
	high, low := bits.Mul64(query(counter), uint64(time.Second))
	nanoseconds, _ := bits.Div64(high, low, ticksPerSecond)
	return time.Duration(nanoseconds)
}

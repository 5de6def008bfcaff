//go:build !(linux || darwin || freebsd)

package timing

import "time"

// cpuTime returns 0: Windows counts processor time in ticks as long as a sample.
func cpuTime() time.Duration { return 0 }

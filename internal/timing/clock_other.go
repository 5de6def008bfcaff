//go:build !windows

package timing

import "time"

// origin makes a reading of the clock one call: time.Since skips the time of day.
var origin = time.Now()

func now() time.Duration { return time.Since(origin) }

package life

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Together runs work once for each of some parts, at the same time. A call of
// wait returns when every part has made it.
func Together(parts int, work func(part int, wait func())) {
	// A generation can take less time than waking a thread does, so wait spins.
	var arrivals atomic.Int64
	var workers sync.WaitGroup
	for part := range parts {
		workers.Go(func() {
			var goal int64
			work(part, func() {
				goal += int64(parts)
				arrivals.Add(1)
				for spins := 1; arrivals.Load() < goal; spins++ {
					if spins%1024 == 0 {
						runtime.Gosched()
					}
				}
			})
		})
	}
	workers.Wait()
}

// Parts returns how many ways to split some units of work among threads. More
// parts than cores would only wait for each other.
func Parts(threads, units int) int { return max(1, min(threads, units, runtime.GOMAXPROCS(0))) }

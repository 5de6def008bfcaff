package measure

import (
	"context"
	"sync"
	"time"
)

const tick = 50 * time.Millisecond

// awakeClock counts the time for which this process has not been suspended, so that
// Ctrl-Z neither uses up a run's time nor makes its worker seem hung.
type awakeClock struct {
	mutex sync.Mutex
	last  time.Time
	awake time.Duration
}

func newAwakeClock(ctx context.Context) *awakeClock {
	c := &awakeClock{last: time.Now()}
	go func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				c.now()
			case <-ctx.Done():
				return
			}
		}
	}()
	return c
}

func (c *awakeClock) now() time.Duration {
	const longestGap = 20 * tick
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := time.Now()
	if gap := now.Sub(c.last); gap <= longestGap {
		c.awake += gap
	}
	c.last = now
	return c.awake
}

// Package progress shows how far long work has come: a bar on a terminal, and
// an occasional line in a log. Work that ends quickly shows nothing.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	quietFor = time.Second
	// A log gets few lines, since each wait is as long as all those before it, within these bounds.
	shortestWait, longestWait = 10 * time.Second, 5 * time.Minute
)

// Meter tracks one piece of work. It is safe for concurrent use.
type Meter struct {
	mutex           sync.Mutex
	out             io.Writer
	label           string
	done, total     int64
	start, nextLine time.Time
	bar             *progressbar.ProgressBar
}

// New starts a meter for total steps of about equal length.
func New(out io.Writer, label string, total int64) *Meter {
	now := time.Now()
	m := &Meter{out: out, label: label, total: max(total, 1), start: now, nextLine: now.Add(shortestWait)}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.nextLine = now.Add(quietFor)
		m.bar = progressbar.NewOptions64(m.total,
			progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	return m
}

// Add records finished steps.
func (m *Meter) Add(steps int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done = min(m.done+steps, m.total)
	now := time.Now()
	if m.done == 0 || m.done == m.total || now.Before(m.nextLine) {
		return
	}
	fraction := float64(m.done) / float64(m.total)
	left := time.Duration(float64(now.Sub(m.start)) * (1 - fraction) / fraction).Round(time.Second)
	if m.bar == nil {
		fmt.Fprintf(m.out, "%s: %.0f%%, about %v left\n", m.label, 100*fraction, left)
		m.nextLine = now.Add(min(now.Sub(m.start), longestWait))
		return
	}
	m.bar.Describe(fmt.Sprintf("%s, %v left", m.label, left))
	_ = m.bar.Set64(m.done) // a bar that cannot be drawn is no reason to stop work
}

// Whole is the total for a meter that is fed by AddShare.
const Whole = 1 << 40

// AddShare records that a part of the work, of 1 in all, is finished.
func (m *Meter) AddShare(share float64) { m.Add(int64(share * float64(m.total))) }

// Reach records that a share of the work, of 1 in all, is finished by now.
func (m *Meter) Reach(share float64) { m.Add(max(0, int64(share*float64(m.total))-m.done)) }

// Close removes the bar.
func (m *Meter) Close() {
	if m.bar != nil && time.Since(m.start) > quietFor {
		_ = m.bar.Finish()
	}
}

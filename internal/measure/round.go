package measure

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/boardbench/boardbench/internal/results"
)

// ErrMismatch marks an implementation whose answer is not the array's.
var ErrMismatch = errors.New("checksum mismatch")

// maxAttempts bounds the tries at one group in one round.
const maxAttempts = 3

type sampler func(ctx context.Context, iterations int) (sample, error)

// probe is one line of the results in each round.
type probe struct {
	name       string
	take       sampler
	sameAs     *probe // whose checksum it must repeat; nil for a baseline
	iterations int
	checksum   uint64
}

// group is the probes that are measured back to back.
type group []*probe

// calibrate checks each probe's answer and picks its iteration count.
func (g group) calibrate(ctx context.Context, target time.Duration) error {
	for _, p := range g {
		s, err := p.take(ctx, 1)
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		if p.checksum = s.Checksum; p.sameAs != nil {
			p.checksum = p.sameAs.checksum
		}
		if err := p.verify(s); err != nil {
			return err
		}
		once := s.Wall
		if cpu := time.Duration(s.Metrics[cpuUnit]); cpu > 0 {
			once = min(once, cpu)
		}
		p.iterations = int(max(1, (target+once/2)/max(once, 10*time.Microsecond)))
	}
	return nil
}

func (p *probe) verify(s sample) error {
	if s.Checksum != p.checksum {
		return fmt.Errorf("%w: %s gave %016x where %016x is right, so no time is reported", ErrMismatch, p.name, s.Checksum, p.checksum)
	}
	return nil
}

// round measures groups and counts the disturbances.
type round struct {
	random      *rand.Rand
	retries     time.Duration // time left for measuring again
	remeasured  int
	descheduled int
}

// newRound allows about as long for retries as a third of the groups take, so
// that a machine that is always busy delays a run only so far.
func newRound(seed uint64, number int) *round {
	return &round{random: rand.New(rand.NewPCG(seed, uint64(number))), retries: 300 * time.Millisecond}
}

// measure returns a sample for each probe. If one was descheduled it measures the
// whole group again, to keep its samples close in time, and keeps the calmest try.
func (r *round) measure(ctx context.Context, g group) ([]sample, error) {
	var kept []sample
	for attempt := 1; ; attempt++ {
		start := time.Now()
		samples, err := r.attempt(ctx, g)
		if err != nil {
			return nil, err
		}
		if attempt == 1 {
			r.retries += time.Since(start) / 3
		} else {
			r.retries -= time.Since(start)
		}
		if kept == nil || disturbance(samples) < disturbance(kept) {
			kept = samples
		}
		if disturbance(kept) < results.DescheduledAt {
			return kept, nil
		}
		if attempt == maxAttempts || r.retries < time.Since(start) {
			r.descheduled++
			return kept, nil
		}
		r.remeasured++
	}
}

func (r *round) attempt(ctx context.Context, g group) ([]sample, error) {
	samples := make([]sample, len(g))
	for _, i := range r.random.Perm(len(g)) {
		s, err := g[i].take(ctx, g[i].iterations)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", g[i].name, err)
		}
		if err := g[i].verify(s); err != nil {
			return nil, err
		}
		samples[i] = s
	}
	return samples, nil
}

// disturbance is the largest ratio of wall time to processor time.
func disturbance(samples []sample) (worst float64) {
	for _, s := range samples {
		if cpu := s.Metrics[cpuUnit]; cpu > 0 {
			worst = max(worst, s.nanoseconds()/cpu)
		}
	}
	return worst
}

// comparableSeconds returns the wall times, or the processor times if either sample waited for a core.
func comparableSeconds(a, b sample) (float64, float64) {
	if cpuA, cpuB := a.Metrics[cpuUnit], b.Metrics[cpuUnit]; min(cpuA, cpuB) > 0 && disturbance([]sample{a, b}) >= results.DescheduledAt {
		return cpuA / 1e9, cpuB / 1e9
	}
	return a.nanoseconds() / 1e9, b.nanoseconds() / 1e9
}

func (s sample) nanoseconds() float64 { return float64(s.Wall) / float64(s.Iterations) }

// appendLine writes a sample as `go test -bench` would.
func (s sample) appendLine(text []byte, name string) []byte {
	if procs := runtime.GOMAXPROCS(0); procs > 1 {
		name += "-" + strconv.Itoa(procs)
	}
	text = fmt.Appendf(text, "%s\t%d\t%.1f ns/op", name, s.Iterations, s.nanoseconds())
	for _, unit := range slices.Sorted(maps.Keys(s.Metrics)) {
		value, decimals := s.Metrics[unit], 4
		if value >= 1000 || value == float64(int(value)) {
			decimals = 0
		}
		text = fmt.Appendf(text, "\t%.*f %s", decimals, value, unit)
	}
	return append(text, '\n')
}

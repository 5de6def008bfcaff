package gotest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const timeUnit = "ns/op"

const (
	// A sample should be shorter than a neighbour's spells of work.
	shortSample = 2 * time.Millisecond
	// longestSample bounds one that must be long for the collector's sake.
	longestSample = time.Second
	// Below this many bytes a nanosecond, collecting them takes a few percent of the time at most.
	littleGarbage = 0.05
	// smallestCycle is what a process allocates between two collections, at least.
	smallestCycle = 4 << 20
	// A sample starts just after a collection, and so misses up to one. That costs some 0.25 ns for each
	// byte of its cycle. Thirty times as long keeps the error near 3%.
	nanosecondsForAByteOfCycle = 30 * 0.25
)

// Pace is what a benchmark takes, as far as its turns depend on it.
type Pace struct {
	Iteration float64       // in nanoseconds, with what it leaves untimed
	SetUp     time.Duration // what a process takes besides its iterations
	Garbage   float64       // bytes an iteration
	HeapGoal  int64
}

// Pace runs a benchmark with more and more iterations, until they take long enough to tell.
func (b Binary) Pace(ctx context.Context, name string) (p Pace, err error) {
	for iterations := 1; ; {
		start := b.Now()
		said, err := b.sample(ctx, tracingCollector(), name, iterations, 1)
		if err != nil {
			return p, err
		}
		isEnough := p.learn(said, iterations, b.Now()-start)
		if isEnough || iterations >= mostIterations {
			return p, nil
		}
		iterations = p.after(iterations)
	}
}

// learn takes in one process's sample, and reports whether that was long enough.
func (p *Pace) learn(said Output, iterations int, took time.Duration) (isEnough bool) {
	metrics := said.Results[0].Metrics
	// A benchmark can replace its time with a figure of its own, or with none.
	all := min(time.Duration(metrics[timeUnit]*float64(iterations)), took)
	if iterations == 1 {
		p.SetUp = took - all
	}
	// A b.N loop is set up twice. Far more than that is the part of its iterations that it leaves untimed.
	if took > 3*p.SetUp {
		all = max(all, took-2*p.SetUp)
	}
	p.Iteration = max(float64(all)/float64(iterations), 0.1)
	p.Garbage, p.HeapGoal = metrics["B/op"], said.HeapGoal
	// A first iteration may be slow for being the first.
	return all >= shortSample && iterations > 1 || all >= longestSample/4
}

// after returns the iterations to try next. They grow with care, since their untimed part may not have shown yet.
func (p Pace) after(iterations int) int {
	growth := 30
	if iterations == 1 {
		growth = 8
	} else if p.SetUp > longestSample/10 { // then each try is dear
		growth = 1000
	}
	return int(min(max(float64(2*shortSample)/p.Iteration, 2*float64(iterations)), float64(growth)*float64(iterations), mostIterations))
}

const mostIterations = 1_000_000_000

// sample is how long one should be timed for.
func (p Pace) sample() time.Duration {
	// Where starting takes long there are few turns, so each must say more.
	length := max(shortSample, min(p.SetUp/10, longestSample/4))
	if p.Garbage/p.Iteration > littleGarbage {
		cycle := max(smallestCycle, p.HeapGoal/2)
		length = max(length, time.Duration(nanosecondsForAByteOfCycle*float64(cycle)))
	}
	return min(length, longestSample)
}

// Turn is the samples that one process takes of a benchmark.
type Turn struct {
	Iterations, Count int
	Length            time.Duration // about
}

// TurnFor returns one turn that suits each build of a benchmark, since they must do equal iterations.
func TurnFor(paces ...Pace) Turn {
	var iterations, slowest float64
	var setUp time.Duration
	for _, p := range paces {
		iterations = max(iterations, float64(p.sample())/p.Iteration)
		slowest, setUp = max(slowest, p.Iteration), max(setUp, p.SetUp)
	}
	iterations = max(1, min(iterations, float64(longestSample)/slowest, mostIterations))
	turn := Turn{Iterations: int(iterations), Count: 1}
	sample := time.Duration(float64(turn.Iterations) * slowest)
	if sample < 5*shortSample {
		turn.Count = 3
	}
	turn.Length = setUp + time.Duration(turn.Count)*sample
	return turn
}

// Take returns the fastest sample of a turn. Noise only ever adds time, and so does a cold start.
func (b Binary) Take(ctx context.Context, name string, turn Turn) (Result, error) {
	said, err := b.sample(ctx, nil, name, turn.Iterations, turn.Count)
	if err != nil {
		return Result{}, err
	}
	fastest := slices.MinFunc(said.Results, byTime)
	fastest.Iterations = turn.Iterations
	return fastest, nil
}

// Typical sums up some turns. Times and rates get their geometric mean: unlike a median, it lets a
// busy spell cancel between two sides that took turns. Counts get their median, and so stay whole.
func Typical(turns []Result) map[string]float64 {
	values, typical := map[string][]float64{}, map[string]float64{}
	for _, turn := range turns {
		for unit, value := range turn.Metrics {
			values[unit] = append(values[unit], value)
		}
	}
	for unit, each := range values {
		slices.Sort(each)
		typical[unit] = each[(len(each)-1)/2]
		if u := results.UnitOf(unit); (u.IsTime() || u.IsRate()) && each[0] > 0 {
			typical[unit] = stats.GeometricMean(each)
		}
	}
	return typical
}

func byTime(a, b Result) int { return cmp.Compare(a.Metrics[timeUnit], b.Metrics[timeUnit]) }

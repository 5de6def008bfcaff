package bench

import (
	"math/rand/v2"
	"sync"
)

// corpusSize is the number of inputs in a pass. A branch predictor learns a
// cycle of 1,000 boards, which flatters code that branches; it does not learn this.
const corpusSize = 16384

// largeCorpusSize is for work with only a branch or two to an input, of which a
// predictor can learn a good part of corpusSize.
const largeCorpusSize = 4 * corpusSize

// corpus is a list of inputs, built on first use and then shared.
type corpus[T any] func() []T

func newCorpus[T any](build func(random *rand.Rand) []T) corpus[T] {
	return sync.OnceValue(func() []T {
		random := rand.New(rand.NewPCG(1, 2))
		inputs := build(random)
		// Neighbours from one game are alike, which a predictor would exploit.
		random.Shuffle(len(inputs), func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
		return inputs
	})
}

// convert returns the same inputs in one implementation's own form.
func convert[From, To any](from corpus[From], fill func(to *To, from From)) corpus[To] {
	return sync.OnceValue(func() []To {
		inputs := make([]To, len(from()))
		for i, input := range from() {
			fill(&inputs[i], input)
		}
		return inputs
	})
}

// pass is a variant that works through a corpus and stores an answer for each
// input. digest turns an answer into a number that all variants must agree on.
func pass[In, Out any](impl string, inputs corpus[In], digest func(*Out) uint64, loop func([]In, []Out)) Variant {
	return Variant{Impl: impl, prepare: func() task {
		in := inputs()
		out := make([]Out, len(in))
		return task{
			run:   func() { loop(in, out) },
			items: func() int64 { return int64(len(in)) },
			checksum: func() (sum uint64) {
				for i := range out {
					sum = mix(sum, digest(&out[i]))
				}
				return sum
			},
		}
	}}
}

// each is the loop of a pass. It inlines together with its answer function,
// which must therefore be named at the call.
func each[In, Out any](in []In, out []Out, answer func(*In) Out) {
	out = out[:len(in)]
	for i := range in {
		out[i] = answer(&in[i])
	}
}

// listing is a variant that appends a list for each input to one buffer, in
// any order. loop records where each list ends.
func listing[In any, Item integer](impl string, inputs corpus[In], loop func(in []In, lists []Item, ends []int) []Item) Variant {
	return Variant{Impl: impl, prepare: func() task {
		in := inputs()
		lists, ends := make([]Item, 0, 64*len(in)), make([]int, len(in))
		return task{
			run:   func() { lists = loop(in, lists[:0], ends) },
			items: func() int64 { return int64(len(in)) },
			checksum: func() (sum uint64) {
				start := 0
				for _, end := range ends {
					var set uint64
					for _, item := range lists[start:end] {
						set += mix(0, uint64(item))
					}
					sum, start = mix(sum, set), end
				}
				return sum
			},
		}
	}}
}

// eachList is the loop of a listing. It inlines like each.
func eachList[In, Item any](in []In, lists []Item, ends []int, list func(*In, []Item) []Item) []Item {
	for i := range in {
		lists = list(&in[i], lists)
		ends[i] = len(lists)
	}
	return lists
}

// eachInto is each for answers too large to return cheaply.
func eachInto[In, Out any](in []In, out []Out, answer func(*In, *Out)) {
	out = out[:len(in)]
	for i := range in {
		answer(&in[i], &out[i])
	}
}

// counting is a variant whose one call does a whole search and returns its node count.
func counting(impl string, prepare func() (count func() uint64)) Variant {
	return Variant{Impl: impl, prepare: func() task {
		count, nodes := prepare(), uint64(0)
		return task{
			run:      func() { nodes = count() },
			items:    func() int64 { return int64(nodes) },
			checksum: func() uint64 { return nodes },
		}
	}}
}

// with adds a constant metric to a variant.
func (v Variant) with(value float64, unit string) Variant {
	prepare := v.prepare
	v.prepare = func() task {
		t := prepare()
		t.metrics = func() map[string]float64 { return map[string]float64{unit: value} }
		return t
	}
	return v
}

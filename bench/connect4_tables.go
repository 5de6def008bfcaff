package bench

import (
	"fmt"
	"math/big"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/connect4"
)

var (
	hashNames     = []string{connect4.ArticleHash: "article", connect4.BetterSecond: "better-second", connect4.MixerHash: "mixer"}
	strategyNames = []string{"linear", "quadratic", "double", "chaining", "map"}
)

// connect4Pair leaves out array-tuned, whose tables are the plain array's.
func connect4Pair() []compare.Impl[compare.Connect4Kit] {
	return slices.DeleteFunc(compare.Connect4(), func(impl compare.Impl[compare.Connect4Kit]) bool { return impl.Name == "array-tuned" })
}

// tableKinds lists each hash with each strategy that it makes a difference to.
func tableKinds() (kinds []connect4.TreeOptions) {
	for hash := range connect4.MixerHash + 1 {
		for strategy := range connect4.GoMap {
			if hash != connect4.BetterSecond || strategy == connect4.Double {
				kinds = append(kinds, connect4.TreeOptions{Hash: hash, Strategy: strategy})
			}
		}
	}
	return kinds
}

func tableName(options connect4.TreeOptions) string {
	return fmt.Sprintf("hash=%s/probe=%s", hashNames[options.Hash], strategyNames[options.Strategy])
}

// loaded sizes a table to the next prime that is 3 modulo 4, which every probe
// sequence covers. Any other size would handicap some strategies.
func loaded(options connect4.TreeOptions, positions, percent int) connect4.TreeOptions {
	options.Slots, options.Capacity = positions*100/percent, positions
	for options.Slots%4 != 3 || !big.NewInt(int64(options.Slots)).ProbablyPrime(0) {
		options.Slots++
	}
	return options
}

func connect4Tables() (workloads []Workload) {
	const small, large = 16384, 131072
	for _, percent := range []int{10, 50, 90} {
		for _, kind := range tableKinds() {
			workloads = append(workloads, connect4Store("store", fmt.Sprintf("load=%d/%s", percent, tableName(kind)), kind, small, percent))
		}
	}
	workloads = append(workloads, connect4Store("store", "probe=map", connect4.TreeOptions{Strategy: connect4.GoMap}, small, 100))
	// The article's hash shows its clustering only in a larger table. These few
	// take longer than other iterations, but the claims cannot be judged without them.
	for _, kind := range tableKinds() {
		if kind.Strategy <= connect4.Quadratic || kind.Strategy == connect4.Double && kind.Hash == connect4.ArticleHash {
			workloads = append(workloads, connect4Store("store-large", "load=90/"+tableName(kind), kind, large, 90))
		}
	}
	return append(workloads, connect4Lookup(connect4.Linear), connect4Lookup(connect4.Double))
}

func bytesAllocatedBy(f func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func connect4Store(op, params string, kind connect4.TreeOptions, positions, percent int) Workload {
	w := Workload{
		Op: op, Params: params, Unit: "positions",
		About: fmt.Sprintf("Enumerates the first %d positions of the game tree into a hash table, mirror images merged, ending at the given load.", positions),
	}
	for _, impl := range connect4Pair() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			var tree connect4.Tree
			options := loaded(kind, positions, percent)
			bytes := bytesAllocatedBy(func() { tree = impl.New.Tree(options) })
			return task{
				reset: tree.Reset,
				run:   func() { tree.Grow(options.Capacity, nil) },
				items: func() int64 { return int64(options.Capacity) },
				checksum: func() uint64 {
					_, probes := tree.Stats()
					return mix(tree.Digest(), uint64(probes.All))
				},
				metrics: func() map[string]float64 {
					stored, probes := tree.Stats()
					metrics := map[string]float64{"B/position": bytes / float64(stored)}
					if options.Strategy != connect4.GoMap {
						metrics["probes/insert"], metrics["longest-probe"] = float64(probes.Inserts)/float64(stored), float64(probes.Longest)
					}
					return metrics
				},
			}
		}})
	}
	return w
}

func connect4Lookup(strategy connect4.Strategy) Workload {
	const positions = 150_000
	w := Workload{
		Op: "lookup", Params: "probe=" + strategyNames[strategy], Unit: "lookups",
		About: "Looks up positions from random play, nearly all absent, in a table of 150,000 at 90% load under the mixer: too large for the nearer caches.",
	}
	for _, impl := range connect4Pair() {
		w.Variants = append(w.Variants, Variant{Impl: impl.Name, prepare: func() task {
			tree := impl.New.Tree(loaded(connect4.TreeOptions{Hash: connect4.MixerHash, Strategy: strategy}, positions, 90))
			tree.Grow(positions, nil)
			boards, found := make([]connect4.Board, corpusSize), make([]bool, corpusSize)
			for i, columns := range connect4Games()[:corpusSize] {
				boards[i] = impl.New.Board()
				replayConnect4(boards[i], columns)
			}
			var before connect4.Probes
			return task{
				run: func() {
					_, before = tree.Stats()
					for i, board := range boards {
						found[i] = tree.Contains(board)
					}
				},
				items:    func() int64 { return corpusSize },
				checksum: func() uint64 { return flags(found) },
				metrics: func() map[string]float64 {
					_, after := tree.Stats()
					return map[string]float64{"probes/lookup": float64(after.All-before.All) / corpusSize}
				},
			}
		}})
	}
	return w
}

// connect4Evidence counts probes in tables larger than a timed iteration allows.
// A thorough pass also repeats the article's chart.
func connect4Evidence(thorough bool) Evidence {
	positions := 200_000
	if thorough {
		positions = 1_000_000
	}
	evidence := Evidence{Facts: map[string]float64{"connect4/positions": float64(positions)}, Curves: map[string][][2]float64{}}
	newTree := bitboard.NewTree
	for _, kind := range tableKinds() {
		for _, percent := range []int{10, 50, 90} {
			tree := newTree(loaded(kind, positions, percent))
			tree.Grow(positions, nil)
			stored, probes := tree.Stats()
			evidence.Facts[fmt.Sprintf("connect4/probes/load=%d/%s", percent, tableName(kind))] = float64(probes.Inserts) / float64(stored)
		}
		if thorough {
			evidence.Curves["connect4/"+tableName(kind)] = growthCurve(newTree, kind)
			debug.FreeOSMemory()
		}
	}
	return evidence
}

// growthCurve returns seconds and positions stored, in the article's 20,000,000 slots.
func growthCurve(newTree func(connect4.TreeOptions) connect4.Tree, kind connect4.TreeOptions) (curve [][2]float64) {
	const positions, timeCap, pointEvery = 18_000_000, 12 * time.Second, 256 * 1024
	kind.Slots, kind.Capacity = 20_000_000, positions
	tree := newTree(kind)
	tree.Reset() // takes the page faults before the clock starts
	start := time.Now()
	note := func(stored int) {
		curve = append(curve, [2]float64{time.Since(start).Round(time.Millisecond).Seconds(), float64(stored)})
	}
	note(0)
	tree.Grow(positions, func(stored int) bool {
		if stored%pointEvery == 0 {
			note(stored)
		}
		return time.Since(start) < timeCap
	})
	stored, _ := tree.Stats()
	note(stored)
	return curve
}

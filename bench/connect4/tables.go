package connect4

import (
	"fmt"
	"math/big"
	"runtime"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

var (
	hashNames     = []string{connect4.ArticleHash: "article", connect4.BetterSecond: "better-second", connect4.MixerHash: "mixer"}
	strategyNames = []string{"linear", "quadratic", "double", "chaining", "map"}

	hashesInWords     = []string{connect4.ArticleHash: "Thoma's hash", connect4.BetterSecond: "a better second hash", connect4.MixerHash: "a good hash"}
	strategiesInWords = []string{"linear probing", "quadratic probing", "double hashing", "chaining"}
)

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

func tableWorkloads() (workloads []workload) {
	const small, large = 16384, 131072
	for _, percent := range []int{10, 50, 90} {
		for _, kind := range tableKinds() {
			workloads = append(workloads, storing("store", fmt.Sprintf("load=%d/%s", percent, tableName(kind)), kind, small, percent))
		}
	}
	workloads = append(workloads, storing("store", "probe=map", connect4.TreeOptions{Strategy: connect4.GoMap}, small, 100))
	// Thoma's hash shows its clustering only in a larger table. These few
	// take longer than other iterations, but the claims cannot be judged without them.
	for _, kind := range tableKinds() {
		if kind.Strategy <= connect4.Quadratic || kind.Strategy == connect4.Double && kind.Hash == connect4.ArticleHash {
			workloads = append(workloads, storing("store-large", "load=90/"+tableName(kind), kind, large, 90))
		}
	}
	// Thoma's fullest table is 74% full. At that load, large would need 3^11 - 20 slots,
	// where a hash in base 3 takes 50 times the quadratic probes that it does at nearby sizes.
	for _, strategy := range []connect4.Strategy{connect4.Quadratic, connect4.Double} {
		kind := connect4.TreeOptions{Hash: connect4.ArticleHash, Strategy: strategy}
		workloads = append(workloads, storing("store-large", "load=74/"+tableName(kind), kind, 120_000, 74))
	}
	return append(workloads, lookingUp(connect4.Linear), lookingUp(connect4.Double))
}

func bytesAllocatedBy(f func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func storing(op, params string, kind connect4.TreeOptions, positions, percent int) workload {
	activity := "storing Connect Four positions in a Go map"
	if kind.Strategy != connect4.GoMap {
		activity = fmt.Sprintf("filling %d%% of a %s table of Connect Four positions, by %s with %s",
			percent, map[string]string{"store": "small", "store-large": "large"}[op], strategiesInWords[kind.Strategy], hashesInWords[kind.Hash])
	}
	return workload{
		Op: op, Params: params, Activity: activity, Unit: "positions",
		PublishOnly: op == "store", // no claim rests on the small tables
		About:       fmt.Sprintf("Enumerates the first %d positions of the game tree into a hash table, mirror images merged, ending at the given load.", positions),
		Setup: func(k Kit) suite.Setup {
			return tasks.If(k.Tree != nil, func() suite.Task { return k.store(loaded(kind, positions, percent)) })
		},
	}
}

func (k Kit) store(options connect4.TreeOptions) suite.Task {
	var tree connect4.Tree
	bytes := bytesAllocatedBy(func() { tree = k.Tree(options) })
	var laps suite.Laps
	part := 0
	nextPart := func(int) bool {
		part++
		return laps.Begin(part)
	}
	return suite.Task{
		Reset: func(uint64) { tree.Reset() },
		Run: func(l suite.Laps) {
			laps, part = l, 0
			laps.Begin(part)
			tree.Grow(options.Capacity, nextPart)
		},
		Items: func() int64 { return int64(options.Capacity) },
		Checksum: func() uint64 {
			_, probes := tree.Stats()
			return suite.Mix(tree.Digest(), uint64(probes.All))
		},
		Metrics: func() map[string]float64 {
			stored, probes := tree.Stats()
			metrics := map[string]float64{"B/position": bytes / float64(stored)}
			if options.Strategy != connect4.GoMap {
				metrics["probes/insert"], metrics["longest-probe"] = float64(probes.Inserts)/float64(stored), float64(probes.Longest)
			}
			return metrics
		},
	}
}

const lookups = 16384

func sought() [][]uint8 { return positions()[:lookups] }

func lookingUp(strategy connect4.Strategy) workload {
	return workload{
		Op: "lookup", Params: "probe=" + strategyNames[strategy], Activity: "looking up Connect Four positions by " + strategiesInWords[strategy], Unit: "lookups",
		About: "Looks up positions from random play, nearly all absent, in a table of 150,000 at 90% load under the mixer: too large for the nearer caches.",
		Setup: func(k Kit) suite.Setup {
			return tasks.If(k.Tree != nil && k.lookup != nil, func() suite.Task {
				const stored = 150_000
				tree := k.Tree(loaded(connect4.TreeOptions{Hash: connect4.MixerHash, Strategy: strategy}, stored, 90))
				tree.Grow(stored, nil)
				return k.lookup(tree)
			})
		},
	}
}

func lookUp[Board any, P pointerTo[Board]](tree connect4.Tree, boards []Board) suite.Task {
	found, order := make([]bool, lookups), shuffle.NewOrder(lookups)
	var before connect4.Probes
	return suite.Task{
		Reset: func(edition uint64) {
			for i := 0; edition != 0 && i < lookups; i++ { // the table is too large for a short warm-up
				tree.Contains(P(&boards[i]))
			}
			shuffle.Along(order, boards, edition)
			_, before = tree.Stats()
		},
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, lookups, func(from, to int) {
				for i := from; i < to; i++ {
					found[i] = tree.Contains(P(&boards[i]))
				}
			})
		},
		Items: func() int64 { return lookups },
		Checksum: func() uint64 {
			inOrder := make([]bool, lookups)
			for at, original := range order {
				inOrder[original] = found[at]
			}
			return tasks.Flags(inOrder)
		},
		Metrics: func() map[string]float64 {
			_, after := tree.Stats()
			return map[string]float64{"probes/lookup": float64(after.All-before.All) / lookups}
		},
	}
}

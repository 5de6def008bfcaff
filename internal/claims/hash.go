package claims

import (
	"fmt"
	"math"
	"strings"

	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// storedAt is a table of whole boards, as the article has.
func storedAt(load int, hash, probe string) subject {
	return subject{fmt.Sprintf("connect4/store-large/load=%d/hash=%s/probe=%s", load, hash, probe), "array"}
}

func stored(hash, probe string) subject { return storedAt(90, hash, probe) }

func probesKey(load int, hash, probe string) string {
	return fmt.Sprintf("connect4/probes/load=%d/hash=%s/probe=%s", load, hash, probe)
}

func hashArticle() claimsOf {
	probes := func(format string, keys ...string) rule { return fact("", format, nil, keys...) }
	// His chart ends at 74% load, so he says nothing of a fuller table. He finds no big
	// difference, in the paragraph that calls linear probing much worse.
	doubleAt := func(load int) rule {
		return notFarApart(storedAt(load, "article", "double"), storedAt(load, "article", "quadratic"))
	}
	return claimsOf{
		Article{Title: "How do hash functions work?", Author: "Martin Thoma"},
		[]claim{
			{"hash-linear", "Linear probing is much slower than quadratic probing and double hashing.", "2,125 s against 323 s and 320 s for 14.7 million positions",
				all(muchFaster(stored("article", "quadratic"), stored("article", "linear")), muchFaster(stored("article", "double"), stored("article", "linear"))).
					noting(faster(stored("mixer", "quadratic"), stored("mixer", "linear")))},
			{"hash-double", "Quadratic probing and double hashing differ little.", "323 s against 320 s",
				doubleAt(74).within("at the load that his chart reaches").noting(doubleAt(90)).orElse(doubleAt(90))},
			{"hash-second", "A better second hash would do better.", "",
				fact("it needs at least 5% fewer probes at 90% load", "%s probes an insert with a mixer, against %s with his second hash",
					func(v []float64) bool { return v[0] <= 0.95*v[1] }, probesKey(90, "better-second", "double"), probesKey(90, "article", "double"))},
			{"hash-quality", "The hash function has a large effect on running time.", "",
				muchFaster(stored("mixer", "linear"), stored("article", "linear")).
					noting(probes("%s probes an insert against %s, with %s positions", probesKey(90, "mixer", "linear"), probesKey(90, "article", "linear"), "connect4/positions"))},
			{"hash-cache", "Linear probing can gain from the cache.", "",
				rule{statement: "the interval shows a linear probe at least 1.5x quicker than one of double hashing, in a large table", judge: judgeProbeCost}},
			{"hash-chaining", "Chaining does not suffer from clustering.", "",
				fact("his hash, which clusters, less than doubles its probes at 90% load",
					"%s probes an insert with his hash and %s with the mixer, where linear probing takes %s and %s", func(v []float64) bool { return v[0] < 2*v[1] },
					probesKey(90, "article", "chaining"), probesKey(90, "mixer", "chaining"), probesKey(90, "article", "linear"), probesKey(90, "mixer", "linear"))},
		},
	}
}

func judgeProbeCost(set *speedup.Set) finding {
	linear, double := subject{"connect4/lookup/probe=linear", "bitboard"}, subject{"connect4/lookup/probe=double", "bitboard"}
	if missing := absent(set, linear, double); missing.verdict != "" {
		return missing
	}
	near, ok := linear.in(set).Metric("probes/lookup")
	far, alsoOK := double.in(set).Metric("probes/lookup")
	if !ok || !alsoOK || min(near, far) <= 0 {
		return noEvidence
	}
	lookup := speedup.Between(double.in(set), linear.in(set))
	probe := lookup
	probe.Value, probe.Low, probe.High = lookup.Value*near/far, lookup.Low*near/far, lookup.High*near/far
	return finding{placed(probe.Low, probe.High, 1.5, math.Inf(1)),
		fmt.Sprintf("a probe: %v; a whole lookup, with %s probes against %s: %v", probe, stats.Rounded(near), stats.Rounded(far), lookup), scoped(inGo, lookup.Core)}
}

var strategies = []string{"linear", "quadratic", "double", "chaining"}

func probesExhibit(set *speedup.Set) Exhibit {
	exhibit := Exhibit{
		ID: "hash-probes", Game: "connect4", Title: "Is it the probing, or the hash?", TextColumns: 2,
		Header: []string{"Hash", "Strategy", "10% load", "50% load", "90% load"},
		Note: fmt.Sprintf("Slots inspected per insert, counted exactly, in storing %s positions. The article's hash clusters more as the table grows, "+
			"so the small timed tables understate the differences that it causes.", stats.Rounded(set.Facts["connect4/positions"])),
	}
	for _, hash := range []string{"article", "better-second", "mixer"} {
		for _, probe := range strategies {
			row := []string{hash, probe}
			for _, load := range []int{10, 50, 90} {
				if value, ok := set.Facts[probesKey(load, hash, probe)]; ok {
					row = append(row, stats.Rounded(value))
				}
			}
			if len(row) == len(exhibit.Header) {
				exhibit.Rows = append(exhibit.Rows, row)
			}
		}
	}
	return exhibit
}

func growthCurve(set *speedup.Set, hash, probe string) [][2]float64 {
	return set.Curves["connect4/hash="+hash+"/probe="+probe]
}

func growthExhibit(set *speedup.Set) Exhibit {
	exhibit := Exhibit{
		ID: "hash-growth", Game: "connect4", Title: "The article's chart, as figures", TextColumns: 2,
		Header: []string{"Hash", "Strategy", "2 million", "10 million", "14.7 million", "His times"},
		Note: "Time to store so many positions in 20,000,000 slots. Each curve is one measurement, with a time cap, and has no interval. That size is not prime, which hampers double hashing. " +
			"The published data for double hashing have the probe counts of quadratic probing in every row, so they may have been the same run.",
	}
	his := map[string]string{"article linear": "11.7, 133, 2,125 s", "article quadratic": "10.9, 74, 323 s", "article double": "10.7, 74, 320 s"}
	for _, hash := range []string{"article", "better-second", "mixer"} {
		for _, probe := range strategies {
			if curve := growthCurve(set, hash, probe); len(curve) > 0 {
				exhibit.Rows = append(exhibit.Rows, []string{hash, probe, timeTo(curve, 2e6), timeTo(curve, 10e6), timeTo(curve, 14.7e6), his[hash+" "+probe]})
			}
		}
	}
	return exhibit
}

func timeTo(curve [][2]float64, positions float64) string {
	for i := 1; i < len(curve); i++ {
		if before, after := curve[i-1], curve[i]; after[1] >= positions {
			return fmt.Sprintf("%.1f s", before[0]+(after[0]-before[0])*(positions-before[1])/(after[1]-before[1]))
		}
	}
	return fmt.Sprintf("over %.0f s", curve[len(curve)-1][0])
}

func growthPlot(set *speedup.Set, hash, title string) Plot {
	plot := Plot{ID: "hash-" + hash, Game: "connect4", Title: title, X: "Seconds", Y: "Million positions stored"}
	add := func(name string, curve [][2]float64) {
		line := Line{Name: name}
		for _, point := range curve {
			line.Points = append(line.Points, [2]float64{point[0], point[1] / 1e6})
		}
		if len(curve) > 0 {
			plot.Lines = append(plot.Lines, line)
		}
	}
	for _, probe := range strategies {
		add(strings.Replace(probe, "double", "double hashing", 1), growthCurve(set, hash, probe))
	}
	if hash == "article" {
		add("double hashing, better second hash", growthCurve(set, "better-second", "double"))
	}
	return plot
}

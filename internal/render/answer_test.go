package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// runWith has a game for each speed-up of the bitboard over the tuned array, which is 4x faster than the plain one.
func runWith(cpu string, day int, speedups ...float64) *results.Run {
	m := &results.Manifest{Format: 1, Rounds: 6, Finished: true, Date: time.Date(2026, 5, day, 0, 0, 0, 0, time.UTC)}
	m.CPU, m.Commit, m.GoVersion = cpu, fmt.Sprint("c", day), "go1"
	run := &results.Run{Path: cpu, Manifest: m}
	for i, speedup := range speedups {
		game := fmt.Sprint("g", i)
		m.Catalog = append(m.Catalog, results.Workload{
			ID: game + "/op", Benchmark: "Benchmark" + game, Game: game, Title: game, Op: "op", Activity: "playing " + game, Unit: "moves", Role: "program", Headline: true,
			Impls: []results.Impl{{Name: "array", Source: "a b.go"}, {Name: "array-tuned"}, {Name: "bitboard"}},
		})
		for j, seconds := range []float64{4, 1, 1 / speedup} {
			run.Series = append(run.Series, &results.Series{
				Name: "Benchmark" + game + "/impl=" + m.Catalog[i].Impls[j].Name,
				Core: core.Unknown, Values: map[string][]float64{results.TimeUnit: slices.Repeat([]float64{seconds}, 6), "moves/s": {1000 / seconds}},
			})
		}
	}
	m.Counts = map[string]results.Counts{"g0/op/impl=array": {Events: results.Events{Instructions: 250, Loads: 30}, Items: 10}}
	m.Memory, m.Facts = map[string]results.Memory{"g0/op/impl=array": {BoardBytes: new(64)}}, map[string]float64{"g0/cases": 1234}
	return run
}

func excerptOf(x *Excerpter, marker string) string {
	e, err := x.Excerpt(strings.Fields(marker), false)
	if err != nil {
		return "error: " + err.Error()
	}
	return e.Text
}

func TestTheAnswerFollowsTheFigures(t *testing.T) {
	for want, speedups := range map[string][]float64{
		`^In the median of 3 whole programs, the best bitboard is 1.5x faster than the best array; it wins in 3\. .* 6.0x faster`: {1.2, 3, 1.5},
		`is level with the best array; it wins in 1, loses at g1 and is level at g2\.`:                                            {2, 0.8, 1},
		`is 2.0x slower than the best array; it wins in 1 and loses at g1 and g2\.`:                                               {9, 0.5, 0.25},
		`is level with the best array; it wins in 1 and loses at g1\.`:                                                            {2, 0.5},
		`it wins in 1 and shows no clear difference at g0\.`:                                                                      {1.03, 2},
		`^For playing g0, the best bitboard is 2.0x faster than the best array\. A portable bitboard is 8.0x .* less care\.$`:     {2},
	} {
		assert.Regexp(t, want, answer(analysed(t, runWith("cpu", 1, speedups...))[0]).Text)
	}
}

func TestTheAnswerClaimsEqualCareOnlyIfEveryGameDeclaresIt(t *testing.T) {
	run := runWith("cpu", 1, 0.5, 0.5)
	for i, claims := range []bool{false, true} {
		run.Catalog[i].Impls[2].Family, run.Catalog[i].Impls[2].Plain = results.Bitboard, true
		x := NewExcerpter(analysed(t, run))
		assert.Equal(t, claims, strings.Contains(excerptOf(x, "answer"), "With both sides written plainly"))
		assert.Equal(t, claims, strings.Contains(excerptOf(x, "table headline"), "Plain against plain"))
	}
}

func TestRankingsPutTheFastestFirst(t *testing.T) {
	ranked := ranking(analysed(t, runWith("cpu", 1, 0.5))[0].Workloads[0])[1].(*table)
	require.Len(t, ranked.Rows, 3)
	for i, want := range []string{"^1 array-tuned .* fastest$", "^2 bitboard .* 2.00x slower", "^3 array .* 4.0x slower"} {
		assert.Regexp(t, want, strings.Join(lists.Map(ranked.Rows[i], phrase.String), " "))
	}
}

func TestMarkers(t *testing.T) {
	x := NewExcerpter(analysed(t, runWith("cpu", 1, 0.5)))
	for marker, want := range map[string]string{
		"g0":                                 "^2.00x ",
		"g0 best":                            "^2.00x slower ",
		"g0 array-tuned bitboard":            "^2.00x ",
		"g0 array against Array-Tuned":       "^4.0x slower ",
		"g0 array array":                     "^error: .*two implementations",
		"g0 article":                         "^error: .*no comparison",
		"g0 vector":                          "^error: .*no comparison",
		"g0 other":                           "^error: .*there are: array, array-tuned, bitboard",
		"phrase g0 best short":               "^2.0x slower than the best array$",
		"phrase g0 Short":                    "^2.0x faster than a plain array$",
		"time g0 best":                       `^2.00 ms per move \(1.00 ms for the best array\)$`,
		"count g0 array lines":               "^error: the run has no lines",
		"phrase g0 best":                     `^2.00x slower than the best array \(95% interval \[1.94, 2.06\]\)$`,
		"phrase g0 bitboard array-tuned":     "^2.00x slower than the tuned array ",
		"time g0 array":                      "^4.00 ms per move$",
		"count g0 array instructions":        "^25.0 instructions per move$",
		"count g0 array board-bytes":         "^64 bytes$",
		"count g0 bitboard loads":            "^error: the run has no loads",
		"count g0 array cycles":              "^error: .*there are: instructions",
		"count g0/cases":                     "^1,234$",
		"table ladder-g0/op":                 `(?s)array-tuned .* 4.0x.*bitboard .* 2.00x.*baseline`,
		"chart ladder-g0/op a(1).svg":        `^!\[The techniques for playing g0, fastest first\]\(a%281%29.svg\)$`,
		"table headline caption=no such use": "^error: ",
		"time g0":                            "^error: ",
	} {
		assert.Regexp(t, want, excerptOf(x, marker), marker)
	}
}

func TestSeveralRunsGiveARangeAndATrend(t *testing.T) {
	sets := analysed(t, runWith("A", 3, 1.5, 2), runWith("B", 2, 0.8), runWith("A", 1, 3, 2))
	x := NewExcerpter(sets)
	assert.Equal(t, "1.25x slower to 1.50x faster", excerptOf(x, "range g0 best"), "each machine's latest run")
	assert.Regexp(t, `playing g0 .* 3.20x to 6.0x faster \| +1.25x slower to 1.50x faster \| +A: -50% \| +3 \|\n.*playing g1 .*A: \+0% \(within the intervals\)`, excerptOf(x, "table runs"))
	assert.Regexp(t, "than the best array, and .* Each range is over 2 machines: A and B. .*commit c2 and .*commit c3", excerptOf(x, "sentence g0"))
	assert.Contains(t, excerptOf(x, "sentence g1"), "over 2 runs on A")
	assert.Contains(t, excerptOf(x, "g0 best"), "error: this needs one run")
	chart, err := x.Excerpt([]string{"chart", "runs", "a.svg"}, false)
	require.NoError(t, err)
	assert.Regexp(t, "(?s)Playing g0.*May 2026.*commit c1, c2 and c3", string(chart.File))

	assert.Contains(t, reportOf(t, sets, "csv"), ",2026-05-02T00:00:00Z,c2,")
	assert.Regexp(t, `(?s)"date": "2026-05-02T00:00:00Z",[^}]*"commit": "c2"`, reportOf(t, sets, "json"))
}

func TestARunIsHeldAgainstTheReference(t *testing.T) {
	sets := analysed(t, runWith("A", 1, 2, 2, 2), runWith("A", 2, 2, 2.2, 3), runWith("B", 2, 2))
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	assert.Regexp(t, "same CPU .* by 10% in the median of 3 workloads, and most for playing g2: 3.00x faster here, and 2.00x faster there", oneLine(AgainstReference(sets[1], sets[0])))
	assert.Contains(t, AgainstReference(sets[2], sets[0]), "a different CPU")
	sets[0].Answers, sets[2].Answers = map[string]string{"g0/op": "1"}, map[string]string{"g0/op": "2"}
	assert.Contains(t, AgainstReference(sets[2], sets[0]), "none of this work")
}

func TestChartsNameTheirWorkAndSourcesAreLinks(t *testing.T) {
	sets := analysed(t, runWith("Some CPU", 1, 2))
	figures := 0
	for _, b := range unfolded(compose(sets)) {
		if f, ok := b.(*picture); ok {
			svg, err := f.SVG()
			require.NoError(t, err)
			assert.Regexp(t, "(?s)Playing g0.*Some CPU.*commit c1", string(svg), f.Name)
			figures++
		}
	}
	assert.Equal(t, 3, figures)
	const address = "https://github.com/boardbench/boardbench/blob/c1/a%20b.go"
	assert.Contains(t, reportOf(t, sets, "markdown"), "[a b.go]("+address+")")
	assert.Contains(t, reportOf(t, sets, "html"), `<a href="`+address+`">a b.go</a>`)
}

func TestOnlyAFigureFromASharedCoreRaisesItsWarning(t *testing.T) {
	run := runWith("cpu (shared)", 1, 2, 3)
	run.Note, run.Catalog[0].Activity = "Nothing ran on a shared core", "playing on a shared core (shared)"
	for _, series := range run.Series[3:] {
		series.Core = core.Shared
	}
	x := NewExcerpter(analysed(t, run))
	for marker, want := range map[string]bool{
		"machine": false, "g0": false, "sentence g0": false, "table g0": false, "time g0 array": false, "chart ladder-g0 a.svg": false,
		"g1": true, "phrase g1 best": true, "sentence g1": true, "range g1": true, "time g1 array": true, "answer": true,
		"table g1": true, "table headline": true, "table times/g1/op": true, "chart headline a.svg": true, "chart ladder-g1 a.svg": true,
	} {
		e, err := x.Excerpt(strings.Fields(marker), false)
		require.NoError(t, err, marker)
		assert.Equal(t, want, e.IsShared, marker)
	}
}

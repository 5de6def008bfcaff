package claims

import (
	"fmt"
	"math"
	"slices"

	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

const targetScore = 50_000

func tentenArticle() claimsOf {
	playout := on("tenten/playout")
	shift, tuned := faster(playout("bitboard-shift"), playout("array")), faster(playout("bitboard-shift"), playout("array-tuned"))
	return claimsOf{
		Article{"1010! Challenge Part 1: Implementation and Optimisation", "M. F. Kasim"},
		[]claim{
			{"tenten-bits", "Bit operations beat an array at random plays.", "2.13x, 7.5 µs against 16 µs",
				faster(playout("cpp-bits"), playout("cpp-array")).noting(shift, tuned).orElse(shift.noting(tuned))},
			{"tenten-language", "C++ is 32.5x faster than Python with an array, and 69x with bits.", "32.5x and 69x",
				all(roughly(32.5, playout("cpp-array"), playout("python-bits")), roughly(69, playout("cpp-bits"), playout("python-bits"))).noting(rule{judge: namingTools})},
			{"tenten-steps", "A random play lasts about 18 steps.", "about 18",
				fact("the mean rounds to 18", "%s steps on average in %s plays", func(v []float64) bool { return math.Round(v[0]) == 18 }, "tenten/steps", "tenten/plays")},
			{"tenten-rate", "A million steps a second on one core is within reach.", "2.4 million, from his C++ bits",
				rule{statement: "the interval of the rate lies above a million", judge: judgeStepRate}},
			{"tenten-target", "A program can score 50,000.", "",
				rule{statement: "a game under the real rule and tiles reaches it", judge: judgeTarget}},
			{"tenten-single", "Tiles one at a time make the game harder than batches of three.", "",
				rule{statement: "our player's scores are lower with one tile, by the Mann-Whitney test at 5%", judge: judgeSingle}},
		},
	}
}

func namingTools(set *speedup.Set) finding {
	if toolsOf(set) == "" {
		return noEvidence
	}
	return finding{evidence: "his program was in Python 2, and ours ran on " + toolsOf(set)}
}

func judgeStepRate(set *speedup.Set) finding {
	fastest := subject{"tenten/playout", "bitboard"}
	if missing := absent(set, fastest); missing.verdict != "" {
		return missing
	}
	steps, ok := set.Facts["tenten/steps"]
	rates := fastest.in(set).Series.Values["plays/s"]
	if !ok || len(rates) == 0 {
		return noEvidence
	}
	rate := stats.Summarise(rates)
	return finding{placed(steps*rate.Low, steps*rate.High, 1e6, math.Inf(1)), fmt.Sprintf("%s million steps a second on bitboard", stats.Rounded(steps*rate.Median/1e6)), scoped(inGo, fastest.in(set).Core)}
}

func scoresOf(set *speedup.Set, rule, tiles string) (scores []float64) {
	for _, point := range set.Curves["tenten/rule="+rule+"/tiles="+tiles] {
		scores = append(scores, min(point[1], targetScore))
	}
	return scores
}

func reached(scores []float64) int {
	return len(slices.DeleteFunc(slices.Clone(scores), func(score float64) bool { return score < targetScore }))
}

func judgeTarget(set *speedup.Set) finding {
	scores := scoresOf(set, "batch", "weighted")
	if len(scores) == 0 {
		return noEvidence
	}
	found := finding{verdict: Confirmed, evidence: fmt.Sprintf("our player reached it in %d of %d games", reached(scores), len(scores))}
	if reached(scores) == 0 {
		found.verdict = Inconclusive // a better player might
	}
	return found
}

func judgeSingle(set *speedup.Set) finding {
	batch, single := scoresOf(set, "batch", "weighted"), scoresOf(set, "single", "weighted")
	if len(batch) == 0 || len(single) == 0 {
		return noEvidence
	}
	r := stats.Unpaired(batch, single)
	found := finding{Inconclusive, fmt.Sprintf("%d of %d games reached 50,000 with batches and %d of %d with one tile, whose median was %s (p = %.3f)",
		reached(batch), len(batch), reached(single), len(single), stats.Rounded(stats.Summarise(single).Median), r.P), "for our player"}
	if r.P < 1-stats.Confidence && r.Value != 1 {
		found.verdict = verdictOf(r.Value > 1)
	}
	return found
}

func playerExhibit(set *speedup.Set) Exhibit {
	exhibit := Exhibit{
		ID: "tenten-player", Game: "tenten", Title: "The player", TextColumns: 2,
		Header: []string{"Rule", "Tiles", "Games", "Reached 50,000", "Median score"},
		Note:   "A game stops at 50,000. The seeds count from 1.",
	}
	for _, rule := range []string{"batch", "single"} {
		for _, tiles := range []string{"weighted", "uniform"} {
			if scores := scoresOf(set, rule, tiles); len(scores) > 0 {
				exhibit.Rows = append(exhibit.Rows, []string{rule, tiles, fmt.Sprint(len(scores)), fmt.Sprint(reached(scores)), stats.Rounded(stats.Summarise(scores).Median)})
			}
		}
	}
	return exhibit
}

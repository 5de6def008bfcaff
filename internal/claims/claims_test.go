package claims

import (
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
)

var reference = sync.OnceValues(func() (*results.Run, error) {
	runs, err := results.Load("../../reports/reference/1")
	if err != nil {
		return nil, err
	}
	return runs[0], nil
})

// referenceWith is the reference run with some data replaced. A matching
// benchmark gets a time, with a little noise, and other metrics scale with it.
func referenceWith(t *testing.T, times map[string]float64, change func(*results.Manifest)) *compare.Set {
	decoded, err := reference()
	require.NoError(t, err)
	run := new(*decoded)
	run.Series, run.Manifest = slices.Clone(run.Series), new(*run.Manifest)
	run.Facts, run.Curves = maps.Clone(run.Facts), maps.Clone(run.Curves)
	for pattern, time := range times {
		matches := 0
		wanted := regexp.MustCompile(pattern + `(-\d+)?$`)
		for at, series := range run.Series {
			if !wanted.MatchString(series.Name) {
				continue
			}
			series = new(*series)
			run.Series[at], series.Values = series, maps.Clone(series.Values)
			for unit, values := range series.Values {
				series.Values[unit] = slices.Clone(values)
			}
			matches++
			amplitude := float64(crc32.ChecksumIEEE([]byte(series.Name))%1000) / 1e5
			delete(series.Values, results.CPUUnit)
			for i := range series.Values[results.TimeUnit] {
				series.Values[results.TimeUnit][i] = time * (1 + (float64(i%6)-2.5)*amplitude)
				if rates := series.Values["plays/s"]; rates != nil {
					rates[i] = 1000 / time
				}
			}
		}
		require.NotZero(t, matches, pattern)
	}
	if change != nil {
		change(run.Manifest)
	}
	sets, err := compare.Analyse([]*results.Run{run}, compare.Options{})
	require.NoError(t, err)
	return sets[0]
}

func verdictOn(t *testing.T, set *compare.Set, id string) Verdict {
	for _, j := range Judge(set) {
		if j.ID == id {
			return j.Verdict
		}
	}
	require.Fail(t, "no such claim", id)
	return ""
}

func TestTheReferenceRunLeavesNothingUnmeasured(t *testing.T) {
	judgements := Judge(referenceWith(t, nil, nil))
	assert.Len(t, judgements, 34)
	for _, j := range judgements {
		assert.NotEqual(t, NotMeasured, j.Verdict, j.ID)
		assert.NotEmpty(t, j.Rule, j.ID)
		assert.NotContains(t, j.Evidence, "%!", j.ID)
	}
}

func TestAnEmptyRunConfirmsNothing(t *testing.T) {
	for _, j := range Judge(new(compare.Set)) {
		assert.Equal(t, NotMeasured, j.Verdict, j.ID)
	}
}

func TestOppositeTimesFlipEachKindOfVerdict(t *testing.T) {
	for _, c := range []struct {
		id, subject, against           string
		confirming, doubtful, refuting float64 // the subject's time, when the other's is 1
	}{
		{"gomoku-search", "op=search/impl=bitboard", "op=search/impl=array", 0.5, 1, 2},
		{"chess-switch", "op=king/impl=bitboard-switch", "op=king/impl=bitboard", 1, 1.2, 2},
		{"chess-pawn-count", "pawns=1/impl=bitboard", "pawns=8/impl=bitboard", 1, 1.2, 0.5},
		{"hash-quality", "large.*mixer/probe=linear/impl=array", "large.*article/probe=linear/impl=array", 0.5, 1 / 1.5, 0.9},
		{"chess-pawns", "pawns=8/impl=array-list", "pawns=8/impl=bitboard", 2, 1, 0.5},
		{"tenten-bits", "impl=cpp-bits", "impl=cpp-array", 0.5, 1, 2},
		{"hash-cache", "lookup/probe=linear/impl=bitboard", "lookup/probe=double/impl=bitboard", 1, 0, 9},
		{"tenten-rate", "Tenten/op=playout/impl=bitboard", "impl=cpp-array", 0.001, 0, 1},
	} {
		for want, time := range map[Verdict]float64{Confirmed: c.confirming, Inconclusive: c.doubtful, Refuted: c.refuting} {
			times := map[string]float64{c.subject: time, c.against: 1}
			if c.id == "chess-pawns" {
				times["pawns=8/impl=array"] = 9
			}
			if time > 0 {
				assert.Equal(t, want, verdictOn(t, referenceWith(t, times, nil), c.id), c.id)
			}
		}
	}
	for python, want := range map[float64]Verdict{69: Confirmed, 10: Refuted, 900: Refuted} {
		set := referenceWith(t, map[string]float64{"python-bits": python, "cpp-array": 2, "cpp-bits": 1}, nil)
		assert.Equal(t, want, verdictOn(t, set, "tenten-language"))
	}
}

func TestAWideIntervalNeverConfirmsNoDifference(t *testing.T) {
	assert.Equal(t, Inconclusive, placed(0.7, 1.4, 1/margin, margin))
	assert.Equal(t, Inconclusive, placed(0, 0, 0, margin))
}

func TestOppositeFactsFlipTheirVerdicts(t *testing.T) {
	const batch, single = "tenten/rule=batch/tiles=weighted", "tenten/rule=single/tiles=weighted"
	unchanged := referenceWith(t, nil, nil)
	for id, change := range map[string]func(m *results.Manifest){
		"tenten-steps":  func(m *results.Manifest) { m.Facts["tenten/steps"] = 25 },
		"gomoku-nine":   func(m *results.Manifest) { m.Facts["gomoku/missed-by-nine"] = 1 },
		"chess-memory":  func(m *results.Manifest) { m.Facts["chess/bytes/bitboard"] = 512 },
		"hash-second":   func(m *results.Manifest) { m.Facts[probesKey(90, "better-second", "double")] = 99 },
		"tenten-single": func(m *results.Manifest) { m.Curves[batch], m.Curves[single] = m.Curves[single], m.Curves[batch] },
	} {
		assert.Equal(t, Confirmed, verdictOn(t, unchanged, id), id)
		assert.Equal(t, Refuted, verdictOn(t, referenceWith(t, nil, change), id), id)
	}
	assert.Equal(t, Confirmed, verdictOn(t, unchanged, "tenten-target"))
	weak := referenceWith(t, nil, func(m *results.Manifest) { m.Curves[batch] = [][2]float64{{1, 900}} })
	assert.Equal(t, Inconclusive, verdictOn(t, weak, "tenten-target"))
}

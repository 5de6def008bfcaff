package compare

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

// runOf makes a run in which each benchmark takes about the given time, ten times over.
func runOf(cpu string, times map[string]float64) *results.Run {
	run := &results.Run{Path: cpu, Manifest: &results.Manifest{Format: 1, Machine: results.Machine{CPU: cpu}, Finished: true}}
	for _, name := range slices.Sorted(maps.Keys(times)) {
		series := &results.Series{Name: name, Core: core.Unknown, Values: map[string][]float64{}}
		for round := range 10 {
			series.Rounds = append(series.Rounds, round)
			series.Values[results.TimeUnit] = append(series.Values[results.TimeUnit], times[name]*(1+float64(round*len(name)%5)/1000))
		}
		run.Series = append(run.Series, series)
	}
	return run
}

func analysed(t *testing.T, options Options, runs ...*results.Run) []*Set {
	sets, err := Analyse(runs, options)
	require.NoError(t, err)
	return sets
}

func TestTheViews(t *testing.T) {
	run := runOf("cpu", map[string]float64{
		"BenchmarkG/impl=array": 60, "BenchmarkG/impl=array-tuned": 16, "BenchmarkG/impl=array-avx2": 12, "BenchmarkG/impl=bitboard-shift": 30,
		"BenchmarkG/impl=bitboard": 4, "BenchmarkG/impl=bitboard-avx2": 2, "BenchmarkG/impl=cpp-bits": 1,
	})
	run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Article: [2]string{"array", "bitboard-shift"},
		Impls: []results.Impl{{Name: "cpp-bits", Family: results.Bitboard, Language: "cpp"}}}}
	table := analysed(t, Options{}, run)[0].Workload("g")
	for view, want := range map[View]float64{Plain: 15, Best: 4, Vector: 6, Article: 2} {
		assert.InEpsilon(t, want, table.View(view).Value, 0.01)
		assert.True(t, table.View(view).Paired)
	}
}

func TestEachRungTakesItsOwnPair(t *testing.T) {
	times := map[string]float64{
		"array": 60, "array-tuned": 16, "array-sparse": 1, "array-avx512": 9, "array-avx2": 8,
		"bitboard-shift": 30, "bitboard": 4, "bitboard-avx512": 3, "bitboard-avx2": 2,
	}
	workload := func() *Workload {
		named := map[string]float64{}
		for impl, time := range times {
			named["BenchmarkG/impl="+impl] = time
		}
		run := runOf("cpu", named)
		run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Game: "g", Impls: []results.Impl{
			{Name: "bitboard-shift", Family: "bitboard", Plain: true}, {Name: "bitboard", Family: "bitboard", Tuned: true},
			{Name: "array-sparse", Family: "array", OtherWork: true},
		}}}
		return analysed(t, Options{}, run)[0].Workload("g")
	}
	pair := func(f *Figure) string { return f.Base.Name + " " + f.Other.Name + f.Caveats().String() }
	w := workload()
	assert.Equal(t, "array bitboard-shift", pair(w.View(Plain)))
	assert.Equal(t, "array-tuned bitboard", pair(w.View(Best)))
	assert.Equal(t, "array-avx512 bitboard-avx512", pair(w.View(Vector)), "the widest, even if it is slower")
	assert.Contains(t, w.View(Vector).String(), " (AVX-512)")
	assert.Equal(t, "array bitboard (tuned bitboard)", pair(w.Speedup(w.Row("bitboard"))))
	assert.Equal(t, "array array-sparse (different work)", pair(w.Speedup(w.Row("array-sparse"))))
	assert.Equal(t, "array-tuned bitboard-shift (tuned array)", pair(Between(w.Row("array-tuned"), w.Row("bitboard-shift"))))

	delete(times, "array-avx512")
	delete(times, "bitboard-shift")
	assert.Equal(t, "array-avx2 bitboard-avx2", pair(workload().View(Vector)))
	assert.Equal(t, "array bitboard (tuned bitboard)", pair(workload().View(Plain)))
	delete(times, "array-avx2")
	assert.Nil(t, workload().View(Vector))
}

func TestAFigureOfNoKnownStateIsLabelledInARunThatKnowsStates(t *testing.T) {
	for others, want := range map[core.State]string{core.Quiet: " (unknown state)", core.Shared: " (unknown state)", core.Unknown: ""} {
		run := runOf("cpu", map[string]float64{"BenchmarkG/impl=array": 2, "BenchmarkG/impl=bitboard": 1, "BenchmarkH/impl=array": 1})
		run.Series[2].Core = others
		run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Game: "g", Impls: []results.Impl{
			{Name: "array", Family: "array"}, {Name: "bitboard", Family: "bitboard"},
		}}}
		w := analysed(t, Options{}, run)[0].Workload("g")
		assert.Equal(t, want, w.Speedup(w.Row("bitboard")).Caveats().String(), others)
		assert.Equal(t, want, w.Row("array").Marks(), others)
	}
}

func TestAssemblyOnOneSideStaysOutOfBestAgainstBest(t *testing.T) {
	for name, declared := range map[string][]results.Impl{"bitboard-avx2": nil, "bitboard-neon": {{Name: "bitboard-neon", Family: "bitboard", Assembly: true}}} {
		run := runOf("cpu", map[string]float64{"BenchmarkG/impl=array": 60, "BenchmarkG/impl=bitboard": 4, "BenchmarkG/impl=" + name: 2})
		run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Impls: declared}}
		assert.Equal(t, "bitboard", analysed(t, Options{}, run)[0].Workload("g").View(Best).Other.Name)
	}
}

func TestShardsMergeButMachinesAndRepeatsDoNot(t *testing.T) {
	shard := func(cpu, name string) *results.Run {
		return runOf(cpu, map[string]float64{name + "/impl=array": 2, name + "/impl=bitboard": 1})
	}
	sets := analysed(t, Options{}, shard("x86", "BenchmarkA"), shard("arm", "BenchmarkB"), shard("x86", "BenchmarkB"), shard("x86", "BenchmarkA"))
	var tables []int
	for _, set := range sets {
		tables = append(tables, len(set.Workloads))
		assert.Len(t, set.Workloads[0].Rows[0].Values, 10)
	}
	assert.Equal(t, []int{2, 1, 1}, tables)
}

func TestControls(t *testing.T) {
	for second, fails := range map[float64]bool{1: false, 1.01: false, 1.1: true} {
		set := analysed(t, Options{}, runOf("cpu", map[string]float64{
			"BenchmarkA/impl=array": 1, results.ControlPrefix + "g/impl=first": 1, results.ControlPrefix + "g/impl=second": second,
		}))[0]
		assert.Len(t, set.Workloads, 1)
		assert.Equal(t, fails, len(set.Warnings()) > 0, second)
	}
}

func TestColumnsOfForeignFiles(t *testing.T) {
	for col, format := range map[string]string{
		"algo":      "BenchmarkSort/algo=%s/n=5-8",
		".last":     "BenchmarkSort/%s-8",
		".name":     "Benchmark%s/n=5",
		"toolchain": "toolchain: %s\nBenchmarkSort-8",
	} {
		text := fmt.Sprintf(format+" 1 10 ns/op\n"+format+" 1 30 ns/op\n", "Quick", "Slow-1k")
		runs, err := results.Load(saved(t, text))
		require.NoError(t, err)
		tables := analysed(t, Options{Col: col, Baseline: "Slow-1k"}, runs...)[0].Workloads
		require.Len(t, tables, 1, col)
		assert.InEpsilon(t, 3, tables[0].Speedup(tables[0].Row("Quick")).Value, 1e-9)
	}
}

func TestPackagesAndProcessorCountsStayApart(t *testing.T) {
	const pair = "BenchmarkA/impl=x%[1]s 1 1 ns/op\nBenchmarkA/impl=y%[1]s 1 1 ns/op\n"
	for _, text := range []string{
		fmt.Sprintf(pair, "") + fmt.Sprintf(pair, "-4"),
		"pkg: a\n" + fmt.Sprintf(pair, "-2") + "pkg: b\n" + fmt.Sprintf(pair, "-2"),
	} {
		runs, err := results.Load(saved(t, text))
		require.NoError(t, err)
		tables := analysed(t, Options{}, runs...)[0].Workloads
		require.Len(t, tables, 2)
		assert.NotEqual(t, tables[0].ID, tables[1].ID)
		assert.NotNil(t, tables[1].Row("y"))
	}
}

func TestLastDigitsAreCPUsOnlyWhereTheFileShowsIt(t *testing.T) {
	for names, want := range map[string]string{
		"H/impl=sha-256 H/impl=sha-512":                             "H:sha-256 H:sha-512",
		"H/impl=sha-256-4 H/impl=sha-512-4":                         "H:sha-256 H:sha-512",
		"H/impl=crc-32 H/impl=crc-64 H/impl=sha-256 H/impl=sha-512": "H:crc-32 H:crc-64 H:sha-256 H:sha-512",
		"H/impl=a H/impl=a-4":                                       "H:a H-4:a",
		"H/impl=a-2 H/impl=b-2 H/impl=b-8":                          "H-2:a H-2:b H-8:b",
		"H/impl=a/n-512 H/impl=b/n-512":                             "H/n-512:a H/n-512:b",
		"H/impl=md5 H/impl=sha-1":                                   "H:md5 H:sha-1",
		"H/impl=a H/impl=a-4 H/impl=b H/impl=b-4 G/impl=a-4":        "H:a H:b H-4:a H-4:b G-4:a",
		"H/impl=a/size-512":                                         "H/size-512:a",
		"H/impl=a/size-8 H/impl=b/size-8 H/impl=a/size-16":          "H/size-8:a H/size-8:b H/size-16:a",
	} {
		runs, err := results.Load(saved(t, "Benchmark"+strings.ReplaceAll(names, " ", " 1 1 ns/op\nBenchmark")+" 1 1 ns/op"))
		require.NoError(t, err)
		var got []string
		for _, table := range analysed(t, Options{}, runs...)[0].Workloads {
			for _, row := range table.Rows {
				got = append(got, table.ID+":"+row.Name)
			}
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}

func TestDescheduledRoundsAreComparedByProcessorTime(t *testing.T) {
	run := runOf("cpu", map[string]float64{"BenchmarkA/impl=array": 2, "BenchmarkA/impl=bitboard": 1})
	for _, series := range run.Series {
		series.Values[results.CPUUnit] = slices.Clone(series.Values[results.TimeUnit])
	}
	for round := range 6 {
		run.Series[0].Values[results.TimeUnit][round] *= 3
	}
	plain := analysed(t, Options{}, run)[0].Workloads[0].View(Plain)
	assert.InEpsilon(t, 2, plain.Value, 0.01)
	assert.Equal(t, 6, plain.CPURounds)
}

func TestAnEarlierReleasesForeignFamilyIsALanguage(t *testing.T) {
	for _, family := range []string{"foreign", ""} {
		run := runOf("cpu", map[string]float64{"BenchmarkG/impl=array": 8, "BenchmarkG/impl=bitboard": 4, "BenchmarkG/impl=cpp-bits": 1})
		run.Catalog = results.Catalog{{ID: "g", Benchmark: "BenchmarkG", Impls: []results.Impl{{Name: "cpp-bits", Family: family, Source: "bits.cpp"}}}}
		w := analysed(t, Options{}, run)[0].Workload("g")
		assert.Equal(t, []string{"bitboard", "cpp", "bitboard"}, []string{w.View(Best).Other.Name, w.Row("cpp-bits").key[buildAxis], w.Row("cpp-bits").Family})
		assert.InEpsilon(t, 8, w.Speedup(w.Row("cpp-bits")).Value, 0.01, "it keeps its pair with Go")
	}
}

func TestOneOperationServesEveryAxis(t *testing.T) {
	onDay := func(day int, array, bitboard float64) *results.Run {
		run := runOf("cpu", map[string]float64{"BenchmarkG/impl=array": array, "BenchmarkG/impl=bitboard": bitboard})
		run.Date = time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC)
		return run
	}
	first, last := onDay(1, 8, 4), onDay(2, 18, 6)
	for _, series := range onDay(2, 9, 1).Series {
		series.Config, last.Series = map[string]string{results.BuildKey: "v3"}, append(last.Series, series)
	}
	sets := analysed(t, Options{}, last, first)
	w := sets[0].Workloads[0]

	assert.InEpsilon(t, 3, w.View(Plain).Value, 0.01, "along the implementations")
	gain := w.Row("bitboard").Gains()["v3"]
	assert.InEpsilon(t, 6, gain.Value, 0.01, "along the builds")
	assert.True(t, gain.Paired)
	assert.InEpsilon(t, 9, w.InBuilds(Plain)[1].Value, 0.01)
	trend, isWithinIntervals := NewHistory(sets).Track(w, Plain).Trend()
	assert.InEpsilon(t, 1.5, trend.Value, 0.01, "along the machines")
	assert.False(t, isWithinIntervals || trend.Paired)
	assert.False(t, Between(w.Row("array"), sets[1].Workloads[0].Row("array")).Paired, "two runs share no rounds")
}

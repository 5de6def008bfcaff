package results

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func eachLine(text string, wrap func(line string) string) (wrapped string) {
	for line := range strings.Lines(text) {
		wrapped += wrap(line)
	}
	return wrapped
}

func event(pkg, output string) string {
	return fmt.Sprintf(`{"Action":"output","Package":%q,"Output":%q}`+"\n", pkg, output)
}

func TestWrappedOutputReadsLikeClean(t *testing.T) {
	prefixed := func(prefix string) string {
		return eachLine(twoSamples, func(line string) string { return prefix + line })
	}
	for name, text := range map[string]string{
		"actions":      prefixed("2026-03-02T10:15:00.1234567Z "),
		"gh run log":   prefixed("bench\tRun it\t2026-03-02T10:15:00.1234567Z "),
		"jenkins":      prefixed("[2026-03-02T10:15:00.123Z] "),
		"clock":        prefixed("10:15:00  "),
		"coloured":     prefixed("\x1b[0m"),
		"indented":     prefixed("  "),
		"stray":        eachLine(twoSamples, func(line string) string { return line + "Note: warm\nBenchmarking now 1 2 3\n" }),
		"long line":    strings.Repeat("x: y", 1<<20) + "\n" + twoSamples,
		"split":        strings.Replace(twoSamples, "\t 10", "\tprinted\nmore\n  10", 1),
		"dots before":  strings.ReplaceAll(twoSamples, "Bench", strings.Repeat(".", 100_000)+"Bench"),
		"dots after":   strings.ReplaceAll(twoSamples, "\t 10", "\t....10"),
		"numbers":      strings.ReplaceAll(twoSamples, "\t 10", "\t7 files read\n  10"),
		"spaces after": strings.ReplaceAll(twoSamples, "\n", "  \n"),
		"in a table":   strings.NewReplacer("Bench", "| Bench", "op\n", "op |\n").Replace(twoSamples),
		"own name":     strings.ReplaceAll(twoSamples, "\t 10", "\tBenchmarkA N=1\nBenchmarkA 10\n  10"),
		"digits after": strings.ReplaceAll(twoSamples, "\t 10", "\t42 10"),
		"container":    prefixed("app-1  | "),
		"wrapped json": eachLine(twoSamples, func(line string) string { return "app-1  | " + event("p", line) }),
		"json": eachLine(twoSamples, func(line string) string {
			return event("p", line[:4]) + event("other", "pkg: other\n") + event("p", line[4:])
		}),
	} {
		run, err := Parse(strings.NewReader(text), "file", new(Manifest))
		require.NoError(t, err, name)
		require.Len(t, run.Series, 1, name)
		assert.InDeltaSlice(t, []float64{5e-9, 7e-9}, run.Series[0].Values[TimeUnit], 1e-15, name)
		assert.Equal(t, "p", run.Series[0].Config["pkg"], name)
		assert.Empty(t, run.Warnings, name)
	}
}

func TestImpossibleTimesAreNamedAndLeftOut(t *testing.T) {
	for _, time := range []string{"NaN", "0", "-3", "+Inf", "fast"} {
		run, err := Parse(strings.NewReader("\n"+twoSamples+"BenchmarkA/impl=x-2 1 "+time+" ns/op\n"), "file", new(Manifest))
		require.NoError(t, err)
		assert.Len(t, run.Series[0].Values[TimeUnit], 2)
		require.Len(t, run.Warnings, 1)
		assert.Contains(t, run.Warnings[0], "file: line 5: skipped")
	}
}

func TestALineWithNoTimeIsNamedAndLeftOut(t *testing.T) {
	run, err := Parse(strings.NewReader(twoSamples+"BenchmarkB/impl=x-2 3 1.000 untimed 0 B/op\n"), "file", new(Manifest))
	require.NoError(t, err)
	assert.Len(t, run.Series, 1)
	assert.Regexp(t, "line 4: skipped: BenchmarkB/impl=x-2 has no time", run.Warnings[0])
	assert.True(t, run.HasSkipped("BenchmarkB/impl=x-2"), "so that the gate does not take it for removed")
}

func TestFailuresAndEmptyFilesAreRefused(t *testing.T) {
	_, err := Parse(strings.NewReader(twoSamples+"BenchmarkB-2 \t--- FAIL: BenchmarkB-2\n"), "file", new(Manifest))
	assert.ErrorContains(t, err, "line 4: BenchmarkB-2 failed")
	_, err = Parse(strings.NewReader("PASS\n"), "file", new(Manifest))
	assert.ErrorContains(t, err, "no benchmark results")
}

func FuzzParse(f *testing.F) {
	f.Add(twoSamples)
	f.Add(event("p", twoSamples))
	f.Fuzz(func(t *testing.T, text string) {
		if run, err := Parse(strings.NewReader(text), "file", new(Manifest)); err == nil {
			for _, series := range run.Series {
				require.NotEmpty(t, series.Values)
				for _, time := range series.Values[TimeUnit] {
					assert.Positive(t, time)
				}
			}
		}
	})
}

func parsed(t *testing.T, text string, ignore ...string) *Run {
	run, err := Parse(strings.NewReader(text), "file", new(Manifest), ignore...)
	require.NoError(t, err, text)
	return run
}

func TestKeysAreReadBehindAnyMargin(t *testing.T) {
	const log = "hint: a runner's talk\nRun go test -bench BenchmarkA -count 2\npgo: off\ngoos: linux\npkg: p\nBenchmarkA 1 5 ns/op\npgo: on\nBenchmarkA 1 7 ns/op\n"
	for _, margin := range []string{"app-1  | ", "#%d 0.%[1]d ", "Jan %d host run[7]: ", "[job] ", "Benchmarks\tBenchmarkAll\t10:00:%02d ", "> "} {
		line := 8
		run := parsed(t, eachLine(log, func(text string) string {
			line++
			prefix, _, _ := strings.Cut(fmt.Sprintf(margin, line), "%!")
			return prefix + text
		}))
		require.Len(t, run.Series, 2, margin)
		assert.Equal(t, map[string]string{"goos": "linux", "pkg": "p", "pgo": "off"}, run.Series[0].Config, margin)
		assert.Equal(t, "on", run.Series[1].Config["pgo"], margin)
		assert.Empty(t, run.Warnings, margin)
	}
}

func TestGosOwnTalkIsNoKey(t *testing.T) {
	run := parsed(t, "go: 1.26\ngo: downloading a/b v1.0.0\ngo: warning: none\ncoverage: 9% of statements\ntesting: warning: no tests\n    a_test.go:3: pkg: q\nBenchmarkA 1 5 ns/op")
	assert.Equal(t, map[string]string{"go": "1.26"}, run.Series[0].Config)
}

func TestANewKeyAmidOneBenchmarksSamplesIsStrayOutput(t *testing.T) {
	const a, b = "BenchmarkA 1 5 ns/op\n", "BenchmarkB 1 5 ns/op\n"
	run := parsed(t, a+a+b+"cache: warm\n"+b)
	assert.Len(t, run.Series, 2)
	assert.Contains(t, run.Warnings[0], "line 4")
	assert.Empty(t, run.Faults)
	assert.Len(t, parsed(t, a+a+b+b+"cache: warm\n"+b).Series, 3)
	assert.Len(t, parsed(t, a+a+b+b+"cache: warm\n"+b, "cache").Series, 2)
	assert.Len(t, parsed(t, a+a+b+"PASS\ncache: warm\n"+a).Series, 3, "the samples had ended")

	run = parsed(t, "seed: 1\n"+a+"BenchmarkA   \tseed: 2\nseed: 3\n 1\t5 ns/op\nseed: 4\n"+b)
	assert.Equal(t, []any{2, map[string]string{}}, []any{len(run.Series[0].Values[TimeUnit]), run.Series[1].Config})
}

func TestProcessesThatShareALogKeepTheirOwnKeys(t *testing.T) {
	for _, margins := range [][2]string{{"a-1  | ", "b-1  | "}, {"#8 0.25 ", "#9 0.31 "}} {
		run := parsed(t, eachLine("goos: linux\npkg: %\nBenchmarkA 1 % ns/op\nBenchmarkA 1 % ns/op\n", func(line string) string {
			return margins[0] + strings.ReplaceAll(line, "%", "1") + margins[1] + strings.ReplaceAll(line, "%", "2")
		}))
		require.Len(t, run.Series, 2, margins)
		assert.Equal(t, []any{"1", []float64{1e-9, 1e-9}}, []any{run.Series[0].Config["pkg"], run.Series[0].Values[TimeUnit]})
	}
}

func TestEverySignOfMissingResultsIsAFault(t *testing.T) {
	for _, sign := range []string{
		"panic: test timed out after 10m0s", "BenchmarkB-2 \tpanic: oops", "...panic: oops", "fatal error: all goroutines are asleep", "signal: killed",
		"*** Test killed with quit: ran too long (11m0s).", "FAIL\tp [build failed]", "x | FAIL\tp\t1.0s", "--- FAIL: TestA (0.00s)", "exit status 1",
		"BenchmarkB-2   \t", "BenchmarkB-2 10 12", "BenchmarkB-2 10 1,200 ns/op", "..BenchmarkB-2 10 1,200 ns/op", "BenchmarkB-2 10 5 ns/op done", "  10\t 5 ns/op",
		"BenchmarkB-2 10 NaN MB/s", "BenchmarkB-2   ", "x stderr F panic: oops", "-- Test timed out", "line 3: 41 Killed ./a.test",
		`{"Action":"fail","Package":"p"}`, `{"Time":"2026-01-01T00:00:00Z","Act`, event("p", "BenchmarkB-2 \t"),
	} {
		run := parsed(t, twoSamples+sign)
		require.NotEmpty(t, run.Faults, sign)
		assert.Regexp(t, "^file: line [45]: ", run.Faults[0])
	}
	harmless := "BenchmarkB\n--- SKIP: BenchmarkB\n--- BENCH: BenchmarkA-2\n    a_test.go:9: panic: recovered\n=== RUN   BenchmarkC\nBenchmarkC starting\n" +
		"Benchmark 1 of 2\nexit status 1\nsignal: ready\nFAIL: 0, PASS: 3\nrecovered from panic: oops\nPASS\nupload timed out\n"
	assert.Empty(t, parsed(t, twoSamples+harmless).Warnings)
}

func TestARepeatedWarningIsGivenOnce(t *testing.T) {
	run := parsed(t, twoSamples+strings.Repeat("BenchmarkB 1 0 ns/op\n", 50))
	assert.Equal(t, []string{"file: line 4: skipped: BenchmarkB took 0 ns/op, which is no time (50 times)"}, run.Warnings)
}

func TestAUnitKeepsItsNameWhenItsValueIs0(t *testing.T) {
	run := parsed(t, "BenchmarkA 1 0 wait-ns/op 0 MB/s\nBenchmarkA 1 2 wait-ns/op 3 MB/s\n")
	assert.Equal(t, map[string][]float64{"wait-sec/op": {0, 2e-9}, "B/s": {0, 3e6}}, run.Series[0].Values)
}

func TestAKeyThatKeepsChangingIsRefusedEarly(t *testing.T) {
	var text strings.Builder
	for i := range 2 * maxConfigs {
		fmt.Fprintf(&text, "seed: %d\nBenchmarkA 1 5 ns/op\n", i)
	}
	_, err := Parse(strings.NewReader(text.String()), "file", new(Manifest))
	assert.ErrorContains(t, err, "--ignore")
	assert.Len(t, parsed(t, text.String(), "seed").Series, 1)
}

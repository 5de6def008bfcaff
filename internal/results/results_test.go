package results

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const twoSamples = "pkg: p\nBenchmarkA/impl=x-2 \t 10\t 5 ns/op\nBenchmarkA/impl=x-2 \t 10\t 7 ns/op\n"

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
		"actions":    prefixed("2026-03-02T10:15:00.1234567Z "),
		"gh run log": prefixed("bench\tRun it\t2026-03-02T10:15:00.1234567Z "),
		"jenkins":    prefixed("[2026-03-02T10:15:00.123Z] "),
		"clock":      prefixed("10:15:00  "),
		"coloured":   prefixed("\x1b[0m"),
		"indented":   prefixed("  "),
		"stray":      eachLine(twoSamples, func(line string) string { return line + "note: warm\nBenchmarking now 1 2 3\n" }),
		"long line":  strings.Repeat("x: y", 1<<20) + "\n" + twoSamples,
		"split":      strings.Replace(twoSamples, "\t 10", "\tprinted\nmore\n  10", 1),
		"json": eachLine(twoSamples, func(line string) string {
			return event("p", line[:4]) + event("other", "pkg: other\n") + event("p", line[4:])
		}),
	} {
		run, err := parse(strings.NewReader(text), "file", "", nil)
		require.NoError(t, err, name)
		require.Len(t, run.Series, 1, name)
		assert.InDeltaSlice(t, []float64{5e-9, 7e-9}, run.Series[0].Values[TimeUnit], 1e-15, name)
		assert.Equal(t, "p", run.Series[0].Config["pkg"], name)
		assert.Empty(t, run.Warnings, name)
	}
}

func TestImpossibleTimesAreNamedAndLeftOut(t *testing.T) {
	for _, time := range []string{"NaN", "0", "-3", "+Inf", "fast"} {
		run, err := parse(strings.NewReader("\n"+twoSamples+"BenchmarkA/impl=x-2 1 "+time+" ns/op\n"), "file", "", nil)
		require.NoError(t, err)
		assert.Len(t, run.Series[0].Values[TimeUnit], 2)
		require.Len(t, run.Warnings, 1)
		assert.Contains(t, run.Warnings[0], "file: line 5: skipped")
	}
}

func TestFailuresAndEmptyFilesAreRefused(t *testing.T) {
	_, err := parse(strings.NewReader(twoSamples+"BenchmarkB-2 \t--- FAIL: BenchmarkB-2\n"), "file", "", nil)
	assert.ErrorContains(t, err, "line 4: BenchmarkB-2 failed")
	_, err = parse(strings.NewReader("PASS\n"), "file", "", nil)
	assert.ErrorContains(t, err, "no benchmark results")
}

func storedRun(t *testing.T, finished bool) string {
	dir := t.TempDir()
	folder, err := Create(dir, &Manifest{Format: Format, RoundsDone: 2, Finished: finished})
	require.NoError(t, err)
	require.NoError(t, folder.Save([]byte(twoSamples)))
	require.NoError(t, folder.Close())
	return dir
}

func edit(t *testing.T, path, old, replacement string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(text), old)
	require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(text), old, replacement)), 0o600))
}

func TestEditsAndNewerFormatsAreNoticed(t *testing.T) {
	dir := storedRun(t, true)
	edit(t, filepath.Join(dir, ResultsFile), "\n", "\r\n")
	_, err := Load(dir, "")
	require.NoError(t, err, "a checkout that converts line ends has edited nothing")

	edit(t, filepath.Join(dir, ResultsFile), "7 ns", "6 ns")
	_, err = Load(dir, "")
	assert.ErrorContains(t, err, "edited since the run")

	edit(t, filepath.Join(dir, ManifestFile), `"format": 2`, `"format": 3, "seed": "new"`)
	_, err = Load(dir, "")
	assert.ErrorContains(t, err, "use a newer boardbench")
}

func TestARoundThatWasCutShortIsIgnored(t *testing.T) {
	dir := storedRun(t, false)
	edit(t, filepath.Join(dir, ResultsFile), "7 ns/op\n", "7 ns/op\nBenchmarkA/impl=x-2 1 9 ns/op\nBenchm")
	runs, err := Load(dir, "")
	require.NoError(t, err)
	assert.Len(t, runs[0].Series[0].Values[TimeUnit], 2)
}

func TestRunsAtOnceNeverShareAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for out, want := range map[string]int{"": 8, "chosen": 1} {
		var dirs sync.Map
		var group sync.WaitGroup
		created := make(chan *Folder, 8)
		for range cap(created) {
			group.Go(func() {
				if folder, err := Create(out, &Manifest{Format: Format, Date: time.Unix(0, 0)}); err == nil {
					_, shared := dirs.LoadOrStore(folder.Dir, true)
					assert.False(t, shared)
					created <- folder
				}
			})
		}
		group.Wait()
		close(created)
		assert.Len(t, created, want)
		for folder := range created {
			assert.NoError(t, folder.Close())
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(twoSamples)
	f.Add(event("p", twoSamples))
	f.Fuzz(func(t *testing.T, text string) {
		if run, err := parse(strings.NewReader(text), "file", "", nil); err == nil {
			for _, series := range run.Series {
				require.NotEmpty(t, series.Values[TimeUnit])
				assert.Positive(t, series.Values[TimeUnit][0])
			}
		}
	})
}

func TestARunWithNoRoundsDoesNotHideItsNeighbours(t *testing.T) {
	parent := t.TempDir()
	empty, err := Create(filepath.Join(parent, "a"), &Manifest{Format: Format})
	require.NoError(t, err)
	require.NoError(t, empty.Close())
	_, err = Load(parent, "")
	require.ErrorContains(t, err, "before it finished a round")

	require.NoError(t, os.Rename(storedRun(t, true), filepath.Join(parent, "b")))
	runs, err := Load(parent, "")
	require.NoError(t, err)
	require.Len(t, runs, 1)
	assert.Contains(t, runs[0].Warnings[0], "is left out")
}

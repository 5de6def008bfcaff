package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/results"
)

// storeRun saves a run of one workload, on some day, whose bitboard has some speed-up.
func storeRun(t *testing.T, dir string, day, speedup int, change func(*results.Manifest)) {
	m := &results.Manifest{
		Format: results.Format, Date: time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC), Finished: true, Rounds: 6, RoundsDone: 6,
		Builds:  []results.Build{{Name: results.DefaultBuild, Answers: map[string]string{"g/op": "1"}}},
		Catalog: results.Catalog{{ID: "g/op", Benchmark: "BenchmarkG", Game: "g", Op: "op", Headline: true}},
	}
	if change != nil {
		change(m)
	}
	folder, err := results.Create(dir, m)
	require.NoError(t, err)
	round := fmt.Sprintf("BenchmarkG/impl=array 1 %d ns/op\nBenchmarkG/impl=bitboard 1 1 ns/op\n", speedup)
	require.NoError(t, folder.Save([]byte(strings.Repeat(round, m.RoundsDone))))
	require.NoError(t, folder.Close())
}

func unfinished(m *results.Manifest) { m.Finished, m.Rounds = false, 10 }

func said(args ...string) string {
	stdout, stderr, err := execute(args...)
	return oneLine(statusOf(err), stdout, stderr, err)
}

func TestAnUnfinishedRunDisplacesNoFinishedOne(t *testing.T) {
	t.Chdir(t.TempDir())
	storeRun(t, "reports/runs/c", 3, 9, unfinished)
	assert.Regexp(t, "^0 .*c is unfinished.*Using the reference run", said("cite", "chess"))
	assert.Regexp(t, "^0 .* 9.0x .*incomplete", said("cite", "g", "--from", "reports/runs"))

	storeRun(t, "reports/runs/a", 1, 2, nil)
	assert.Regexp(t, "^0 .* 2.00x .*c is unfinished", said("cite", "g"))
	assert.Regexp(t, "^0 .* 2.00x .*c is left out", said("cite", "g", "--from", "reports/runs"))

	storeRun(t, "reports/runs/b", 2, 3, nil)
	assert.Regexp(t, "^0 .* 2.00x to 3.00x", said("cite", "g", "--from", "reports/runs"))
	assert.NotContains(t, said("report", "reports/runs/a", "reports/runs/c"), "9.00x")
}

func TestTheGateRefusesARunThatItCannotJudge(t *testing.T) {
	t.Chdir(t.TempDir())
	storeRun(t, "whole", 1, 2, nil)
	storeRun(t, "stopped", 2, 2, unfinished)
	storeRun(t, "reworked", 2, 2, func(m *results.Manifest) { m.Builds[0].Answers["g/op"] = "2" })
	storeRun(t, "shards/1", 2, 2, nil)
	storeRun(t, "shards/2", 2, 2, func(m *results.Manifest) { m.Finished, m.RoundsDone = false, 0 })
	assert.Regexp(t, "^0 ", said("diff", "whole", "whole"))
	assert.Regexp(t, "^2 .*stopped was cut short after 6 of 10 rounds.*--resume", said("diff", "whole", "stopped"))
	assert.Regexp(t, "^2 .*stopped was cut short", said("diff", "stopped", "whole"))
	assert.Regexp(t, "^2 .*Not compared: g/op/impl=array, g/op/impl=bitboard.*answer changed.*--skip", said("diff", "whole", "reworked"))
	assert.Regexp(t, "^2 .*2 is left out", said("diff", "whole", "shards"))
	assert.Regexp(t, "--ignore op does nothing.*--skip", said("diff", "whole", "whole", "--ignore", "op"))
}

func TestAFolderNamedReferenceHidesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("reference", 0o700))
	assert.Regexp(t, "^0 .*built into", said("cite", "chess", "--from", "reference"))
	storeRun(t, "reference", 1, 2, nil)
	assert.Regexp(t, "^0 .*built into", said("cite", "chess"))
	assert.Regexp(t, "^0 .* 2.00x", said("cite", "g", "--from", "reference"))

	const marker = "It is <!-- boardbench %s --><!-- /boardbench -->.\n\n<!-- boardbench from %s -->\n"
	require.NoError(t, os.WriteFile("a.md", fmt.Appendf(nil, marker, "chess", "reference"), 0o600))
	require.NoError(t, os.WriteFile("b.md", fmt.Appendf(nil, marker, "g", "./reference"), 0o600))
	assert.Regexp(t, "^0 2 markers", said("embed", "a.md", "b.md"))
}

func TestNoReportNamesAPathOfTheMachine(t *testing.T) {
	dir := t.TempDir()
	storeRun(t, filepath.Join(dir, "runs", "a"), 1, 2, nil)
	storeRun(t, filepath.Join(dir, "runs", "b"), 2, 3, nil)
	// An earlier release stored these as they were.
	path := filepath.Join(dir, "runs", "a", results.ManifestFile)
	manifest, err := os.ReadFile(path)
	require.NoError(t, err)
	private := `"command": "boardbench run --out '/home/pat/my runs' --note 'from /home/pat' --filter /size=8 --source=../pat/src", "note": "from /home/pat", "not_counted": "open /home/pat/x: denied",
		"build_flags": "-gcflags=-I/home/pat/include -pgo=C:\\Users\\pat\\cpu.pprof"`
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(manifest), `"command": ""`, private, 1)), 0o600))
	article := filepath.Join(dir, "article.md")
	require.NoError(t, os.WriteFile(article, []byte("<!-- boardbench table runs/list --><!-- /boardbench -->\n"), 0o600))
	old, current := logFile(t, "dir: /home/pat; +A 4 ns/op; panic: at /home/pat/a.go"), logFile(t, "dir: /home/pat; +A 2 ns/op")

	outputOf(t, "embed", article, "--from", filepath.Join(dir, "runs"))
	embedded, err := os.ReadFile(article)
	require.NoError(t, err)
	written := string(embedded)
	for _, format := range []string{"markdown", "json", "csv"} {
		written += outputOf(t, "report", filepath.Join(dir, "runs"), "--format", format)
		written += outputOf(t, "report", old, current, "--col", ".file", "--baseline", current, "--format", format)
	}
	assert.Contains(t, written, "boardbench run --note 'from ...' --filter /size=8\n")
	assert.Contains(t, written, `"baseline": "log.txt#2"`)
	assert.NotRegexp(t, `\bpat\b`, written)
	assert.NotContains(t, written, filepath.Base(filepath.Dir(dir)))
}

func TestCiteAndEmbedTakeAColumn(t *testing.T) {
	log, article := logFile(t, "+Sum/way=loop 6 ns/op; +Sum/way=table 2 ns/op"), filepath.Join(t.TempDir(), "article.md")
	assert.Regexp(t, "^2 .*--col, one of: way", said("cite", "Sum", "--from", log))
	assert.Regexp(t, "^0 For Sum, loop is 3.00x slower than table", said("cite", "Sum", "--from", log, "--col", "way", "--baseline", "table"))
	require.NoError(t, os.WriteFile(article, []byte("It is <!-- boardbench Sum --><!-- /boardbench -->.\n"), 0o600))
	outputOf(t, "embed", article, "--from", log, "--col", "way")
	embedded, err := os.ReadFile(article)
	require.NoError(t, err)
	assert.Contains(t, string(embedded), ">3.00x [")
}

func TestCitingWhatARunLeftOutNamesTheRemedy(t *testing.T) {
	_, _, err := execute("cite", "life/gun", "--from", filepath.Join(filepath.Dir(releases(t)[0]), "fda0ad1"))
	assert.ErrorContains(t, err, "measure it with run --filter, or choose another run with --from")
}

func TestAClaimIsReproducedByItsRunsOwnSelection(t *testing.T) {
	run := filepath.Join(filepath.Dir(releases(t)[0]), "fda0ad1")
	assert.Regexp(t, `Reproduce it with: boardbench run --preset publish --(game|filter) `, outputOf(t, "cite", "tomek-width", "--from", run))
}

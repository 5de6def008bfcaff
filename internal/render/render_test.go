package render

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

func analysed(t *testing.T, runs ...*results.Run) []*compare.Set {
	sets, err := compare.Analyse(runs, compare.Options{})
	require.NoError(t, err)
	return sets
}

func referenceRun(t *testing.T) *results.Run {
	runs, err := results.Load("../../reports/reference/1")
	require.NoError(t, err)
	return runs[0]
}

// report is the part of the JSON that the tests read.
type report struct {
	Comparisons []struct {
		Benchmark, Baseline, Role, Build string
		Core                             core.State
		Speedup                          float64
		Views                            []compare.View
		Caveats                          []string
		FewerInstructions                float64 `json:"fewer_instructions"`
		FasterInstructions               float64 `json:"faster_instructions"`
	}
}

const hostile = "=a|b<script>_%&#$^~{\\input}[x](y)*`--é漢\x1b[2J"

func hostileRun() *results.Run {
	run := &results.Run{Path: hostile, Name: hostile, Manifest: &results.Manifest{Finished: true}}
	for _, impl := range []string{hostile, "@other"} {
		run.Series = append(run.Series, &results.Series{
			Name: "Benchmark" + hostile + "/impl=" + impl, Config: map[string]string{"cpu": hostile, "pkg": hostile},
			Core: core.Unknown, Values: map[string][]float64{results.TimeUnit: {1, 2, 3, 4, 5, 6}, hostile: {-1}},
		})
	}
	return run
}

func reportOf(t *testing.T, sets []*compare.Set, format string) string {
	report, err := Report(sets, format)
	require.NoError(t, err)
	return string(report)
}

func TestForeignTextStaysText(t *testing.T) {
	sets := analysed(t, hostileRun(), hostileRun())
	for _, format := range Formats() {
		assert.NotContains(t, reportOf(t, sets, format), "\x1b", format)
	}
	assert.NotContains(t, reportOf(t, sets, "html"), "<script>")
	text := reportOf(t, sets, "markdown")
	assert.Contains(t, text, `=a\|b&lt;script&gt;\_%&amp;\#\$^\~{\\input}[x]\(y)\*`)
	assert.NotContains(t, text, "a|b")

	records, err := csv.NewReader(strings.NewReader(reportOf(t, sets, "csv"))).ReadAll()
	require.NoError(t, err)
	for _, field := range records[1][1:6] {
		assert.True(t, strings.HasPrefix(field, "'"), field)
	}
	var document report
	require.NoError(t, json.Unmarshal([]byte(reportOf(t, sets, "json")), &document))
	assert.Equal(t, hostile, document.Comparisons[0].Baseline)
}

func TestLaTeXCompilesAloneAndAsInput(t *testing.T) {
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	for _, file := range [][2]string{
		{"reference.tex", reportOf(t, analysed(t, referenceRun(t)), "latex")},
		{"hostile.tex", reportOf(t, analysed(t, hostileRun()), "latex")},
		{"paper.tex", `\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}\input{hostile}\input{hostile}\end{document}`},
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600))
		compile := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", file[0])
		compile.Dir = dir
		output, err := compile.CombinedOutput()
		require.NoError(t, err, string(output))
	}
}

func TestFilesAreReproducibleAndReplaceOnlyReports(t *testing.T) {
	first, second := t.TempDir(), t.TempDir()
	run := referenceRun(t)
	run.Series = slices.DeleteFunc(run.Series, func(s *results.Series) bool { return !strings.HasPrefix(s.Name, "BenchmarkLife") })
	for _, dir := range []string{first, second, first} {
		require.NoError(t, WriteFiles(analysed(t, run), dir))
	}
	for _, name := range []string{"report.md", "report.html", "charts/headline.svg", "charts/life-sizes.png", "charts/ladder-life.png"} {
		a, err := os.ReadFile(filepath.Join(first, name))
		require.NoError(t, err)
		b, err := os.ReadFile(filepath.Join(second, name))
		require.NoError(t, err)
		assert.True(t, string(a) == string(b), name)
	}

	mine := filepath.Join(t.TempDir(), "report.md")
	require.NoError(t, os.WriteFile(mine, []byte("my own notes"), 0o600))
	require.ErrorContains(t, WriteFiles(analysed(t, hostileRun()), filepath.Dir(mine)), "not overwritten")
	assert.NoFileExists(t, filepath.Join(filepath.Dir(mine), "report.html"))
}

func TestFailedControlsAndIncompleteRunsHeadEveryReport(t *testing.T) {
	run := referenceRun(t)
	run.Finished, run.Builds[0].Dirty, run.Preset = false, true, "quick"
	for _, series := range run.Series {
		if strings.Contains(series.Name, "impl=second") {
			delete(series.Values, results.CPUUnit)
			for i := range series.Values[results.TimeUnit] {
				series.Values[results.TimeUnit][i] *= 4
			}
		}
	}
	sets := analysed(t, run)
	for _, format := range []string{"text", "markdown", "html", "latex", "json"} {
		top, _, _ := strings.Cut(reportOf(t, sets, format), "tenten/playout")
		assert.Contains(t, top, "incomplete", format)
		assert.Contains(t, top, "controls failed", format)
	}
	assert.Regexp(t, "incomplete.*controls failed.*quick.*noisy.*dirty", strings.Join(sets[0].Cautions(), " "))
}

func TestASharedCoreAndAnOddBuildAreMarkedEverywhere(t *testing.T) {
	run := referenceRun(t)
	run.Builds[0].Flags, run.Family, run.Model, run.L3 = "-gcflags=-N", 25, 1, 32<<20
	run.Series = slices.DeleteFunc(run.Series, func(s *results.Series) bool { return s.Core == core.Shared })
	for _, series := range run.Series {
		if series.Core = core.Quiet; strings.Contains(series.Name, "Cube") {
			series.Core = core.Shared
		}
	}
	sets := analysed(t, run)
	for _, format := range []string{"text", "markdown", "html", "latex"} {
		assert.Regexp(t, `cube/win.*x .*\(shared\)`, reportOf(t, sets, format), format)
		assert.NotRegexp(t, `gomoku/scan.*\(shared\)`, reportOf(t, sets, format), format)
	}
	assert.Regexp(t, `cube/win,.*,shared,default,`, reportOf(t, sets, "csv"))
	var document report
	require.NoError(t, json.Unmarshal([]byte(reportOf(t, sets, "json")), &document))
	for _, c := range document.Comparisons {
		assert.Equal(t, strings.HasPrefix(c.Benchmark, "cube"), c.Core == core.Shared, c.Benchmark)
	}
	assert.Regexp(t, `family 25 model 1, .*L3 32 MiB.* and -gcflags=-N`, provenance(sets[0]))
	assert.Contains(t, strings.Join(sets[0].Cautions(), " "), "it has -gcflags=-N")

	for id, isShared := range map[string]bool{"cube/win": true, "cube-word": true, "gomoku/scan": false, "chess-memory": false} {
		citation, err := Cite(sets, id)
		require.NoError(t, err)
		assert.Equal(t, []bool{isShared, isShared}, []bool{citation.IsShared, strings.Contains(citation.Sentence, "on a shared core")}, id)
		assert.Regexp(t, map[bool]string{false: "family 25 model 1.*-gcflags=-N", true: "Computed with boardbench commit"}[id == "chess-memory"], citation.Sentence)
	}
}

func TestARunOfAnotherModulesGameHasNoClaimsAndNamesItsSuite(t *testing.T) {
	run := hostileRun()
	run.Manifest = &results.Manifest{Format: 1, Rounds: 6, Finished: true, Catalog: results.Catalog{{ID: "own/op", Benchmark: "Benchmark" + hostile, Game: "own", Op: "op"}}}
	run.Module, run.Suite = "example.com/own", "abc"+results.DirtySuite
	sets := analysed(t, run)
	report := reportOf(t, sets, "markdown")
	assert.Contains(t, report, "own/op")
	assert.NotContains(t, report, "claims")
	assert.Contains(t, report, "on boardbench abc+dirty")
	assert.Contains(t, strings.Join(sets[0].Cautions(), " "), "dirty tree")
}

func TestARatioThatIsLessThanFairIsLabelledEverywhere(t *testing.T) {
	array, tuned, bitboard := results.Impl{Name: "array"}, results.Impl{Name: "array-tuned"}, results.Impl{Name: "bitboard"}
	for caveat, w := range map[string]results.Workload{
		"":                     {Impls: []results.Impl{array, tuned, bitboard}},
		"untuned array":        {Impls: []results.Impl{array, {Name: "array-wide", Untuned: true}, bitboard}},
		"two bitboards":        {Impls: []results.Impl{array, tuned, {Name: "bitboard-slow"}, bitboard}, Article: [2]string{"bitboard-slow", "bitboard"}},
		compare.UnequalOutputs: {Impls: []results.Impl{array, tuned, bitboard}, Outputs: "One gives booleans."},
		"different search":     {Impls: []results.Impl{array, tuned, bitboard, {Name: "bitboard-clever", OwnSearch: true}}},
	} {
		w.ID, w.Benchmark, w.Game, w.Op, w.Role = "g/op", "BenchmarkG/op=op", "g", "op", "program"
		run := &results.Run{Manifest: &results.Manifest{Format: 1, Rounds: 6, Finished: true, Catalog: results.Catalog{w}}}
		for i, impl := range w.Impls {
			run.Series = append(run.Series, &results.Series{
				Name: w.Benchmark + "/impl=" + impl.Name, Core: core.Unknown, Values: map[string][]float64{results.TimeUnit: slices.Repeat([]float64{1 / float64(i+1)}, 6)},
			})
		}
		sets := analysed(t, run)
		var document report
		require.NoError(t, json.Unmarshal([]byte(reportOf(t, sets, "json")), &document))
		var labels []string
		for _, c := range document.Comparisons {
			assert.Equal(t, "program", c.Role)
			labels = append(labels, c.Caveats...)
		}
		if caveat == "" {
			assert.Empty(t, labels)
			continue
		}
		assert.Equal(t, []string{caveat}, slices.Compact(labels))
		assert.Contains(t, reportOf(t, sets, "markdown"), "] ("+caveat+")")
		assert.Contains(t, reportOf(t, sets, "csv"), caveat)
		citation, err := Cite(sets, "g")
		require.NoError(t, err)
		assert.Equal(t, caveat != "two bitboards", strings.Contains(citation.Sentence, compare.Track(sets[0].Workloads[0].Figures).Caveats()[0].Meaning), "it cites no pair of bitboards")
	}
}

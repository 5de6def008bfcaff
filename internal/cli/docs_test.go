package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/reports"
)

var sampleResults = strings.Repeat("BenchmarkSort/algo=naive 1 9 ns/op\nBenchmarkSort/algo=quick 1 3 ns/op\n", 10)

// documentedFiles are the inputs that the docs and the help name.
var documentedFiles = map[string]string{
	"old.txt":       sampleResults,
	"new.txt":       sampleResults,
	"article.md":    "<!-- boardbench chess --><!-- /boardbench -->",
	"paper.tex":     "% boardbench chess\n% /boardbench",
	"suite.epd":     "startpos ;D1 20",
	"glider.rle":    "bo$2bo$3o!",
	"positions.txt": "4455 18",
	"endgames.obf":  "d3c3b3d2e1d6d7e3f4",
	"game.psq":      "Piskvorky 15x15\n8,8,0",
	"boards.in":     "1\nXXXT\n....\nOO..\n....",
}

func enterDocumentedFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	runs, err := reports.Reference()
	require.NoError(t, err)
	published, err := fs.Sub(runs, "1")
	require.NoError(t, err)
	require.NoError(t, os.CopyFS("reports/reference", runs))
	require.NoError(t, os.CopyFS("reports/runs/1", published))
	for path, content := range documentedFiles {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
}

func pages(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "docs/*.md", "docs/*/*.md"} {
		paths, err := filepath.Glob(filepath.Join("..", "..", pattern))
		require.NoError(t, err)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			texts[path] = string(text)
		}
	}
	return texts
}

func TestDocumentedCommandsWork(t *testing.T) {
	var scripts []string
	for _, text := range pages(t) {
		scripts = append(scripts, regexp.MustCompile("(?s)```sh\n.*?```").FindAllString(text, -1)...)
	}
	var addExamples func(cmd *cobra.Command)
	addExamples = func(cmd *cobra.Command) {
		scripts = append(scripts, cmd.Example)
		for _, sub := range cmd.Commands() {
			addExamples(sub)
		}
	}
	addExamples(builtInRoot())

	enterDocumentedFiles(t)
	lines := regexp.MustCompile(`(?m)^ *(?:go run ./cmd/)?boardbench ([^#\n]*)`).FindAllStringSubmatch(strings.Join(scripts, "\n"), -1)
	require.Greater(t, len(lines), 50)
	slices.SortFunc(lines, func(a, b []string) int { return strings.Compare(a[1], b[1]) })
	for _, line := range slices.CompactFunc(lines, func(a, b []string) bool { return a[1] == b[1] }) {
		args := regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line[1], -1)
		for i := range args {
			args[i] = strings.Trim(args[i], "'")
		}
		// Commands that measure or take long are only parsed here; other tests run them.
		if args[0] == "run" || args[0] == "explain" && !slices.Contains(args, "--from") || slices.Contains(args, "--against") || slices.Equal(args, []string{"verify"}) {
			cmd, rest, err := builtInRoot().Find(args)
			require.NoError(t, err)
			require.NoError(t, cmd.ParseFlags(rest), line[0])
			assert.NoError(t, cmd.ValidateArgs(cmd.Flags().Args()), line[0])
		} else {
			_, _, err := execute(args...)
			assert.NoError(t, err, line[0])
		}
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	for path, text := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):]+)\)`).FindAllStringSubmatch(text, -1) {
			file, section, _ := strings.Cut(link[1], "#")
			target := filepath.Join(filepath.Dir(path), cmp.Or(file, filepath.Base(path)))
			if assert.FileExists(t, target, path) && section != "" {
				assert.Regexp(t, "(?im)^#+ "+strings.ReplaceAll(section, "-", ",?[ -]")+"!?$", contentOf(t, target), path)
			}
		}
	}
}

func TestEverythingNamesOneVersion(t *testing.T) {
	version, _, err := execute("--version")
	require.NoError(t, err)
	assert.Contains(t, version, " "+results.Release+",")
	entry, _, err := execute("cite", "chess", "--from", "reference", "--bibtex")
	require.NoError(t, err)
	assert.Contains(t, entry, "version = {"+results.Release+"},\n  url = {https://"+results.SuiteModule+"}")
	assert.Contains(t, contentOf(t, "../../CITATION.cff"),
		"\nversion: "+results.Release+"\nrepository-code: https://"+results.SuiteModule+"\n")
	assert.Equal(t, "## "+results.Release, regexp.MustCompile(`(?m)^## .*`).FindString(contentOf(t, "../../CHANGELOG.md")))
	assert.Contains(t, contentOf(t, "../../go.mod"), "module "+results.SuiteModule+"\n")
}

func TestTheWalkThroughQuotesTheExample(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("..", "..", "examples", "yourgame", "*.go"))
	require.NoError(t, err)
	var example []byte
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		example = append(example, text...)
	}
	snippets := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(pages(t)[filepath.Join("..", "..", "docs", "extending.md")], -1)
	require.NotEmpty(t, snippets)
	for _, snippet := range snippets {
		assert.Contains(t, string(example), snippet[1])
	}
}

// The lists stand in docs/citing.md word for word. On a failure, paste in the one that is printed.
func TestTheDocsListEveryMarkerTableAndChart(t *testing.T) {
	page := pages(t)[filepath.Join("..", "..", "docs", "citing.md")]
	for _, list := range render.Lists() {
		table := ""
		for _, entry := range list.Entries {
			table += fmt.Sprintf("- `%s`%s: %s\n", entry.Name, map[bool]string{true: "†"}[entry.IsOfSeveral], entry.About)
		}
		if !strings.Contains(page, table+"\n") {
			t.Errorf("docs/citing.md lacks:\n%s", table)
		}
	}
}

package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bitboard/life"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/suite"
)

// Each folder of testdata/released is a small run made by a release, and the lists
// of what that release promised.
var record = flag.String("record", "", "write this build's promises into a `folder` of testdata/released that holds a run")

// promises gives, by file, the lines that a later release must still give.
var promises = map[string]func(t *testing.T, run string) []string{
	"flags.txt":      commandsAndFlags,
	"keys.txt":       outputKeys,
	"benchmarks.txt": benchmarkNames,
	"figures.txt":    figuresOf,
}

func releases(t *testing.T) []string {
	root, err := filepath.Abs(filepath.Join("testdata", "released"))
	require.NoError(t, err)
	dirs, err := filepath.Glob(filepath.Join(root, "*"))
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	return dirs
}

func promised(t *testing.T, path string) []string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	require.Greater(t, len(lines), 20, path)
	return lines
}

func TestReleasedPromisesHold(t *testing.T) {
	for _, dir := range releases(t) {
		for file, current := range promises {
			t.Run(filepath.Base(dir)+"/"+file, func(t *testing.T) {
				lines, path := current(t, dir), filepath.Join(dir, file)
				if *record == filepath.Base(dir) {
					require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600))
				}
				assert.Empty(t, slices.DeleteFunc(promised(t, path), func(line string) bool {
					return slices.Contains(lines, line) || strings.Contains(line, "-avx2") && file != "figures.txt" && !life.HasAVX2()
				}), "promised, and now missing")
			})
		}
	}
}

// optionalKey matches what depends on a run's workloads, its preset or its machine.
var optionalKey = regexp.MustCompile(`^\$\.(facts\.|memory\.|builds\[]\.(answers\.|profile|build_flags)|curves|count|load|quiet_width|cpu_|l\w+_bytes)` +
	`|\.(assembly|cells|outputs|untuned) `)

func TestANewRunHasTheReleasedManifestKeys(t *testing.T) {
	skipUnlessLong(t)
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "run")
	run := exec.Command("boardbench", "run", "--filter", "gomoku/(scan|search)", "--rounds", "10", "--time-limit", "1ms", "--out", dir)
	output, err := run.CombinedOutput()
	require.NoError(t, err, string(output))
	keys := func(dir string) []string {
		text, err := os.ReadFile(filepath.Join(dir, results.ManifestFile))
		require.NoError(t, err)
		return slices.DeleteFunc(keysOf(t, string(text)), optionalKey.MatchString)
	}
	for _, release := range releases(t) {
		assert.Subset(t, keys(dir), keys(release))
	}
}

func TestReleasedMarkersStillEmbed(t *testing.T) {
	for _, dir := range releases(t) {
		var article strings.Builder
		for _, marker := range promised(t, filepath.Join(dir, "markers.txt")) {
			fmt.Fprintf(&article, "See <!-- boardbench %s --><!-- /boardbench -->\n\n", marker)
		}
		path := filepath.Join(t.TempDir(), "article.md")
		require.NoError(t, os.WriteFile(path, []byte(article.String()), 0o600))
		_, _, err := execute("embed", path, "--from", "reference")
		require.NoError(t, err)
		embedded, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NotContains(t, string(embedded), "--><!--", "a marker was left empty")
	}
}

func TestReleasedExampleModulesStillWork(t *testing.T) {
	skipUnlessLong(t)
	t.Parallel()
	root, err := filepath.Abs(filepath.Join("..", ".."))
	require.NoError(t, err)
	archives, err := filepath.Glob(filepath.Join("testdata", "released", "*", "example.txtar"))
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, path := range archives {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		module := checkout{T: t, dir: t.TempDir()}
		require.NoError(t, txtar.Write(archive, module.dir))
		// These steps stand for go mod tidy, which may need the network.
		module.write("go.sum", contentOf(t, filepath.Join(root, "go.sum")))
		module.must("go", "mod", "edit", "-replace", "github.com/boardbench/boardbench="+root)
		module.must("go", "test", "-mod=mod")
	}
}

func commandsAndFlags(*testing.T, string) (lines []string) {
	var walk func(cmd *cobra.Command)
	walk = func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type()))
			if _, choices, _ := strings.Cut(f.Usage, ": "); f.Name == "impl" {
				for impl := range strings.SplitSeq(choices, ", ") {
					lines = append(lines, cmd.CommandPath()+" --impl="+impl)
				}
			}
		})
		for _, sub := range cmd.Commands() {
			walk(sub)
		}
	}
	walk(builtInRoot())
	return lines
}

func outputKeys(t *testing.T, run string) (lines []string) {
	enterDocumentedFiles(t)
	for _, command := range []string{
		"report RUN --format json", "diff RUN RUN --format json", "list --json", "explain cube/win --from RUN --json",
		"chess search --depth 1 --json", "othello perft --depth 1 --json", "othello solve endgames.obf --json",
		"tenten playouts --games 1 --json", "tenten play --target 1 --json", "chess perft --depth 0 --divide --json", "chess check suite.epd --json",
		"life run glider.rle --generations 1 --json", "connect4 count --plies 1 --json", "connect4 perft --depth 1 --json", "connect4 solve positions.txt --json",
		"gomoku judge game.psq --json", "gomoku best game.psq --depth 1 --json", "tomek judge boards.in --json", "cube perft --depth 1 --json", "cube solve --json",
	} {
		args := strings.Fields(command)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "RUN", run)
		}
		for _, key := range keysOf(t, outputOf(t, args...)) {
			lines = append(lines, command+": "+key)
		}
	}
	header, _, _ := strings.Cut(outputOf(t, "report", run, "--format", "csv"), "\n")
	for i, column := range strings.Split(header, ",") {
		lines = append(lines, fmt.Sprintf("report RUN --format csv: column %d %s", i+1, column))
	}
	return lines
}

func outputOf(t *testing.T, args ...string) string {
	stdout, _, err := execute(args...)
	require.NoError(t, err, args)
	return stdout
}

// keysOf lists the paths to a JSON document's values, each with its type.
func keysOf(t *testing.T, text string) []string {
	keys := map[string]bool{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			keys[path+" object"] = true
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			keys[path+" array"] = true
			for _, inner := range value {
				walk(path+"[]", inner)
			}
		default:
			keys[fmt.Sprintf("%s %T", path, value)] = true
		}
	}
	var document any
	require.NoError(t, json.Unmarshal([]byte(text), &document))
	walk("$", document)
	return slices.Sorted(maps.Keys(keys))
}

// figuresOf lists every time, speed-up and verdict of a run.
func figuresOf(t *testing.T, run string) (lines []string) {
	var report struct{ Comparisons, Benchmarks, Claims []map[string]any }
	require.NoError(t, json.Unmarshal([]byte(outputOf(t, "report", run, "--format", "json")), &report))
	add := func(entries []map[string]any, keys ...string) {
		for _, entry := range entries {
			var fields []string
			for _, key := range keys {
				if number, ok := entry[key].(float64); ok { // the last digits depend on the CPU
					entry[key] = fmt.Sprintf("%.9g", number)
				}
				fields = append(fields, fmt.Sprint(entry[key]))
			}
			lines = append(lines, strings.Join(fields, " "))
		}
	}
	add(report.Comparisons, "benchmark", "baseline", "impl", "speedup", "low", "high", "samples", "p", "cpu_rounds", "views")
	add(report.Benchmarks, "benchmark", "impl", "seconds", "low", "high", "samples")
	add(report.Claims, "id", "verdict")
	return lines
}

func benchmarkNames(*testing.T, string) (names []string) {
	for _, game := range builtInGames() {
		for _, w := range game.Workloads {
			for _, v := range suite.EntriesInGo(w) {
				names = append(names, w.Benchmark()+"/impl="+v.Name)
			}
		}
	}
	return names
}

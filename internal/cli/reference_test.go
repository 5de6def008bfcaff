package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	gomokubench "github.com/boardbench/boardbench/bench/gomoku"
	tomekbench "github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/suite"
)

// expectations returns a folder of the outside reference data and the rows of its
// table of right answers, or skips the test.
func expectations(t *testing.T, folder, table string) (dir string, rows [][]string) {
	root := os.Getenv("BOARDBENCH_REFERENCE")
	if root == "" {
		t.Skip("BOARDBENCH_REFERENCE is not set")
	}
	dir = filepath.Join(root, folder)
	text, err := os.ReadFile(filepath.Join(dir, table))
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimRight(string(text), "\n"), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	require.NotEmpty(t, rows)
	return dir, rows
}

// execute runs a command in this process.
func execute(args ...string) (stdout, stderr string, err error) {
	var out, log bytes.Buffer
	root := builtInRoot()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&log)
	err = root.Execute()
	return out.String(), log.String(), err
}

// answerOf returns a game command's JSON, with each value as it was written.
func answerOf(t *testing.T, args ...string) map[string]string {
	t.Helper()
	stdout, _, err := execute(append(args, "--json")...)
	require.NoError(t, err)
	var raw map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(stdout), &raw))
	answer := map[string]string{}
	for key, value := range raw {
		answer[key] = strings.Trim(string(value), `"`)
	}
	return answer
}

func TestReferenceChessForms(t *testing.T) {
	_, rows := expectations(t, "chess", "forms.tsv")
	for _, row := range rows {
		args := []string{"chess", "perft", "--fen", row[0], "--depth", row[1]}
		if row[2] == "refuse" {
			_, _, err := execute(args...)
			assert.ErrorContains(t, err, row[3])
		} else {
			assert.Equal(t, row[2], answerOf(t, args...)["nodes"], row[3])
		}
	}
}

func TestReferenceLifeForms(t *testing.T) {
	dir, rows := expectations(t, "life/forms", "expected.tsv")
	for _, row := range rows {
		for generations, want := range map[string]string{"0": row[1], "4": row[2]} {
			args := []string{"life", "run", filepath.Join(dir, row[0]), "--generations", generations}
			if want == "refuse" {
				_, _, err := execute(args...)
				assert.ErrorContains(t, err, row[0])
			} else {
				assert.Equal(t, want, answerOf(t, args...)["population"], row[0])
			}
		}
	}
}

func TestReferenceGomokuRecords(t *testing.T) {
	dir, rows := expectations(t, "gomoku", "expected.tsv")
	for _, row := range rows {
		for _, impl := range suite.Having(gomokubench.Game().Impls, func(k gomokubench.Kit) bool { return k.New != nil }) {
			for rule, want := range map[string][]string{"standard": row[2:4], "freestyle": row[4:6]} {
				answer := answerOf(t, "gomoku", "judge", filepath.Join(dir, row[0]), "--rule", rule, "--impl", impl.Name)
				assert.Equal(t, want, []string{answer["winner"], answer["move"]}, row[0])
				assert.Equal(t, row[6], cmp.Or(answer["forfeit_move"], "0"), row[0])
			}
		}
	}
}

func TestReferenceTomekAnswers(t *testing.T) {
	dir, _ := expectations(t, "tomek", "tomek-sample.ans")
	for _, name := range []string{"tomek-sample", "tomek-small", "tomek-large"} {
		want, err := os.ReadFile(filepath.Join(dir, name+".ans"))
		require.NoError(t, err)
		for _, impl := range suite.Having(tomekbench.Game().Impls, func(k tomekbench.Kit) bool { return k.New != nil }) {
			got, _, err := execute("tomek", "judge", filepath.Join(dir, name+".in"), "--impl", impl.Name)
			require.NoError(t, err)
			assert.Equal(t, string(want), got)
		}
	}
}

func TestReferenceResultFiles(t *testing.T) {
	dir, rows := expectations(t, "results", "expected.tsv")
	for _, row := range rows {
		stdout, stderr, err := execute("report", filepath.Join(dir, row[0]))
		switch want := row[1]; {
		case strings.Contains(want, "failed benchmark"):
			assert.ErrorContains(t, err, "line 16: BenchmarkDemo/op=scan/impl=bitboard-2 failed")
		case strings.HasPrefix(want, "refused: "):
			assert.ErrorContains(t, err, strings.TrimPrefix(want, "refused: "))
		case strings.Contains(want, "no interval"):
			assert.Contains(t, stdout, "4.00x (no interval)")
			assert.Contains(t, stderr, "-count 10")
		default:
			assert.Regexp(t, `4\.0x \[.*│ +10 │`, stdout, row[0])
			assert.Equal(t, row[0] == "stray-line.txt", stderr != "", row[0])
		}
	}
}

// The table of faults gives its results in words, so they are here as a status and a pattern, by file.
var faultResults = map[string]string{
	"suffix": `1 .*Load-8 regression .*\+200%`, "digits": "2 .*size-1024.*size-512", "sha": "0 .*Hash sha-256 .*baseline .*Hash sha-512",
	"glued": `1 .*Scan regression .*\+100%`, "split": `1 .*Load regression .*\+100%`, "prefix": "0 .*tree .* 3.00x", "died": "2 .*line 13: .*panic",
	"logkey": "2 .*Not compared: Load", "othercpu": "2 .*Not compared: B", "newpkg": `1 .*Load regression .*\+100%.*Added: \S+Rate`,
	"nocpu": "2 .*--ignore cpu", "arm": "2 .*core counts", "ties": "0 .* 0.167", "allocs": `0 .*\+6300%.*\+3900%`, "downloading": "0 .*new.txt .* 2.00x",
	"config": "0 .*pgo: off.*pgo: on.* 1.97x .* 26x", "pooled": "0 .* 120 ns .* 60.1 ns", "nons": "0 .*link-ns/op.* 3.00x", "csv": "0 .*,Steady,.*,Load,",
	"escapes": `0 [^\x1b\a]*$`, "listfence": "1 .*line 7", "triple": "1 .*line 5", "indent": "0 1 marker", "nul": "0 3 counts .* 0 failed",
	"commas": "0 3 counts .* 0 failed", "equals": "1 .*not 999", "": "2 .*moves", "league": "0 black wins at move 9", "awarded": "0 winner none.*player 1",
	"quoted": "0 .*after 2 moves", "cut": "0 .*final ! is missing", "rule105": "0 .*B36/S23", "tight105": "0 population 9 ", "blank105": "0 population 6 ",
	"history": "2 .*--rule B3/S23",
}

func TestReferenceFaults(t *testing.T) {
	dir, rows := expectations(t, "faults", "expected.tsv")
	copied := t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	for _, row := range rows {
		words, quoted, _ := strings.Cut(row[0], "'")
		args, name := strings.Fields(words), ""
		for i, arg := range args {
			if stem, _, isFile := strings.Cut(arg, "."); isFile && stem != "" {
				args[i], name = filepath.Join(copied, arg), stem
			}
		}
		if quoted != "" {
			args = append(args, strings.TrimSuffix(quoted, "'"))
		}
		if want, known := faultResults[name]; known {
			stdout, stderr, err := execute(args...)
			assert.Regexp(t, "^"+want, oneLine(statusOf(err), stdout, stderr, err), row[0])
		} else {
			t.Log("no result is known for", row[0])
		}
	}
}

// The open faults that need only a command, as a status and a pattern.
var openFaultResults = map[string]string{
	"diff few.old.txt few.new.txt":                                              "2 .*never fail: Put",
	"diff few.old.txt few.new.txt --filter Get":                                 "0 .*0 of 1 benchmark",
	"diff cut.old.txt cut.new.txt":                                              "2 .*cut short",
	"diff runs/a-finished stopped":                                              "2 .*lacks: toy/fold",
	"diff key.old.txt key.new.txt":                                              "2 .*Not compared: Put",
	"diff core.old.txt core.new.txt":                                            "2 .*Not compared: Put",
	"diff runs/a-finished answer-changed":                                       "2 .*Not compared: toy/fold",
	"diff cpus-slower.old.txt cpus-slower.new.txt":                              "2 .*against array changed",
	"diff cpus-faster.old.txt cpus-faster.new.txt":                              "2 .*against array changed",
	"diff field-summary.old.txt field-summary.new.txt":                          "2 .* 0.100 3 ",
	"diff field-history.old.txt field-history.new.txt":                          "2 .*several runs that disagree",
	"diff field-history6.old.txt field-history6.new.txt":                        "2 .*several runs that disagree",
	"diff field-benchcmp.old.txt field-benchcmp.new.txt":                        "1 .*regressed: Encode$",
	"diff field-count5.old.txt field-count5.new.txt":                            "1 .*regressed: Walk$",
	"diff field-count5.old.txt field-count5.same.txt":                           "0 ",
	"diff field-count6.old.txt field-count6.new.txt":                            "1 .*regressed: Sort/n=128$",
	"diff field-exempt.old.txt field-exempt.new.txt --skip DiskSync":            "0 ",
	"diff field-exempt.old.txt field-exempt.both.txt --threshold DiskSync=100%": "1 .*regressed: Render$",
	"cite toy/mix --from runs":                                                  "0 .* 2.00x to 2.99x",
	"cite Sort --from algo.txt --col algo":                                      "0 .*quick is 9.0x faster",
	"report field-summary.txt":                                                  "0 .*baseline 5 .*no interval. 0.008 5 ",
	"report field-commas.txt":                                                   "0 .*size=8 bitboard .* (2.99|3.0)x .*size=64 bitboard .* (2.99|3.0)x",
	"report field-commas-last.txt":                                              "0 .*size=8 bitboard .* 3.02x .*size=64 bitboard .* 3.03x",
	"report field-benchcmp.txt":                                                 `0 .*p Samples \S+ Pack array .* 4.0x`,
	"report field-benchcmp-only.txt":                                            "2 .*benchcmp",
	"embed unclosed.md":                                                         "2 .*line ",
	"embed unclosed-indent.md":                                                  "2 .*line ",
	"embed charts.md":                                                           "2 .*give each its own",
	"embed fenced-pin.md":                                                       "0 .*refreshed 1 file",
	"chess check tabs.epd":                                                      "0 3 counts .* 0 failed",
	"chess check grouped.epd":                                                   "0 3 counts .* 0 failed",
	"chess check field-blocks.epd":                                              "0 5 counts .* 0 failed",
	"othello solve wrong-move.obf":                                              "1 .*-24",
	"othello solve field-endmark.obf":                                           `0 .*c8 -2.*a1 \+6.*a6 \+36`,
	"othello solve field-side.pos":                                              `0 .*c8 \+32`,
	"othello solve field-side-bare.pos":                                         `0 .*h3 \+20`,
	"othello solve field-words.txt":                                             `0 .*h8 -6.*h7 -38.*d8 \+8`,
	"othello solve field-deep.obf":                                              `2 .*a7 \+12.*d3 -6.*g3 -34.*line 3`,
}

func TestReferenceOpenFaults(t *testing.T) {
	dir, _ := expectations(t, "open-faults", "commands.tsv")
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS(".", os.DirFS(dir)))
	for command, want := range openFaultResults {
		assert.Regexp(t, "(?i)^"+want, said(strings.Fields(command)...), command)
	}
}

package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// benchFile saves noisy samples of some benchmarks, each given as a name and a time.
func benchFile(t *testing.T, cpu string, samples int, benchmarks ...any) string {
	var text strings.Builder
	random := rand.New(rand.NewPCG(uint64(len(fmt.Sprint(benchmarks...))), 0))
	fmt.Fprintln(&text, "cpu:", cpu)
	for range samples {
		for i := 0; i < len(benchmarks); i += 2 {
			fmt.Fprintf(&text, "Benchmark%s-2 1 %f ns/op\n", benchmarks[i], float64(benchmarks[i+1].(int))*(1+random.Float64()/50))
		}
	}
	path := filepath.Join(t.TempDir(), "bench.txt")
	require.NoError(t, os.WriteFile(path, []byte(text.String()), 0o600))
	return path
}

func TestDiffOfStoredResults(t *testing.T) {
	const array, bitboard = "A/impl=array", "A/impl=bitboard"
	old := benchFile(t, "one", 10, array, 1000, bitboard, 100, "Gone", 5)
	for name, c := range map[string]struct {
		current string
		status  int
		says    string
		flags   []string
	}{
		"slower":             {benchFile(t, "one", 10, array, 1300), 1, "regressed: A/impl=array", nil},
		"within threshold":   {benchFile(t, "one", 10, array, 1070), 0, "not interleaved", nil},
		"lower threshold":    {benchFile(t, "one", 10, array, 1070), 1, "more than 5%", []string{"--threshold", "5%"}},
		"faster":             {benchFile(t, "one", 10, array, 500), 0, "improvement", nil},
		"added and removed":  {benchFile(t, "one", 10, array, 1000, bitboard, 100, "New", 5), 0, "Added: New\n\nRemoved: Gone", nil},
		"slower CPU":         {benchFile(t, "two", 10, array, 3000, bitboard, 300), 0, "only speed-ups", nil},
		"smaller speed-up":   {benchFile(t, "two", 10, array, 500, bitboard, 80), 2, "nothing tells which side did: A/impl=bitboard against array", nil},
		"nothing in common":  {benchFile(t, "one", 10, "New", 5), 2, "no benchmark in common", nil},
		"too few samples":    {benchFile(t, "one", 1, array, 9000), 2, "could never fail", nil},
		"packages":           {"./...", 2, "diff --against main ./...", nil},
		"ambiguous fraction": {old, 2, "not a percentage", []string{"--threshold", "0.1"}},
	} {
		stdout, _, err := execute(append([]string{"diff", old, c.current}, c.flags...)...)
		assert.Equal(t, c.status, statusOf(err), name)
		assert.Contains(t, oneLine(stdout, err), oneLine(c.says), name)
	}
}

func oneLine(parts ...any) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(fmt.Sprintln(parts...), "│", "")), " ")
}

// logFile saves lines. Those of results come ten times over, and a * in them gives a last digit that varies.
func logFile(t *testing.T, lines string) string {
	var text strings.Builder
	for line := range strings.SplitSeq(lines, "; ") {
		if !strings.HasPrefix(line, "+") {
			fmt.Fprintln(&text, line)
			continue
		}
		name, figures, _ := strings.Cut(line[1:], " ")
		for i := range 10 {
			fmt.Fprintln(&text, "Benchmark"+name, 1, strings.ReplaceAll(figures, "*", fmt.Sprint(i)))
		}
	}
	path := filepath.Join(t.TempDir(), "log.txt")
	require.NoError(t, os.WriteFile(path, []byte(text.String()), 0o600))
	return path
}

func TestTheGateAccountsForEverything(t *testing.T) {
	const fast, slow = " 100* ns/op", " 200* ns/op"
	for _, c := range []struct {
		old, current, flags string
		status              int
		says                string
	}{
		{"+A" + slow + "; +A-4" + fast, "+A-4" + slow, "", 1, "A-4 regression .*Removed: A "},
		{"+A/n-16" + fast, "+A/n-32" + slow, "", 2, "added: A/n-32; removed: A/n-16"},
		{"+A-2" + fast, "+A-8" + slow, "--ignore /gomaxprocs", 1, "regressed: A$"},
		{"cpu: x; +A/impl=a-2" + slow + "; +A/impl=b-2" + fast, "cpu: y; +A/impl=a-8" + slow + "; +A/impl=b-8" + slow, "", 2, "A/impl=b against a changed"},
		{"pkg: p; +A" + fast, "pkg: p; +A" + slow + "; pkg: q; +A" + fast, "", 1, "Added: q.A .*regressed: p.A"},
		{"pkg: p; +A" + fast, "pkg: q; +A" + fast, "", 2, "added: q.A; removed: p.A"},
		{"pgo: off; +A" + fast, "pgo: on; +A" + slow, "", 2, "has pgo: off and the new one pgo: on; --ignore pgo"},
		{"pgo: off; +A" + fast, "pgo: on; +A" + slow, "--ignore pgo", 1, "regressed: A"},
		{"v: 1; +A" + slow + "; v: 2; +A" + fast, "v: 2; +A" + slow + "; v: 1; +A" + slow, "", 1, `regressed: A \(v: 2\)$`},
		{"+A" + fast + "; load: 1; +B" + fast, "+A" + fast + "; load: 2; +B" + slow, "", 2, "1 not compared.*Not compared: B"},
		{"+A" + fast, "cpu: x; +A" + slow, "", 2, "has no cpu .*--ignore cpu"},
		{"impl: a; +A" + fast + "; impl: b; +A" + fast, "impl: a; +A" + fast + "; impl: b; +A" + slow, "", 1, "regressed: A/impl=b$"},
		{"+A" + fast + "; +B" + fast, "+A" + fast + "; panic: oops", "", 2, "line 11: .*panic: oops"},
		{"+A" + fast + "; BenchmarkB 1 x ns/op", "+A" + fast, "", 2, "line 11: skipped"},
		{"+A" + fast + "; +B" + fast + "; PASS", "+A" + fast, "", 2, "does not end in PASS.*lacks: B"},
		{"+A" + fast + " NaN ratio", "+A" + slow + " NaN ratio", "", 1, "regressed: A"},
		{"+A" + fast + " 20* ops/ms", "+A" + fast + " 10* ops/ms", "--unit ops/ms", 1, "in ops/ms"},
		{"+A 1*0 ns/op", "+A 1*9 ns/op", "", 0, "A inconclusive"},
		{"+A" + fast, "+A" + fast, "", 0, "A unchanged"},

		{"+A" + fast + " 2 allocs/op", "+A" + fast + " 6 allocs/op", "", 0, `allocs/op worse 2 6 \+200%`},
		{"+A" + fast + " 0 allocs/op", "+A" + fast + " 1 allocs/op", "--unit allocs/op", 1, "regressed: A in allocs/op"},
		{"+A" + fast + " 0 allocs/op", "+A" + fast + " 1 allocs/op", "--unit allocs/op --format json", 1, `"cost": null`},
		{"+A" + fast + " 1 allocs/op", "+A" + fast + " 0 allocs/op", "--unit allocs/op", 0, "improvement 1 0 -100%"},
		{"+A" + fast + " 0 allocs/op", "+A" + fast + " 0 allocs/op", "--unit allocs/op", 0, "allocs/op unchanged"},
		{"+A" + fast + " 20* MB/s", "+A" + fast + " 10* MB/s", "--unit MB/s", 1, "MB/s regression .* -49%"},
		{"+A" + fast + " 10* rows/s", "+A" + fast + " 20* rows/s", "--unit rows/s", 0, "rows/s improvement"},
		{"+A" + fast + " 9 hits/op", "Unit hits/op better=higher; +A" + fast + " 3 hits/op", "--unit hits/op", 1, "in hits/op"},
		{"+A" + fast + " -4 drift", "+A" + fast + " -1 drift", "--unit drift", 1, "Less drift is taken for better"},
		{"Unit B assume=exact; BenchmarkA 1 10 B", "Unit B assume=exact; BenchmarkA 1 20 B", "", 1, "regressed: A in B"},
		{"+A" + fast + " 1 B/op; +B" + fast + " 1 B/op", "+A" + fast + " 1 B/op; +B" + fast, "--unit B/op", 2, "Not compared: B. .*B/op is on one side only"},
		{"+A" + fast, "+A" + fast, "--unit allocs/op", 2, "could never fail"},
		{"+A 10* link-ns/op", "+A 20* link-ns/op", "", 1, "regressed: A in link-ns/op"},
		{"+A 10* score", "+A 20* score", "", 2, "--unit score"},
	} {
		stdout, _, err := execute(append([]string{"diff", logFile(t, c.old), logFile(t, c.current)}, strings.Fields(c.flags)...)...)
		assert.Equal(t, c.status, statusOf(err), c)
		assert.Regexp(t, c.says, oneLine(stdout, err))
	}
}

func TestReportsOfForeignFiles(t *testing.T) {
	for _, c := range [][3]string{
		{"v: 1; +A/impl=a 4 ns/op; +A/impl=b 2 ns/op; v: 2; +A/impl=a 9 ns/op; +A/impl=b 3 ns/op", "", `differ in v, .* 2.00x \[.* 3.00x \[`},
		{"v: 1; +A 4 ns/op; v: 2; +A 2 ns/op", "--col v", `A 2 2.00 ns ± 0% 2.00x`},
		{"v: 1; +A 4 ns/op; v: 2; +A 2 ns/op", "--col .file --ignore v", `3.00 ns ± 33% 20`},
		{"+A 4 ns/op; +A-2 2 ns/op", "--col gomaxprocs", `A 2 2.00 ns ± 0% 2.00x`},
		{"+A/impl=a 5 rows/s; +A/impl=b 20 rows/s", "", `rows/s .* b 4.0x`},
		{"+A/impl=a 0 B/op; +A/impl=b 20 B/op", "--format json", `no unit in which both are above 0.*"seconds": null`},
		{"+A/impl=a 4 ns/op; +B/impl=a 2 ns/op", "--format csv", `,A,,a,.*,4e-09,.*,B,,a,.*,2e-09,`},
	} {
		stdout, _, err := execute(append([]string{"report", logFile(t, c[0])}, strings.Fields(c[1])...)...)
		require.NoError(t, err)
		assert.Regexp(t, c[2], oneLine(stdout))
	}
}

package compare

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.shrinktime": "3s", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

type rapidSource struct{ t *rapid.T }

func (s rapidSource) IntN(n int) int { return rapid.IntRange(0, n-1).Draw(s.t, "choice") }

// drawCase runs a check as one draw, so that a failure prints the board and not every choice.
func drawCase(t *rapid.T, check func(Source) error) (err error) {
	rapid.Custom(func(t *rapid.T) bool {
		err = check(rapidSource{t})
		return err == nil
	}).Draw(t, "agreed")
	return err
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestImplementationsAgree(t *testing.T) {
	for _, game := range Games() {
		t.Run(game.Name, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) { require.NoError(t, drawCase(t, game.Check)) })
			// rapid favours small numbers, so even choices get a turn too.
			for seed := range uint64(400) {
				require.NoError(t, game.Check(seeded(seed)), "seed %d", seed)
			}
		})
	}
}

// recorder collects what a failing property would print.
type recorder struct {
	*testing.T
	output strings.Builder
	failed bool
}

func (r *recorder) Logf(format string, args ...any) { fmt.Fprintf(&r.output, format+"\n", args...) }
func (r *recorder) Log(args ...any)                 { fmt.Fprintln(&r.output, args...) }
func (r *recorder) Errorf(format string, args ...any) {
	r.failed = true
	r.Logf(format, args...)
}
func (r *recorder) FailNow()     { r.failed = true }
func (r *recorder) Fail()        { r.failed = true }
func (r *recorder) Failed() bool { return r.failed }

// shrunkFailure returns the smallest disagreement that rapid finds.
func shrunkFailure(t *testing.T, check func(Source) error) string {
	t.Helper()
	r := &recorder{T: t}
	var last error
	rapid.Check(r, func(t *rapid.T) {
		if last = drawCase(t, check); last != nil {
			t.Fatalf("disagreement")
		}
	})
	require.True(t, r.failed, "the planted fault went unnoticed")
	require.Error(t, last)
	return last.Error()
}

// reference returns a path within the outside reference data, or skips the test.
func reference(t *testing.T, parts ...string) string {
	t.Helper()
	root := os.Getenv("BOARDBENCH_REFERENCE")
	if root == "" {
		t.Skip("BOARDBENCH_REFERENCE is not set")
	}
	return filepath.Join(append([]string{root}, parts...)...)
}

func eachImpl[C any](t *testing.T, impls []Impl[C], test func(t *testing.T, construct C)) {
	t.Helper()
	for _, impl := range impls {
		t.Run(impl.Name, func(t *testing.T) { test(t, impl.New) })
	}
}

// referenceTable returns the rows of a tab-separated reference file, after its header.
func referenceTable(t *testing.T, parts ...string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(reference(t, parts...))
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimRight(string(text), "\n"), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	require.NotEmpty(t, rows)
	return rows
}

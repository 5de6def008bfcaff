// Package testkit holds what the tests of the games share.
package testkit

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardbench/boardbench/suite"
)

// SeedProperties seeds the property tests, from TestMain. -rapid.seed and -rapid.checks override it.
func SeedProperties() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.shrinktime": "3s", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

type rapidSource struct{ t *rapid.T }

func (s rapidSource) IntN(n int) int { return rapid.IntRange(0, n-1).Draw(s.t, "choice") }

// DrawCase runs a check as one draw, so that a failure prints the board and not every choice.
func DrawCase(t *rapid.T, check func(suite.Source) error) (err error) {
	rapid.Custom(func(t *rapid.T) bool {
		err = check(rapidSource{t})
		return err == nil
	}).Draw(t, "agreed")
	return err
}

// Seeded returns a source of even choices.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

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

// ShrunkFailure returns the smallest disagreement that rapid finds.
func ShrunkFailure(t *testing.T, check func(suite.Source) error) string {
	t.Helper()
	r := &recorder{T: t}
	var last error
	rapid.Check(r, func(t *rapid.T) {
		if last = DrawCase(t, check); last != nil {
			t.Fatalf("disagreement")
		}
	})
	require.True(t, r.failed, "the planted fault went unnoticed")
	require.Error(t, last)
	return last.Error()
}

// Reference returns a path within the outside reference data, or skips the test.
func Reference(t *testing.T, parts ...string) string {
	t.Helper()
	root := os.Getenv("BOARDBENCH_REFERENCE")
	if root == "" {
		t.Skip("BOARDBENCH_REFERENCE is not set")
	}
	return filepath.Join(append([]string{root}, parts...)...)
}

// EachImpl runs a subtest on the kit of each implementation that is available here.
func EachImpl[Kit any](t *testing.T, impls []suite.Impl[Kit], test func(t *testing.T, k Kit)) {
	t.Helper()
	for _, impl := range Available(impls) {
		t.Run(impl.Name, func(t *testing.T) { test(t, impl.Kit) })
	}
}

// Available returns the implementations in Go that can run here.
func Available[Kit any](impls []suite.Impl[Kit]) []suite.Impl[Kit] {
	return suite.Having(impls, func(Kit) bool { return true })
}

// KitOf returns the kit of the implementation with that name.
func KitOf[Kit any](impls []suite.Impl[Kit], name string) Kit {
	return impls[slices.IndexFunc(impls, func(impl suite.Impl[Kit]) bool { return impl.Name == name })].Kit
}

// ReferenceTable returns the rows of a tab-separated reference file, after its header.
func ReferenceTable(t *testing.T, parts ...string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(Reference(t, parts...))
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimRight(string(text), "\n"), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	require.NotEmpty(t, rows)
	return rows
}

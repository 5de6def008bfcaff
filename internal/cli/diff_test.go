package cli

import (
	"errors"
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
		"smaller speed-up":   {benchFile(t, "two", 10, array, 500, bitboard, 80), 1, "regressed: A/impl=bitboard", nil},
		"nothing in common":  {benchFile(t, "one", 10, "New", 5), 2, "no benchmark in common", nil},
		"too few samples":    {benchFile(t, "one", 1, array, 9000), 2, "could never fail", nil},
		"ambiguous fraction": {old, 2, "not a percentage", []string{"--threshold", "0.1"}},
	} {
		stdout, _, err := execute(append([]string{"diff", old, c.current}, c.flags...)...)
		status := 0
		if _, found := errors.AsType[finding](err); found {
			status = 1
		} else if err != nil {
			status = 2
		}
		assert.Equal(t, c.status, status, name)
		assert.Contains(t, strings.Join(strings.Fields(fmt.Sprint(stdout, err)), " "), strings.Join(strings.Fields(c.says), " "), name)
	}
}

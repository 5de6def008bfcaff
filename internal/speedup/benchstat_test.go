package speedup

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/results"
)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "bench.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// benchstatCSV returns benchstat's rows by name, one for each of its tables.
func benchstatCSV(t *testing.T, path string) map[string][][]string {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip(err)
	}
	benchstat := exec.Command("go", "tool", "benchstat", "-col", "/impl", "-format", "csv", path)
	benchstat.Env = append(os.Environ(), "GOARCH=") // it runs on the host, even when this test is emulated
	output, err := benchstat.Output()
	require.NoError(t, err)
	reader := csv.NewReader(strings.NewReader(string(output)))
	reader.FieldsPerRecord = -1
	records, err := reader.ReadAll()
	require.NoError(t, err)
	theirs := map[string][][]string{}
	for _, record := range records {
		theirs[record[0]] = append(theirs[record[0]], record)
	}
	return theirs
}

func TestMediansIntervalsAndPValuesEqualBenchstats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for _, n := range []int{6, 7, 10, 15, 30, 80} {
		for range n {
			fmt.Fprintf(&text, "BenchmarkX/n=%d/impl=array-2 1 %.0f ns/op\n", n, 1000+200*random.ExpFloat64())
			fmt.Fprintf(&text, "BenchmarkX/n=%d/impl=bitboard-2 1 %.0f ns/op\n", n, 960+200*random.ExpFloat64())
		}
	}
	path := saved(t, text.String())
	theirs := benchstatCSV(t, path)

	runs, err := results.Load(path, "")
	require.NoError(t, err)
	sets, err := Analyse(runs, Options{})
	require.NoError(t, err)
	require.Len(t, sets[0].Tables, 6)
	for _, table := range sets[0].Tables {
		record := theirs[table.ID+"-2"][0]
		require.Len(t, record, 7, table.ID)
		for i, row := range table.Rows {
			median, err := strconv.ParseFloat(record[1+2*i], 64)
			require.NoError(t, err)
			assert.InEpsilon(t, median, row.Median, 1e-12)
			assert.Equal(t, record[2+2*i], row.Spread)
		}
		c := table.View(Plain)
		assert.Equal(t, record[6], fmt.Sprintf("p=%.3f n=%d", c.BenchstatP, c.Samples))
	}
}

package reports

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
)

func TestTheBuiltInRunsAreThoseInTheFolder(t *testing.T) {
	files, err := Reference()
	require.NoError(t, err)
	builtIn, err := results.Decode("reference", files)
	require.NoError(t, err)
	stored, err := results.Load("reference")
	require.NoError(t, err)
	require.Len(t, builtIn, len(stored), "run scripts/figures.sh")
	for i, run := range stored {
		assert.Equal(t, run.Manifest, builtIn[i].Manifest, "run scripts/figures.sh")
		assert.False(t, run.Dirty, run.Path)
	}

	sets, err := compare.Analyse(builtIn, compare.Options{})
	require.NoError(t, err)
	require.Len(t, sets, 1)
	assert.GreaterOrEqual(t, len(compare.WithReruns(sets...)), 3, "the intervals lack the spread between runs")
}

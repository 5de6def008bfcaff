package reports

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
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
	programs := sets[0].Programs()
	withSpread := lists.Where(programs, func(w *compare.Workload) bool {
		isQuiet := func(run *compare.Set) bool { return run.Workload(w.ID).View(compare.Best).Core == core.Quiet }
		assert.True(t, isQuiet(sets[0]), "%s is not from a quiet core", w.ID)
		return len(lists.Where(compare.WithReruns(sets...), isQuiet)) >= 3
	})
	assert.Greater(t, len(withSpread), len(programs)/2, "too few runs were quiet to measure the spread between them")
}

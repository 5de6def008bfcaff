package reports

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
}

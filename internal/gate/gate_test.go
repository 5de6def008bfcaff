package gate

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/internal/measure"
)

func TestSignificanceIsCorrectedForTheNumberOfBenchmarks(t *testing.T) {
	ones := []float64{1, 1, 1, 1, 1, 1, 1, 1}
	slower := measure.Pair{Name: "slower", Old: ones, New: []float64{1.3, 1.31, 1.32, 1.33, 1.34, 1.35, 1.36, 1.37}}
	duel := measure.Duel{Pairs: []measure.Pair{slower}}
	result, err := OfDuel(duel, 0.1)
	require.NoError(t, err)
	assert.Equal(t, []string{"slower"}, result.Regressions())

	for range 20 {
		duel.Pairs = append(duel.Pairs, measure.Pair{Old: ones, New: ones})
	}
	result, err = OfDuel(duel, 0.1)
	require.NoError(t, err)
	assert.Empty(t, result.Regressions())
	assert.True(t, Suspect(0.1)(slower), "so it is measured again, for longer")
	assert.False(t, Suspect(0.1)(duel.Pairs[1]))
}

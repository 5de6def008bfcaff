package languages

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
)

func TestProgramsGiveGosChecksum(t *testing.T) {
	playout := bench.Games()[0].Workloads[0]
	require.Equal(t, Workload, playout.ID())
	programs, err := Prepare(t.Context(), t.TempDir())
	require.NoError(t, err)
	for _, program := range programs {
		t.Run(program.Name, func(t *testing.T) {
			if strings.HasSuffix(program.Missing, "not on PATH") {
				t.Skip(program.Missing)
			}
			require.Empty(t, program.Missing)
			checksum, wall, _, err := program.Run(t.Context(), 1)
			require.NoError(t, err)
			assert.Equal(t, playout.Variants[0].Checksum(), checksum)
			assert.Positive(t, wall)
		})
	}
}

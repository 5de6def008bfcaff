package timing

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/suite"
)

var garbage *[8]uint64

func TestATrialFindsALoopThatAllocatesOnlySometimes(t *testing.T) {
	for name, c := range map[string]struct {
		allocates func(pass int, edition uint64) bool
		isFound   bool
	}{
		"never":              {func(int, uint64) bool { return false }, false},
		"to grow a buffer":   {func(pass int, _ uint64) bool { return pass == 0 }, false},
		"as the runtime may": {func(pass int, _ uint64) bool { return pass == 1 || pass == 2 }, false},
		"always":             {func(int, uint64) bool { return true }, true},
		"after the first":    {func(pass int, _ uint64) bool { return pass > 0 }, true},
		"every second time":  {func(pass int, _ uint64) bool { return pass%2 == 1 }, true},
		"on shuffled inputs": {func(_ int, edition uint64) bool { return edition > 0 }, true},
	} {
		pass, edition := -1, uint64(0)
		trial := Try(suite.Task{
			Reset: func(next uint64) { pass, edition = pass+1, next },
			Run: func(suite.Laps) {
				if c.allocates(pass, edition) {
					garbage = new([8]uint64)
				}
			},
			Items: func() int64 { return int64(edition) + 3 }, Checksum: func() uint64 { return edition + 7 },
		})
		assert.Equal(t, []any{c.isFound, int64(3), uint64(7)}, []any{trial.Objects > 0, trial.Items, trial.Checksum}, name)
	}
}

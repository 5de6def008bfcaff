package bench

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/suite"
)

// showNoOrder lists the operations whose editions cannot be told apart.
var showNoOrder = []string{
	"life/step",            // has no branch on a cell
	"life/gun",             // likewise
	"connect4/store",       // grows a tree, which has but one order
	"connect4/store-large", // likewise
	"chess/set",            // has no inputs
	"tomek/parse",          // is shuffled, but its Reset also clears the answers that would show it
	// These are shuffled together with their answers. Package tasks tests that.
	"life/soups", "connect4/play", "othello/play",
}

// The branch predictor learns inputs that come again in the same order, so docs/method.md
// promises that they do not.
func TestEachEditionOfAWorkloadIsNew(t *testing.T) {
	for _, game := range builtIn(t) {
		for _, w := range game.Workloads {
			if slices.Contains(showNoOrder, game.Name+"/"+w.Op) {
				continue
			}
			// A workload's implementations share the code that orders its inputs, so one stands for all.
			variants := suite.EntriesInGo(w)
			trace := func(edition uint64) editionTrace {
				task, err := variants[len(variants)-1].Task()
				require.NoError(t, err)
				return traceOf(task, edition)
			}
			t.Run(w.ID(), func(t *testing.T) {
				first := trace(1)
				assert.Equal(t, first, trace(1), "an edition does not repeat")
				assert.NotEqual(t, first, trace(2), "two editions have the same inputs in the same order")
			})
		}
	}
}

// editionTrace is all that a task shows of an edition's inputs. Each way of making them new
// changes one field.
type editionTrace struct {
	// A checksum puts the answers back in their original order. So if the inputs are shuffled
	// and their answers are not yet worked out again, it depends on the shuffle.
	staleChecksum uint64
	parts         []int  // for searches that are taken in a new order
	checksum      uint64 // for games that are turned, or have a new seed
}

func traceOf(task suite.Task, edition uint64) editionTrace {
	reset := func(edition uint64) {
		if task.Reset != nil {
			task.Reset(edition)
		}
	}
	reset(0)
	task.Run(new(partLog))
	reset(edition)
	stale := task.Checksum()
	var log partLog
	task.Run(&log)
	return editionTrace{staleChecksum: stale, parts: log, checksum: task.Checksum()}
}

// partLog is a suite.Laps that lists the parts as they begin.
type partLog []int

func (*partLog) Parts() int               { return 1 }
func (*partLog) Timed(_, _ time.Duration) {}

func (l *partLog) Begin(part int) bool {
	*l = append(*l, part)
	return true
}

package tasks

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

func TestPortedWorkComesInANewOrderWithTheSameAnswer(t *testing.T) {
	done := ""
	w := Ported[string]{
		Positions: func() []string { return strings.Fields("a bb ccc dddd eeeee ffffff") }, Count: 3, Items: 2, Array: "array",
		Load: func(_, position string) Job {
			return Counting(func() int { done += position[:1]; return len(position) })
		},
	}.Workload(suite.Workload[string]{})
	task := w.Setup("array")()
	timing.Once(task, 0)
	want := task.Checksum()
	timing.Once(task, 1)
	assert.Equal(t, "abcdef", done[:6])
	assert.NotEqual(t, done[:6], done[6:])
	assert.Equal(t, want, task.Checksum())
	assert.Equal(t, suite.Case{Input: "3:bb", Result: "2", Items: 2}, w.Cases(0)[1])
}

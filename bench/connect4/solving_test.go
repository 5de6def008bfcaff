package connect4

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/suite"
)

type untimed struct{ suite.Laps }

func (untimed) Begin(int) bool { return true }

func TestNoPuzzleLearnsFromAnother(t *testing.T) {
	kit := testkit.KitOf(impls(), "bitboard")
	var apart uint64
	for _, columns := range puzzles() {
		solver := kit.Solver(puzzleTableBits)
		solver.Solve(columns)
		apart += solver.Nodes()
	}
	task := kit.solving(true)()
	for edition := range uint64(2) {
		task.Reset(edition)
		task.Run(untimed{})
		assert.EqualValues(t, apart, task.Items())
	}
}

package suite_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

func TestEachEditionHasANewOrderAndTheSameChecksum(t *testing.T) {
	var seen []int
	corpus := suite.NewCorpus(func(random *rand.Rand) []int { return random.Perm(50) })
	note := func(n *int) int {
		seen = append(seen, *n)
		return *n
	}
	separately := suite.Separately(50, func(i int) { note(&i) })
	separately.Checksum = func() uint64 { return 1 }
	for name, task := range map[string]suite.Task{
		"pass": suite.Pass(corpus, suite.Number, func(in, out []int) { suite.Each(in, out, note) })(),
		"listing": suite.Listing(corpus, func(in, lists, ends []int) []int {
			return suite.EachList(in, lists, ends, func(n *int, dst []int) []int { return append(dst, make([]int, note(n)%4)...) })
		})(),
		"separately": separately,
	} {
		orders, checksums := map[string]bool{}, map[uint64]bool{}
		for edition := range uint64(20) {
			seen = nil
			timing.Once(task, edition)
			assert.ElementsMatch(t, corpus(), seen, name)
			orders[fmt.Sprint(seen)], checksums[task.Checksum()] = true, true
		}
		assert.Len(t, orders, 20, name)
		assert.Len(t, checksums, 1, name)
	}
}

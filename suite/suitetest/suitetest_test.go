package suitetest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/suite"
)

var kept []byte

func TestFaultyLoopsAreCaught(t *testing.T) {
	numbers := suite.NewCorpus(func(random *rand.Rand) []int { return random.Perm(100) })
	answering := func(answer func(*int) int) suite.Setup {
		return suite.Pass(numbers, suite.Number, func(in, out []int) { suite.Each(in, out, answer) })
	}
	double, calls := answering(func(n *int) int { return 2 * *n }), 0
	for want, setup := range map[string]suite.Setup{
		"": double,
		"bitboard gives another checksum than array": answering(func(n *int) int { return 2 * min(*n, 98) }),
		"bitboard gives another checksum the second time: its Reset must restore what its Run changes": answering(func(n *int) int {
			calls++
			return 2**n + calls/201
		}),
		"bitboard allocates while it is timed": answering(func(n *int) int {
			kept = make([]byte, 64)
			return 2 * *n
		}),
	} {
		game := resolve(t, suite.Game[suite.Setup]{
			Name: "sums", Title: "Sums", Check: func(suite.Source, []suite.Impl[suite.Setup]) error { return nil },
			Impls: []suite.Impl[suite.Setup]{
				{Name: "array", Family: suite.Array, About: "a", Source: "a.go", Kit: double},
				{Name: "bitboard", Family: suite.Bitboard, About: "a", Source: "a.go", Kit: setup},
			},
			Workloads: []suite.Workload[suite.Setup]{{Op: "double", Unit: "numbers", About: "a", Role: suite.Program, Setup: func(s suite.Setup) suite.Setup { return s }}},
		})
		assert.Equal(t, want, strings.Join(faultsOf(t, game.Workloads[0]), "\n"))
	}
	assert.Len(t, kept, 64)
}

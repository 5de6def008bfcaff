package tasks

import (
	"math/rand/v2"
	"sync"
)

// Seed decides the inputs of every program. To see how much a ratio owes to them, change it.
const Seed = 1

// Puzzles says how to draw the inputs of a search. They are chosen by their number of nodes alone, which
// is the same for every implementation, so that none is trivial and none takes much of the time.
type Puzzles[Input any, Key comparable] struct {
	Count                 int
	LeastNodes, MostNodes uint64
	// Draw returns a candidate. Those that have one key are one position.
	Draw func(*rand.Rand) (Input, Key)
	// Nodes searches a candidate afresh. It may give up past MostNodes.
	Nodes func(Input) uint64
}

// Drawn returns the inputs, which are found on first use.
func (p Puzzles[Input, Key]) Drawn() func() []Input {
	// Even beside the smallest of the others, the largest must be under a tenth of the whole.
	if 9*p.MostNodes > uint64(p.Count-1)*p.LeastNodes {
		panic("tasks.Puzzles: one input could take more than a tenth of the nodes")
	}
	return sync.OnceValue(func() (inputs []Input) {
		random, seen := rand.New(rand.NewPCG(Seed, 0)), map[Key]bool{}
		for len(inputs) < p.Count {
			input, key := p.Draw(random)
			if seen[key] {
				continue
			}
			seen[key] = true
			if nodes := p.Nodes(input); p.LeastNodes <= nodes && nodes <= p.MostNodes {
				inputs = append(inputs, input)
			}
		}
		return inputs
	})
}

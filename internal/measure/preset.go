package measure

import (
	"fmt"
	"strings"
	"time"
)

type preset struct {
	name   string
	rounds int
	// limit is the time for checking, the rounds, and then waiting for a quiet core. The
	// rounds keep to a share of it, unless even one visit to each workload takes longer.
	limit       time.Duration
	roundsShare float64
	depth       int // the sweeps of further visits in a round, past which more add little

	rolesOnly bool // programs and primitives, unless a filter says otherwise; it also gathers no evidence
	thorough  bool // evidence that takes minutes, counts, and every build
}

var presets = []preset{
	{name: "quick", rounds: 10, limit: 28 * time.Second, roundsShare: 1, depth: 8, rolesOnly: true},
	{name: "standard", rounds: 11, limit: 155 * time.Second, roundsShare: 1, depth: 8},
	{name: "publish", rounds: 30, limit: 38 * time.Minute, roundsShare: 0.35, depth: 16, thorough: true},
}

func findPreset(name string) (preset, error) {
	var names []string
	for _, p := range presets {
		if strings.EqualFold(p.name, name) {
			return p, nil
		}
		names = append(names, p.name)
	}
	return preset{}, fmt.Errorf("unknown preset %q; there are: %s", name, strings.Join(names, ", "))
}

// The bounds on a run's rounds. Ten give an interval that one outlier cannot ruin.
const minRounds, maxRounds = 10, 1000

func (p preset) roundsOr(asked int) (int, error) {
	if asked == 0 {
		return p.rounds, nil
	}
	if asked < minRounds || asked > maxRounds {
		return 0, fmt.Errorf("--rounds must be from %d to %d, not %d", minRounds, maxRounds, asked)
	}
	return asked, nil
}

// limitFor gives more rounds more time.
func (p preset) limitFor(rounds int) time.Duration {
	return p.limit * time.Duration(max(rounds, p.rounds)) / time.Duration(p.rounds)
}

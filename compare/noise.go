package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const (
	maxFloor = 0.5  // past this, a run cannot tell 1.5x from nothing
	maxBias  = 0.02 // a smaller difference between twins changes no printed figure much
)

// Noise is what the controls show: each compares a benchmark with itself.
type Noise struct {
	Controls []Control
	// Floor is how far from 1 the typical control's interval reaches; Worst, the widest.
	Floor, Worst float64
	Failure      string // why the controls failed, if they did
}

// Control is one benchmark against itself.
type Control struct {
	Game string
	*Figure
}

func measureNoise(controls []*Workload) (noise Noise) {
	var reaches, ps []float64
	for _, w := range controls {
		first, second := w.Row("first"), w.Row("second")
		if first == nil || second == nil {
			continue
		}
		if r := withinRun(first, second); r.HasInterval() {
			noise.Controls = append(noise.Controls, Control{
				Game: strings.TrimPrefix(w.Benchmark, results.ControlPrefix), Figure: r,
			})
			reaches, ps = append(reaches, max(r.High, 1/r.Low)-1), append(ps, r.P)
		}
	}
	if len(reaches) == 0 {
		return noise
	}
	noise.Floor, noise.Worst = stats.Summarise(reaches).Median, slices.Max(reaches)
	if noise.Floor > maxFloor {
		noise.Failure = fmt.Sprintf("the noise floor is %.0f%%, and at most %.0f%% is acceptable", 100*noise.Floor,
			100*maxFloor)
	}
	for i, p := range stats.Holm(ps) {
		if c := noise.Controls[i]; p < 1-stats.Confidence && max(c.Value, 1/c.Value) > 1+maxBias {
			noise.Failure = fmt.Sprintf("%s differed from itself by %.1f%%", c.Game, 100*(c.Value-1))
		}
	}
	return noise
}

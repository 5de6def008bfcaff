package measure

import (
	"context"
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/timing"
)

// executor takes the turns of one build. The loop knows nothing else of what it measures.
//
// A level is the width at which the core counts as quiet. The run tells each executor the highest that any has found.
type executor interface {
	// begin makes the turns to come those of a fresh process, in one of the build's link layouts.
	begin(layout int)
	// try does a subject's work, untimed, on its original inputs.
	try(ctx context.Context, s *subject) (trial, error)
	// turn times a subject for some milliseconds. Its first in a process includes the inputs of the visit's edition.
	turn(ctx context.Context, s *subject, v visit, level float64) (taken, probed, error)
	// wait returns as soon as the core is quiet, or after some time.
	wait(ctx context.Context, patience time.Duration, level float64) (probed, error)
}

// trial is what a subject shows before it is timed.
type trial struct {
	timing.Trial
	tool    string // that runs it, if it is in another language
	missing string // why it cannot run here
}

// taken is what all of a process's turns at a subject add up to.
type taken struct {
	Samples map[core.State]timing.Sample `json:"samples"`
	// The rest is of the pass that had the edition's inputs.
	Checksum uint64             `json:"checksum"`
	Items    int64              `json:"items"`
	Metrics  map[string]float64 `json:"metrics"`
}

// probed is the state of the core at the end of a turn.
type probed struct {
	IsQuiet bool    `json:"quiet,omitempty"`
	Level   float64 `json:"level,omitempty"`
}

package claims

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/stats"
)

// finding is what a rule makes of a run.
type finding struct {
	verdict Verdict
	scope   string
	// The clauses of the evidence, those that have no say in the verdict, and sentences that explain their labels.
	evidence, asides, notes []string

	samples  int
	state    core.State // of the times that the verdict rests on; "" if it rests on none
	isShared bool       // any time in the evidence is
}

func found(verdict Verdict, format string, args ...any) finding {
	return finding{verdict: verdict, evidence: []string{fmt.Sprintf(format, args...)}}
}

// timed adds where a verdict on speed holds.
func (f finding) timed(scope string, samples int, state core.State) finding {
	f.scope, f.samples, f.isShared, f.state = scope, samples, state == core.Shared, state
	return f
}

// join takes in what another finding says of its samples and its labels.
func (f *finding) join(other finding) {
	f.samples = min(cmp.Or(f.samples, other.samples), cmp.Or(other.samples, f.samples))
	f.isShared = f.isShared || other.isShared
	isKnown := func(note string) bool { return slices.Contains(f.notes, note) }
	f.notes = slices.Concat(f.notes, slices.DeleteFunc(slices.Clone(other.notes), isKnown))
}

func (f finding) inWords() string {
	if f.verdict == NotMeasured {
		return strings.Join(f.evidence, "; ")
	}
	var sentences []string
	for _, clause := range f.evidence {
		sentences = append(sentences, stats.Capitalised(clause)+".")
	}
	if len(f.asides) > 0 {
		sentences = append(sentences, "For comparison, "+strings.Join(f.asides, ", and ")+".")
	}
	return strings.Join(append(sentences, f.notes...), " ")
}

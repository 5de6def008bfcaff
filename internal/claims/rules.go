package claims

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/stats"
)

// margin is how far apart two times may be and still count as alike.
const margin = 1.2

const inGo = "in Go, on this machine"

// OnASharedCore ends the scope of a verdict that rests on a figure from one.
const OnASharedCore = ", on a shared core"

func scoped(scope string, state core.State) string {
	if state == core.Shared {
		return scope + OnASharedCore
	}
	return scope
}

// rule computes a verdict, and says how.
type rule struct {
	statement string
	judge     func(*speedup.Set) finding
	// What it names, in its notes too. A test holds these against the live catalogue.
	subjects []subject
	facts    []string
}

type finding struct {
	verdict         Verdict
	evidence, scope string
}

// subject is one implementation of one workload.
type subject struct{ workload, impl string }

func (s subject) in(set *speedup.Set) *speedup.Row { return set.Table(s.workload).Row(s.impl) }

func absent(set *speedup.Set, subjects ...subject) finding {
	for _, s := range subjects {
		if s.in(set) == nil {
			return finding{verdict: NotMeasured, evidence: cmp.Or(set.NotMeasured[s.impl], fmt.Sprintf("the run has no %s on %s", s.impl, s.workload))}
		}
	}
	return finding{}
}

// placed confirms an interval that lies wholly within a range, and refutes one wholly outside it.
func placed(low, high, least, most float64) Verdict {
	switch {
	case high == 0:
		return Inconclusive
	case least < low && high < most:
		return Confirmed
	case high < least || low > most:
		return Refuted
	}
	return Inconclusive
}

// describe names two subjects, and says once what they have in common.
func describe(subject, against subject) string {
	if subject.workload == against.workload {
		return fmt.Sprintf("%s against %s on %s", subject.impl, against.impl, subject.workload)
	}
	ours, theirs := strings.Split(subject.workload, "/"), strings.Split(against.workload, "/")
	differing := slices.DeleteFunc(slices.Clone(theirs), func(part string) bool { return slices.Contains(ours, part) })
	return fmt.Sprintf("%s on %s against %s", subject.impl, subject.workload, cmp.Or(strings.Join(differing, "/"), against.workload))
}

// speedWithin is the rule that a subject's speed-up lies in a range.
func speedWithin(statement string, s, against subject, least, most float64) rule {
	return rule{statement, func(set *speedup.Set) finding {
		if missing := absent(set, s, against); missing.verdict != "" {
			return missing
		}
		r, scope := speedup.Between(against.in(set), s.in(set)), inGo
		if s.in(set).Family == "" {
			scope = "in the article's languages, with our own programs, on this machine"
		}
		evidence := describe(s, against) + ": " + r.String()
		if s.workload == against.workload {
			evidence += set.Table(s.workload).Caveats(against.in(set), s.in(set)).String()
		}
		return finding{placed(r.Low, r.High, least, most), evidence, scoped(scope, r.Core)}
	}, []subject{s, against}, nil}
}

func faster(s, against subject) rule {
	return speedWithin("the interval of each speed-up lies above 1", s, against, 1, math.Inf(1))
}

func muchFaster(s, against subject) rule {
	return speedWithin("the interval of each speed-up lies above 1.5", s, against, 1.5, math.Inf(1))
}

// notFarApart says that neither is muchFaster.
func notFarApart(s, against subject) rule {
	return speedWithin("the interval of the ratio lies within a factor of 1.5 of 1", s, against, 1/1.5, 1.5)
}

func hardlyFaster(s, against subject) rule {
	return speedWithin(fmt.Sprintf("the interval of each speed-up lies below %g", margin), s, against, 0, margin)
}

func alike(s, against subject) rule {
	return speedWithin(fmt.Sprintf("the interval of each ratio lies within a factor of %g of 1", margin), s, against, 1/margin, margin)
}

func roughly(claimed float64, s, against subject) rule {
	return speedWithin("the interval of each speed-up lies within a factor of 2 of the article's", s, against, claimed/2, claimed*2)
}

// fact is the rule that stored facts pass a test. format takes their values in order.
func fact(statement, format string, holds func(values []float64) bool, keys ...string) rule {
	return rule{statement, func(set *speedup.Set) finding {
		var values []float64
		var texts []any
		for _, key := range keys {
			value, ok := set.Facts[key]
			if !ok {
				return noEvidence
			}
			values, texts = append(values, value), append(texts, stats.Rounded(value))
		}
		return finding{verdict: verdictOf(holds == nil || holds(values)), evidence: fmt.Sprintf(format, texts...)}
	}, nil, keys}
}

var noEvidence = finding{verdict: NotMeasured, evidence: "only a standard or publish run of the game gathers the evidence"}

func verdictOf(holds bool) Verdict {
	if holds {
		return Confirmed
	}
	return Refuted
}

func firstIsZero(values []float64) bool { return values[0] == 0 }

// madeOf is a rule that names all that its parts do.
func madeOf(parts []rule, statement string, judge func(*speedup.Set) finding) rule {
	whole := rule{statement: statement, judge: judge}
	for _, part := range parts {
		whole.subjects, whole.facts = append(whole.subjects, part.subjects...), append(whole.facts, part.facts...)
	}
	return whole
}

// all confirms only if every rule does, and refutes if any does.
func all(rules ...rule) rule {
	var statements []string
	for _, r := range rules {
		statements = append(statements, r.statement)
	}
	return madeOf(rules, strings.Join(slices.Compact(statements), ", and "), func(set *speedup.Set) finding {
		gravity := []Verdict{Confirmed, Inconclusive, NotMeasured, Refuted}
		whole := finding{verdict: Confirmed}
		var evidence []string
		for _, r := range rules {
			part := r.judge(set)
			if slices.Index(gravity, part.verdict) > slices.Index(gravity, whole.verdict) {
				whole.verdict = part.verdict
			}
			if evidence = append(evidence, part.evidence); len(part.scope) > len(whole.scope) { // the narrower
				whole.scope = part.scope
			}
		}
		whole.evidence = strings.Join(slices.Compact(evidence), "; ")
		return whole
	})
}

// noting adds the evidence of other rules, which have no say in the verdict.
func (r rule) noting(others ...rule) rule {
	return madeOf(append(others, r), r.statement, func(set *speedup.Set) finding {
		found := r.judge(set)
		joint := ". For comparison, "
		for _, other := range others {
			if extra := other.judge(set); found.verdict != NotMeasured && extra.verdict != NotMeasured {
				found.evidence, joint = found.evidence+joint+extra.evidence, "; "
			}
		}
		return found
	})
}

// within narrows the scope of a rule's verdict.
func (r rule) within(scope string) rule {
	return madeOf([]rule{r}, r.statement, func(set *speedup.Set) finding {
		found := r.judge(set)
		found.scope = strings.TrimSuffix(scope+", "+found.scope, ", ")
		return found
	})
}

// orElse falls back on a second rule where the first has no data.
func (r rule) orElse(second rule) rule {
	return madeOf([]rule{r, second}, r.statement, func(set *speedup.Set) finding {
		if found := r.judge(set); found.verdict != NotMeasured {
			return found
		}
		return second.judge(set)
	})
}

// on returns a way to name the implementations of one workload.
func on(workload string) func(impl string) subject {
	return func(impl string) subject { return subject{workload, impl} }
}

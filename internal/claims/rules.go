package claims

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/stats"
)

// margin is how far apart two times may be and still count as alike.
const margin = 1.2

const inGo = "in Go"

// rule computes a verdict, and says how.
type rule struct {
	statement string
	judge     func(*compare.Set) finding
	// What it names, in its notes too. A test holds these against the live catalogue.
	subjects []subject
	facts    []string
}

// subject is one implementation of one workload, and what a sentence calls it.
type subject struct{ workload, impl, words string }

func (s subject) called(words string) subject { return subject{s.workload, s.impl, words} }

func (s subject) in(set *compare.Set) *compare.Row { return set.Workload(s.workload).Row(s.impl) }

func absent(set *compare.Set, subjects ...subject) finding {
	for _, s := range subjects {
		if s.in(set) == nil {
			return found(NotMeasured, "%s", cmp.Or(set.WhyNotMeasured(s.workload, s.impl), fmt.Sprintf("the run has no %s on %s", s.impl, s.workload)))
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

// speedWithin is the rule that a subject's speed-up lies in a range.
func speedWithin(statement string, s, against subject, least, most float64) rule {
	return rule{statement, func(set *compare.Set) finding {
		if missing := absent(set, s, against); missing.verdict != "" {
			return missing
		}
		figure, scope := compare.Between(against.in(set), s.in(set)), inGo
		if figure.Other.Language != "" {
			scope = "in the article's languages, with our own programs"
		}
		var remarks, notes []string
		for _, caveat := range figure.Caveats() {
			if caveat == compare.TwoBitboards {
				remarks = append(remarks, "a ratio of two bitboards")
			} else {
				notes = append(notes, caveat.Meaning)
			}
		}
		verdict := placed(figure.Low, figure.High, least, most)
		if verdict == Confirmed && least >= 1 && figure.Outcome() != stats.Faster {
			verdict = Inconclusive
		}
		f := found(verdict, "%s is %s", s.words, figure.Than(against.words, remarks...))
		f.notes = notes
		return f.timed(scope, figure.Samples, figure.Core)
	}, []subject{s, against}, nil}
}

func faster(s, against subject) rule {
	return speedWithin(fmt.Sprintf("each speed-up is above %g, and its interval above 1", stats.Margin), s, against, 1, math.Inf(1))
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
	return rule{statement, func(set *compare.Set) finding {
		var values []float64
		var texts []any
		for _, key := range keys {
			value, ok := set.Facts[key]
			if !ok {
				return noEvidence
			}
			values, texts = append(values, value), append(texts, stats.Rounded(value))
		}
		return found(verdictOf(holds == nil || holds(values)), format, texts...)
	}, nil, keys}
}

var noEvidence = found(NotMeasured, "only a standard or publish run of the game gathers the evidence")

func verdictOf(holds bool) Verdict {
	if holds {
		return Confirmed
	}
	return Refuted
}

func firstIsZero(values []float64) bool { return values[0] == 0 }

// madeOf is a rule that names all that its parts do.
func madeOf(parts []rule, statement string, judge func(*compare.Set) finding) rule {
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
	return madeOf(rules, strings.Join(slices.Compact(statements), ", and "), func(set *compare.Set) finding {
		gravity := []Verdict{Confirmed, Inconclusive, NotMeasured, Refuted}
		whole := finding{verdict: Confirmed}
		for _, r := range rules {
			part := r.judge(set)
			if slices.Index(gravity, part.verdict) > slices.Index(gravity, whole.verdict) {
				whole.verdict = part.verdict
			}
			whole.join(part)
			if whole.evidence = slices.Compact(append(whole.evidence, part.evidence...)); len(part.scope) > len(whole.scope) { // the narrower
				whole.scope = part.scope
			}
			if whole.state != core.Shared {
				whole.state = cmp.Or(part.state, whole.state)
			}
		}
		return whole
	})
}

// noting adds the evidence of other rules, which have no say in the verdict.
func (r rule) noting(others ...rule) rule {
	return madeOf(append(others, r), r.statement, func(set *compare.Set) finding {
		f := r.judge(set)
		for _, other := range others {
			if extra := other.judge(set); f.verdict != NotMeasured && extra.verdict != NotMeasured {
				f.join(extra)
				f.asides = slices.Concat(f.asides, extra.evidence)
			}
		}
		return f
	})
}

// within narrows the scope of a rule's verdict.
func (r rule) within(scope string) rule {
	return madeOf([]rule{r}, r.statement, func(set *compare.Set) finding {
		f := r.judge(set)
		f.scope = strings.TrimSuffix(scope+", "+f.scope, ", ")
		return f
	})
}

// in judges a rule on the port to a language.
func (r rule) in(language string) rule {
	return madeOf(nil, r.statement, func(set *compare.Set) finding {
		port, err := set.In(language)
		if err != nil {
			return found(NotMeasured, "%s", cmp.Or(set.NotMeasured[language], "it takes run --languages "+language))
		}
		f := r.judge(port)
		if f.verdict != NotMeasured {
			f.scope = "in " + cmp.Or(port.Title, language) + ", with our own program"
		}
		return f
	})
}

// orElse falls back on a second rule where the first has no data.
func (r rule) orElse(second rule) rule {
	return madeOf([]rule{r, second}, r.statement, func(set *compare.Set) finding {
		if f := r.judge(set); f.verdict != NotMeasured {
			return f
		}
		return second.judge(set)
	})
}

// on returns a way to name the implementations of one workload.
func on(workload string) func(impl, words string) subject {
	return func(impl, words string) subject { return subject{workload, impl, words} }
}

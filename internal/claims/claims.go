// Package claims holds the articles' claims and tables against a run.
package claims

import (
	"slices"
	"strings"
	"sync"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
)

// Verdict is what a run says of a claim.
type Verdict string

// The verdicts.
const (
	Confirmed    Verdict = "confirmed"
	Inconclusive Verdict = "inconclusive"
	NotMeasured  Verdict = "not measured"
	Refuted      Verdict = "refuted"
)

// Article is a publication whose claims are tested.
type Article struct {
	Title, Author string
	URL           string // "" if none is known
}

// String cites the article by title and author.
func (a Article) String() string {
	if a.Author == "" {
		return "“" + a.Title + "” (no author given)"
	}
	return a.Author + ", “" + a.Title + "”"
}

type claim struct {
	id, text string
	theirs   string // the article's own figures, if it gave any
	rule     rule
}

// Judgement is a claim, in our words, and what a run says of it.
type Judgement struct {
	ID, Text string
	Source   Article
	Verdict  Verdict
	Rule     string
	Evidence string // whole sentences, or the reason that it is not measured
	Theirs   string
	Samples  int  // the fewest behind any time in the evidence; 0 if it has no times
	IsShared bool // one of those is from a shared core

	scope     string
	state     core.State
	isTouched bool
}

// Scope says where the verdict holds, given what to call the machine. It is "" for most verdicts of fact.
func (j Judgement) Scope(machine string) string {
	switch j.state {
	case "":
		return j.scope
	case core.Shared:
		return j.scope + ", on " + machine + ", " + compare.OnASharedCore
	}
	return j.scope + ", on " + machine
}

// IsQuiet reports whether all the times in the evidence are known to be from a quiet core.
func (j Judgement) IsQuiet() bool { return j.state == core.Quiet && !j.IsShared }

// Judge returns a judgement on each claim that a set could touch, article by article: those
// that it has a verdict on, or any of the work for.
func Judge(set *compare.Set) []Judgement {
	return slices.DeleteFunc(judge(set, func(string) bool { return true }), func(j Judgement) bool {
		return j.Verdict == NotMeasured && !j.isTouched
	})
}

// JudgeOne returns the judgement on the claim with an ID, if there is one.
func JudgeOne(set *compare.Set, id string) (Judgement, bool) {
	for _, j := range judge(set, func(other string) bool { return strings.EqualFold(other, id) }) {
		return j, true
	}
	return Judgement{}, false
}

func judge(set *compare.Set, wanted func(id string) bool) (judgements []Judgement) {
	for _, article := range articles() {
		for _, c := range article.claims {
			if wanted(c.id) {
				found := c.rule.judge(set)
				judgements = append(judgements, Judgement{
					ID: c.id, Text: c.text, Source: article.Article, Theirs: c.theirs, Rule: c.rule.statement,
					Verdict: found.verdict, Evidence: found.inWords(), Samples: found.samples, IsShared: found.isShared,
					scope: found.scope, state: found.state,
					isTouched: slices.ContainsFunc(c.rule.subjects, func(s subject) bool { return set.Workload(s.workload) != nil }),
				})
			}
		}
	}
	return judgements
}

type claimsOf struct {
	Article
	claims []claim
}

var articles = sync.OnceValue(func() []claimsOf {
	return []claimsOf{tentenArticle(), chessArticle(), hashArticle(), gomokuArticle(), tomekArticle()}
})

package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/speedup"
)

// Citation is a result in words.
type Citation struct {
	Sentence string
	Filter   string // the --filter that measures it again; "" for a claim, which needs the whole run
}

// Cite describes a workload or a claim. A game or an operation stands for its
// headline workload, if it has one.
func Cite(set *speedup.Set, id string) (Citation, error) {
	if j, ok := findClaim(set, id); ok {
		if j.Verdict == claims.NotMeasured {
			return Citation{}, fmt.Errorf("%s is not measured: %s", j.ID, j.Evidence)
		}
		sentence := fmt.Sprintf("The claim “%s”, in our words, from %v, is %s: %s", strings.TrimSuffix(j.Text, "."), j.Source, verdictText(j), j.Evidence)
		return Citation{Sentence: printable(fmt.Sprintf("%s (%s).", sentence, conditions(set, 0)))}, nil
	}
	t, err := findWorkload(set, id)
	if err != nil {
		return Citation{}, err
	}
	if len(t.Comparisons) == 0 {
		return Citation{}, fmt.Errorf("%s has only one implementation, and so no speed-up", t.ID)
	}
	plain := cmp.Or(t.View(speedup.Plain), t.Comparisons[0])
	sentence := fmt.Sprintf("On %s, %s", t.ID, inWords(plain))
	if best := t.View(speedup.Best); best != nil && best != plain {
		sentence += fmt.Sprintf("; best against best, %s", inWords(best))
	}
	return Citation{printable(fmt.Sprintf("%s (%s).", sentence, conditions(set, plain.Samples))), "^" + regexp.QuoteMeta(t.ID) + "$"}, nil
}

func inWords(c *speedup.Comparison) string {
	r, comparative := c.Ratio, "faster"
	if r.IsSlower() || !r.HasInterval() && r.Value < 1 {
		r, comparative = r.Inverse(), "slower"
	}
	value, low, high := r.Figures()
	switch {
	case !r.HasInterval():
		return fmt.Sprintf("%s is %sx %s than %s, with too few samples for an interval", c.Impl.Impl, value, comparative, c.Baseline.Impl)
	case !r.IsFaster():
		return fmt.Sprintf("%s shows no difference from %s, 95%% interval [%s, %s]", c.Impl.Impl, c.Baseline.Impl, low, high)
	}
	return fmt.Sprintf("%s is %sx %s than %s, 95%% interval [%s, %s]", c.Impl.Impl, value, comparative, c.Baseline.Impl, low, high)
}

func conditions(set *speedup.Set, samples int) string {
	if samples == 0 {
		samples = len(set.Tables[0].Rows[0].Times)
	}
	return fmt.Sprintf("%d samples each; %s; %s; boardbench %s", samples,
		cmp.Or(set.Machine.CPU, "CPU unknown"), cmp.Or(set.Machine.GoVersion, "Go version unknown"), commitText(set))
}

func findClaim(set *speedup.Set, id string) (claims.Judgement, bool) {
	for _, j := range claims.Judge(set) {
		if strings.EqualFold(j.ID, id) {
			return j, true
		}
	}
	return claims.Judgement{}, false
}

func findWorkload(set *speedup.Set, id string) (*speedup.Table, error) {
	var within []*speedup.Table
	for _, t := range set.Tables {
		if strings.EqualFold(t.ID, id) || strings.EqualFold(t.Benchmark, id) {
			return t, nil
		}
		if strings.HasPrefix(strings.ToLower(t.ID), strings.ToLower(id)+"/") {
			within = append(within, t)
		}
	}
	if at := slices.IndexFunc(within, func(t *speedup.Table) bool { return t.Headline || len(within) == 1 }); at >= 0 {
		return within[at], nil
	}
	problem, choices := "names several workloads", within
	if len(within) == 0 {
		problem, choices = "is no claim and no workload of this run", set.Tables
	}
	var names []string
	for _, t := range choices {
		if len(within) == 0 && t.Game != "" {
			names = append(names, t.Game+"/"+t.Op)
		} else {
			names = append(names, t.ID)
		}
	}
	return nil, fmt.Errorf("%q %s; there are: %s", id, problem, strings.Join(slices.Compact(names), ", "))
}

// Cautions lists the reasons not to cite a set.
func Cautions(set *speedup.Set) []string {
	cautions := set.Warnings()
	if manifests := set.Manifests(); len(manifests) == 0 {
		cautions = append(cautions, "These samples come from a bare file: they were not interleaved, and nothing records their build.")
	} else if manifests[0].Preset == "quick" {
		cautions = append(cautions, "This is a quick run; use --preset publish for figures to cite.")
	}
	if set.Noise.Floor > 0.1 {
		cautions = append(cautions, fmt.Sprintf("This run is noisy: its noise floor is ±%.0f%%, so quote the interval with the ratio.", 100*set.Noise.Floor))
	}
	if set.Machine.Dirty {
		cautions = append(cautions, "This run is from a dirty tree: nobody can check out the code that it measured.")
	}
	return cautions
}

// BibTeX returns an entry for the suite, with the run's commit and machine.
func BibTeX(set *speedup.Set) string {
	year := ""
	if manifests := set.Manifests(); len(manifests) > 0 {
		year = fmt.Sprintf("  year = {%d},\n", manifests[0].Date.Year())
	}
	// BibTeX counts braces even when they are escaped.
	note := strings.NewReplacer("{", "(", "}", ")").Replace(conditions(set, 0))
	return "@misc{boardbench,\n  author = {{The boardbench authors}},\n  title = {boardbench: arrays against bitboards in {Go}},\n" +
		year + "  note = {" + latexText(note) + "}\n}\n"
}

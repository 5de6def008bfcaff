package render

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// Citation is a result in words.
type Citation struct {
	Sentence string
	Filter   string // the --filter that measures it again; "" for a claim, which needs the whole run
	IsShared bool   // it has a figure from a shared core
}

// Cite describes a workload or a claim. A game or an operation stands for its
// program, or else its primitive, if it has one. Of several runs it gives the range.
func Cite(sets []*compare.Set, id string) (Citation, error) {
	j, isClaim := claims.JudgeOne(sets[0], id)
	switch {
	case isClaim && len(sets) > 1:
		return Citation{}, errSeveral(sets)
	case isClaim:
		return citeClaim(sets[0], j)
	case len(sets) > 1:
		return citeRange(sets, id)
	}
	w, err := sets[0].Find(id)
	if err != nil {
		return Citation{}, err
	}
	return citeWorkload(w)
}

func citeWorkload(w *compare.Workload) (Citation, error) {
	if len(w.Figures) == 0 {
		return citeTime(w)
	}
	first, sentence := w.Summary()[0], sentenceOn(w)
	how := conditions(w.Set, first.Samples, first.Core == core.Quiet && !sentence.shared)
	text := printable(sentence.Text + " " + how)
	return Citation{Sentence: text, Filter: filterFor(w), IsShared: sentence.shared}, nil
}

// citeTime is for a benchmark that has nothing to be compared with.
func citeTime(w *compare.Workload) (Citation, error) {
	row := w.Rows[0]
	if len(w.Rows) > 1 || row.IsDeclared || !row.Unit.IsTime() {
		return Citation{}, fmt.Errorf("%s has no two implementations to compare, and so no speed-up", w.ID)
	}
	time := joined(" ± ", quantity(row.Median, row.Unit), row.Spread)
	sentence := fmt.Sprintf("%s takes %s an op%s. %s", w.ID, time, row.Marks(), conditions(w.Set, len(row.Values), false))
	return Citation{Sentence: printable(sentence), Filter: filterFor(w), IsShared: row.IsShared()}, nil
}

// filterFor takes the whole function of an ordinary benchmark, since its name lacks the implementation.
func filterFor(w *compare.Workload) string {
	if len(w.Set.Packages) > 0 {
		function, _, _ := strings.Cut(strings.TrimPrefix(w.Benchmark, "Benchmark"), "/")
		return "^" + regexp.QuoteMeta(function) + `\b`
	}
	return "^" + regexp.QuoteMeta(w.ID) + "$"
}

func citeClaim(set *compare.Set, j claims.Judgement) (Citation, error) {
	if j.Verdict == claims.NotMeasured {
		return Citation{}, fmt.Errorf("%s is not measured: %s", j.ID, j.Evidence)
	}
	source := fmt.Sprintf("The article “%s” claims", j.Source.Title)
	if j.Source.Author != "" {
		source = fmt.Sprintf("In “%s”, %s claims", j.Source.Title, j.Source.Author)
	}
	verdict := verdictText(j, "one machine").Text
	if j.Verdict == claims.Inconclusive {
		verdict = "The test is " + verdict
	} else {
		verdict = "That is " + verdict
	}
	how := "Computed with " + codeText(set) + "."
	if j.Samples > 0 {
		how = conditions(set, j.Samples, j.IsQuiet())
	}
	claim := strings.ToLower(j.Text[:1]) + strings.TrimSuffix(j.Text[1:], ".")
	sentence := fmt.Sprintf("%s, in effect, that %s. %s. %s %s", source, claim, verdict, j.Evidence, how)
	return Citation{Sentence: printable(sentence), IsShared: j.IsShared}, nil
}

// SharedCaution is the warning for whoever quotes such a figure.
const SharedCaution = "A figure is from a shared core, and can be 20% or more from the quiet one, " +
	"which is the one to cite. run --preset publish waits for a quiet core, and --from chooses another run."

// conditions says, in a sentence, how some times were taken.
func conditions(set *compare.Set, samples int, quiet bool) string {
	state := ""
	if quiet {
		state = ", on a quiet core,"
	}
	return fmt.Sprintf("Measured on %s%s with %s; %s each.", cpuText(set.Machine), state, buildText(set),
		stats.Counted(samples, "sample"))
}

// BibTeX returns an entry for the suite, with each run's commit and machine.
func BibTeX(sets []*compare.Set) string {
	year := ""
	var measured []string
	for _, set := range compare.NewHistory(sets).Machines {
		measured = append(measured, "on "+cpuText(set.Machine)+" with "+buildText(set))
		if !set.Date.IsZero() {
			year = max(year, fmt.Sprintf("  year = {%d},\n", set.Date.Year()))
		}
	}
	// BibTeX counts braces even when they are escaped.
	note := strings.NewReplacer("{", "(", "}", ")").Replace("Measured " + stats.Listed(measured))
	return "@misc{boardbench,\n  author = {{The boardbench authors}},\n" +
		"  title = {boardbench: arrays against bitboards in {Go}},\n" +
		"  howpublished = {Version " + results.Release + ", " + results.SuiteModule + "},\n" +
		"  version = {" + results.Release + "},\n  url = {https://" + results.SuiteModule + "},\n" +
		year + "  note = {" + latexText(note) + "}\n}\n"
}

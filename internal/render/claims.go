package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

const thisMachine = "this machine"

func verdictText(j claims.Judgement, machine string) phrase {
	if j.Verdict == claims.NotMeasured {
		return say("%s", j.Verdict)
	}
	return phrase{Text: joined(" ", string(j.Verdict), j.Scope(machine)), shared: j.IsShared}
}

func verdictCell(j claims.Judgement) phrase {
	if j.Verdict == claims.NotMeasured {
		return say("%s", j.Verdict)
	}
	return phrase{Text: string(j.Verdict), Class: string(j.Verdict), shared: j.IsShared}
}

// counted says how many claims have each verdict.
func counted(judgements []claims.Judgement) string {
	var parts []string
	verdicts := []claims.Verdict{claims.Confirmed, claims.Refuted, claims.Inconclusive, claims.NotMeasured}
	for _, verdict := range verdicts {
		if n := len(lists.Where(judgements, func(j claims.Judgement) bool { return j.Verdict == verdict })); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	return strings.Join(parts, ", ")
}

func tally(judgements []claims.Judgement) paragraph {
	if len(judgements) == 0 {
		return "The articles have 0 claims on this work."
	}
	return paragraph(fmt.Sprintf("Of the articles' %s on this work: %s.",
		stats.Counted(len(judgements), "claim"), counted(judgements)))
}

func verdictsTable(set *compare.Set) *table {
	t := &table{
		Caption: "The articles' claims, in our words, and our verdicts",
		Header:  []string{"Id", "Claim", "Verdict", "Scope"}, TextColumns: 4,
	}
	for _, j := range claims.Judge(set) {
		t.add(j.ID, j.Text, verdictCell(j), j.Scope(thisMachine))
	}
	return t
}

// claimsSection shows, article by article, the claims that were refuted. The others are a click away.
func claimsSection(set *compare.Set) []block {
	judgements := claims.Judge(set)
	if len(judgements) == 0 {
		return nil
	}
	blocks := section("The claims", tally(judgements), paragraph("The claims are in our words. "+
		"One is confirmed if its rule holds, "+
		"refuted if an interval lies wholly on the wrong side or a fact is otherwise, "+
		"and inconclusive if an interval straddles the line. "+
		"The articles used other languages and older machines, so a refutation here need not mean an error then."))
	for _, source := range lists.Distinct(lists.Map(judgements, func(j claims.Judgement) claims.Article { return j.Source })) {
		own := lists.Where(judgements, func(j claims.Judgement) bool { return j.Source == source })
		refuted := lists.Where(own, func(j claims.Judgement) bool { return j.Verdict == claims.Refuted })
		others := lists.Where(own, func(j claims.Judgement) bool { return j.Verdict != claims.Refuted })
		blocks = slices.Concat(blocks, []block{heading{Level: 3, Text: source.String(), Link: source.URL}},
			evidenceFor(refuted), folded(4, counted(others), evidenceFor(others)...))
	}
	return blocks
}

func evidenceFor(judgements []claims.Judgement) []block {
	if len(judgements) == 0 {
		return nil
	}
	t := &table{Header: []string{"Claim", "Verdict", "Scope", "Evidence", "Confirmed if"}, TextColumns: 5}
	for _, j := range judgements {
		evidence := strings.TrimSuffix(j.Evidence, ".") + "."
		if j.Theirs != "" {
			evidence += " The article found " + j.Theirs + "."
		}
		t.add(j.Text+" ("+j.ID+")", verdictCell(j), j.Scope(thisMachine), evidence, j.Rule)
	}
	return []block{t}
}

func exhibitTable(_ *compare.Set, title string, e claims.Exhibit) *table {
	if len(e.Rows) == 0 {
		return nil
	}
	t := &table{
		label: label{isShared: e.IsShared}, Caption: title, Note: e.Note, Header: e.Header, TextColumns: e.TextColumns,
	}
	for _, row := range e.Rows {
		t.add(lists.Map(row, func(cell string) any { return cell })...)
	}
	return t
}

func plotPicture(set *compare.Set, title string, plot claims.Plot) *picture {
	if len(plot.Lines) == 0 {
		return nil
	}
	lines := lists.Map(plot.Lines, func(line claims.Line) chart.Line {
		return chart.Line{Name: line.Name, Style: chart.StyleOf(line.Family), Points: line.Points}
	})
	axes := chart.Axes{X: plot.X, Y: plot.Y, LogX: plot.Logarithmic, LogY: plot.Logarithmic}
	return &picture{
		label: label{isShared: plot.IsShared}, Alt: title, Chart: chart.Lines(captionFor(set, title), axes, lines),
	}
}

package render

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// DiffFormats lists the names that Diff accepts.
func DiffFormats() []string { return []string{"text", "markdown", "json"} }

// Diff returns the gate's result in one of DiffFormats.
func Diff(r *compare.Ruling, format string) ([]byte, error) {
	switch strings.ToLower(format) {
	case "json":
		return diffJSON(r)
	case "markdown":
		return markdown(composeDiff(r), "")
	}
	return text(composeDiff(r))
}

// diffNotes says how the sides were measured, and what is wrong with them.
func diffNotes(r *compare.Ruling) []string {
	if r.Interleaved {
		commits := lists.Map(r.Old, func(set *compare.Set) string {
			return fmt.Sprintf("Commit %.12s and the working tree were measured in turns. "+
				"A change is taken round by round, so it can differ from that of the medians Old and New.", set.Commit)
		})
		return append(commits, r.Notes...)
	}
	warnings := func(side string, sets []*compare.Set) []string {
		return lists.Map(compare.AllWarnings(sets), func(warning string) string { return side + ": " + warning })
	}
	const drift = "These results were not interleaved, " +
		"so any drift in the machine's speed between them looks like a change. " +
		"diff --against avoids that."
	return slices.Concat([]string{drift}, r.Notes, warnings("Old", r.Old), warnings("New", r.New))
}

func diffTitle(r *compare.Ruling) string {
	benchmarks := map[string]bool{}
	for _, c := range r.Changes {
		benchmarks[c.Name] = true
	}
	among := stats.Counted(len(benchmarks), "benchmark")
	if len(benchmarks) < len(r.Changes) {
		among = fmt.Sprintf("%d figures, from %s", len(r.Changes), among)
	}
	title := fmt.Sprintf("Regressions: %d of %s", len(r.With(compare.Regression)), among)
	also := func(count int, what string) {
		if count > 0 {
			title += fmt.Sprintf("; %d %s", count, what)
		}
	}
	also(len(r.With(compare.Inconclusive)), "inconclusive")
	also(len(r.With(compare.TooFew)), "with too few samples to judge")
	also(len(r.With(compare.Changed)), "changed across machines")
	also(len(r.NotCompared), "not compared")
	return title
}

func composeDiff(r *compare.Ruling) []block {
	key := fmt.Sprintf("A regression is worse by more than %.4g%% and significant after correcting for the number of "+
		"benchmarks.", 100*r.Threshold)
	if len(r.With(compare.Inconclusive)) > 0 {
		key += " An inconclusive change may be that large, and needs more samples or a quieter machine."
	}
	blocks := append(section(diffTitle(r), paragraph(key+" "+strings.Join(diffNotes(r), " "))), alerts(r.CutShort)...)
	if len(r.Changes) > 0 {
		blocks = append(blocks, changesTable(r.Changes, r.Threshold))
	}
	if len(r.OtherChanges) > 0 {
		blocks = append(blocks, paragraph("Significant changes in other units, "+
			"which fail the gate only if --unit names them:"),
			changesTable(r.OtherChanges, r.Threshold))
	}
	list := func(title string, names []string) {
		if len(names) > 0 {
			blocks = append(blocks, paragraph(title+": "+strings.Join(names, ", ")))
		}
	}
	list("Added", r.Added)
	list("Removed", r.Removed)
	list("Left out by --skip", r.Skipped)
	return append(blocks, lists.Map(r.Reasons(), func(reason string) block { return paragraph(reason) })...)
}

func changesTable(changes []*compare.Change, threshold float64) *table {
	t := &table{
		Header: []string{
			"Benchmark", "Unit", "Verdict", "Old", "New", "Change", "Own threshold", "Corrected p", "Samples",
		},
		TextColumns: 3,
	}
	for _, c := range changes {
		unit, before, after, own := c.Unit().Written, quantity(c.Old, c.Unit()), quantity(c.New, c.Unit()), ""
		if c.Unit().Name == results.TimeUnit {
			unit = ""
		}
		if c.Baseline != "" {
			before, after = stats.Rounded(c.Old)+"x", stats.Rounded(c.New)+"x"
		}
		if c.Threshold != threshold {
			own = fmt.Sprintf("%.4g%%", 100*c.Threshold)
		}
		t.add(c.Subject(), unit, c.Verdict, before, after, changeText(c), own, stats.PText(c.CorrectedP), c.Samples)
	}
	return t.trimmed()
}

// changeText gives the change in the figure itself, which for a rate or a speed-up is the inverse of its cost.
func changeText(c *compare.Change) string {
	change := c.Ratio
	if c.Baseline != "" || c.Unit().Better > 0 {
		change = change.Inverse()
	}
	text := percentText(change.Value)
	switch {
	case min(c.Old, c.New) < 0 || c.Old == 0 && c.New != 0:
		text = fmt.Sprintf("%+.3g", (c.New-c.Old)/c.Unit().Scale)
	case change.HasInterval():
		text += fmt.Sprintf(" [%s, %s]", percentText(change.Low), percentText(change.High))
	}
	return text + c.Core.Mark() + c.Caveats().String()
}

func percentText(ratio float64) string {
	return strings.Replace(fmt.Sprintf("%+.0f%%", 100*(ratio-1)), "-0%", "+0%", 1)
}

func changeRecord(c *compare.Change) record {
	var cost any
	if !math.IsInf(c.Value, 0) {
		cost = c.Value
	}
	return record{
		"benchmark": c.Name, "unit": c.Unit().Name, "verdict": c.Verdict, "threshold": c.Threshold,
		"of_speedup": c.Baseline != "", "baseline": c.Baseline, "old": c.Old, "new": c.New,
		"caveats": c.Caveats().Labels(), "core": c.Core,
		"cost": cost, "low": known(c.Low), "high": known(c.High), "p": c.CorrectedP, "samples": c.Samples,
	}
}

func diffJSON(r *compare.Ruling) ([]byte, error) {
	return indented(record{
		"interleaved": r.Interleaved, "threshold": r.Threshold,
		"notes":   slices.Concat(diffNotes(r), r.CutShort, r.Reasons()),
		"changes": lists.Map(r.Changes, changeRecord), "other_changes": lists.Map(r.OtherChanges, changeRecord),
		"added": listed(r.Added), "removed": listed(r.Removed), "skipped": listed(r.Skipped),
		"not_compared": lists.Map(r.NotCompared, func(o compare.Omission) record {
			return record{"benchmark": o.Name, "reason": o.Reason}
		}),
	})
}

package render

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/gate"
	"github.com/boardbench/boardbench/internal/stats"
)

// DiffFormats lists the names that Diff accepts.
func DiffFormats() []string { return []string{"text", "markdown", "json"} }

// Diff returns the gate's result in one of DiffFormats.
func Diff(r *gate.Result, format string) ([]byte, error) {
	switch strings.ToLower(format) {
	case "json":
		return diffJSON(r)
	case "markdown":
		return markdown(composeDiff(r), "")
	}
	return text(composeDiff(r))
}

func composeDiff(r *gate.Result) []block {
	changes := &table{Header: []string{"Benchmark", "Verdict", "Old", "New", "Change", "Corrected p", "Samples"}, TextColumns: 2}
	for _, c := range r.Changes {
		before, after, change := stats.Scaled(c.Old, "s"), stats.Scaled(c.New, "s"), c.Cost
		if c.OfSpeedup {
			before, after, change = stats.Rounded(c.Old)+"x", stats.Rounded(c.New)+"x", change.Inverse()
		}
		percent := fmt.Sprintf("%+.0f%%", 100*(change.Value-1))
		if change.HasInterval() {
			percent += fmt.Sprintf(" [%+.0f%%, %+.0f%%]", 100*(change.Low-1), 100*(change.High-1))
		}
		changes.add(c.Name, string(c.Verdict), before, after, percent+stats.Marked(c.Cost.Core), fmt.Sprintf("%.3f", c.CorrectedP), strconv.Itoa(c.Cost.Samples))
	}
	blocks := []block{
		heading{2, fmt.Sprintf("Regressions: %d of %s", len(r.Regressions()), stats.Counted(len(r.Changes), "benchmark"))},
		paragraph(fmt.Sprintf("A regression is worse by more than %g%% and significant after correcting for the number of benchmarks. %s",
			100*r.Threshold, strings.Join(r.Notes, " "))),
		changes,
	}
	if len(r.Added) > 0 {
		blocks = append(blocks, paragraph("Added: "+strings.Join(r.Added, ", ")))
	}
	if len(r.Removed) > 0 {
		blocks = append(blocks, paragraph("Removed: "+strings.Join(r.Removed, ", ")))
	}
	return blocks
}

func diffJSON(r *gate.Result) ([]byte, error) {
	changes := []map[string]any{}
	for _, c := range r.Changes {
		changes = append(changes, map[string]any{
			"benchmark": c.Name, "verdict": c.Verdict, "of_speedup": c.OfSpeedup, "old": c.Old, "new": c.New,
			"cost": c.Cost.Value, "low": known(c.Cost.Low), "high": known(c.Cost.High), "p": c.CorrectedP, "samples": c.Cost.Samples, "core": cmp.Or(c.Cost.Core, core.Unknown),
		})
	}
	return indented(map[string]any{
		"interleaved": r.Interleaved, "threshold": r.Threshold, "changes": changes, "notes": r.Notes,
		"added": append([]string{}, r.Added...), "removed": append([]string{}, r.Removed...),
	})
}

func indented(value any) ([]byte, error) {
	encoded, err := json.MarshalIndent(value, "", "  ")
	return append(encoded, '\n'), err
}

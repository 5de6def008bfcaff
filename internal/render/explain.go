package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
)

// Explain says why one workload's implementations differ in speed, and what memory each takes.
func Explain(sets []*compare.Set, id string, asJSON bool) ([]byte, error) {
	if len(sets) > 1 {
		return nil, errSeveral(sets)
	}
	set := sets[0]
	w, err := set.Find(id)
	switch {
	case err != nil:
		return nil, err
	case !w.Rows[0].IsDeclared:
		return nil, fmt.Errorf("%s is not a workload of this program, so nothing is known of it but its time", w.ID)
	case asJSON:
		return indented(explanationOf(w))
	}
	blocks := []block{heading{Level: 1, Text: joined(": ", w.ID, w.Activity)}, paragraph(w.About), costsTable(w)}
	if reason := w.WhyNotCounted(); reason != "" {
		blocks = append(blocks, missingCounts("Counts", w.HasCounts(), reason))
	}
	causes := &table{
		Header:      []string{"Implementation", "Against", "Speed-up", "Instructions", "Instructions a nanosecond"},
		TextColumns: 2,
	}
	for _, f := range lists.Where(w.Figures, isCounted) {
		causes.add(append([]any{f.Other.Name, f.Base.Name}, causesCells(f)...)...)
	}
	if len(causes.Rows) > 0 {
		blocks = append(blocks, causes, countsKey(set))
	}
	if w.Rows[0].Cost().Lines > 0 {
		blocks = append(blocks, paragraph("Lines are "+linesMeasure))
	}
	memory := memoryKey
	if len(set.Memory) == 0 {
		memory = "Memory is " + notMeasured + ": these results do not record it."
	}
	techniques := &table{Header: []string{"Implementation", "Technique", "Source"}, TextColumns: 3}
	for _, row := range w.Rows {
		techniques.add(row.Name, withTables(row), row.Source)
	}
	return text(append(blocks, techniques, memory, paragraph(provenance(set))))
}

func withTables(r *compare.Row) string {
	tables := r.Cost().Tables
	if len(tables) == 0 {
		return r.About
	}
	each := lists.Map(slices.Sorted(maps.Keys(tables)), func(name string) string {
		return name + " " + bytesText(new(tables[name]))
	})
	return r.About + " Tables: " + strings.Join(each, ", ") + "."
}

func explanationOf(w *compare.Workload) record {
	inGo := lists.Where(w.Figures, func(f *compare.Figure) bool { return f.Base.Language+f.Other.Language == "" })
	return record{
		"workload": w.ID, "about": w.About, "unit": w.Unit,
		"counter": w.Set.Counter, "mispredicts_simulated": true, "not_measured": w.WhyNotCounted(),
		"comparisons": lists.Map(inGo, figureRecord),
		"impls": lists.Map(w.InGo(), func(r *compare.Row) record {
			return rowRecord(r).with(record{"family": r.Family, "technique": r.About, "source": r.Source})
		}),
	}
}

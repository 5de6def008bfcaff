package render

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/speedup"
)

// csvText keeps a spreadsheet from taking text for a formula.
func csvText(text string) string {
	text = printable(text)
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// csvNumber leaves the 0 that stands for "no interval" empty.
func csvNumber(x float64) string {
	if x == 0 {
		return ""
	}
	return strconv.FormatFloat(x, 'g', 6, 64)
}

// csvCell is empty for what was not measured, and keeps a 0.
func csvCell[Number int | float64](n *Number) string {
	if n == nil {
		return ""
	}
	return strconv.FormatFloat(float64(*n), 'g', 10, 64)
}

var costColumns = []string{"instructions", "branches", "mispredicts", "loads", "stores", "board_bytes", "table_bytes"}

func costCells(cost speedup.Cost) []string {
	c := costJSON(cost)
	return []string{csvCell(c.Instructions), csvCell(c.Branches), csvCell(c.Mispredicts), csvCell(c.Loads), csvCell(c.Stores), csvCell(c.BoardBytes), csvCell(c.TableBytes)}
}

// csvReport has a row for each comparison.
func csvReport(sets []*speedup.Set) ([]byte, error) {
	rows := [][]string{{
		"set", "cpu", "package", "benchmark", "baseline", "impl", "views",
		"speedup", "low", "high", "samples", "p", "paired", "baseline_seconds", "impl_seconds", "complete", "controls_failed", "cpu_rounds", "core", "build",
		"role", "caveats", "cells", "fewer_instructions", "faster_instructions",
	}}
	for _, side := range []string{"baseline_", "impl_"} {
		rows[0] = append(rows[0], mapped(costColumns, func(name string) string { return side + name })...)
	}
	for i, set := range speedup.WithAlternatives(sets) {
		for _, t := range set.Tables {
			for _, c := range t.Comparisons {
				var views []string
				for _, view := range c.Views {
					views = append(views, string(view))
				}
				causes := causesJSON(set.CausesOf(t, c))
				rows = append(rows, slices.Concat([]string{
					strconv.Itoa(i), csvText(set.Machine.CPU), csvText(t.Pkg), csvText(t.ID), csvText(c.Baseline.Impl), csvText(c.Impl.Impl), strings.Join(views, " "),
					csvNumber(c.Value), csvNumber(c.Low), csvNumber(c.High), strconv.Itoa(c.Samples), strconv.FormatFloat(c.BenchstatP, 'g', 6, 64),
					strconv.FormatBool(c.Paired), csvNumber(c.BaselineTime), csvNumber(c.ImplTime),
					strconv.FormatBool(set.IsComplete()), strconv.FormatBool(set.Noise.Failure != ""), strconv.Itoa(c.CPURounds), string(c.Core), csvText(set.Build),
					csvText(t.Role), t.Caveats(c.Baseline, c.Impl, c.Views...).Joined("; "),
					csvCell(known(float64(t.Cells))), csvCell(causes.FewerInstructions), csvCell(causes.FasterInstructions),
				}, costCells(set.CostOf(t, c.Baseline)), costCells(set.CostOf(t, c.Impl))))
			}
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

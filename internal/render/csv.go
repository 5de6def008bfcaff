package render

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
)

var costColumns = []string{"instructions", "branches", "mispredicts", "loads", "stores", "board_bytes", "table_bytes"}

var csvColumns = slices.Concat(
	strings.Fields(`set cpu package benchmark baseline impl views speedup low high samples p paired baseline_seconds impl_seconds
		complete controls_failed cpu_rounds core build role caveats cells fewer_instructions faster_instructions`),
	lists.Map(costColumns, func(name string) string { return "baseline_" + name }),
	lists.Map(costColumns, func(name string) string { return "impl_" + name }),
	strings.Fields("unit baseline_median impl_median activity date commit dirty outcome instruction_set baseline_lines impl_lines language"),
)

func csvCell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'g', 6, 64)
	case exact:
		return strconv.FormatFloat(float64(value), 'g', 10, 64)
	case time.Time:
		return value.Format(time.RFC3339)
	case []compare.View:
		return strings.Join(lists.Map(value, func(view compare.View) string { return string(view) }), " ")
	case []string:
		return strings.Join(value, "; ")
	}
	// A spreadsheet must not take text for a formula.
	text := printable(fmt.Sprint(value))
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// sideRecord has a row's own columns, under the name of its side.
func sideRecord(side string, r *compare.Row) record {
	own := record{side: r.Name, side + "_median": r.Median, side + "_seconds": seconds(r)}
	for key, value := range costRecord(r) {
		own[side+"_"+key] = value
	}
	return own
}

// csvReport has a row for each comparison, and one for each benchmark that is in none.
func csvReport(sets []*compare.Set) ([]byte, error) {
	rows := [][]string{csvColumns}
	for i, set := range compare.WithOtherBuilds(sets...) {
		add := func(cells record) {
			cells.with(record{
				"set": i, "cpu": set.CPU, "date": known(set.Date), "commit": set.Commit, "dirty": set.Dirty,
				"complete": set.Finished, "controls_failed": set.Noise.Failure != "",
			})
			rows = append(rows, lists.Map(csvColumns, func(column string) string { return csvCell(cells[column]) }))
		}
		for _, w := range set.Workloads {
			isCompared := map[string]bool{}
			for _, f := range w.Figures {
				add(figureRecord(f).with(sideRecord("baseline", f.Base), sideRecord("impl", f.Other)))
				isCompared[f.Base.Name], isCompared[f.Other.Name] = true, true
			}
			for _, row := range lists.Where(w.Rows, func(r *compare.Row) bool { return !isCompared[r.Name] }) {
				add(rowRecord(row).with(sideRecord("impl", row), record{
					"low": nil, "high": nil, "role": w.Role, "cells": known(w.Cells),
				}))
			}
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

package render

import (
	"cmp"
	"encoding/json"
	"maps"
	"time"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// record is an entry of the JSON, or a row of the CSV. docs/formats.md documents the keys. What is unknown is nil.
type record map[string]any

// exact is a figure that is counted, and so keeps more digits in the CSV than one that is timed.
type exact float64

func (r record) with(others ...record) record {
	for _, other := range others {
		maps.Copy(r, other)
	}
	return r
}

// known turns the 0 that stands for "unknown" into nil.
func known[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func pointee[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}

// listed is never null in the JSON.
func listed[T any](values []T) []T { return append([]T{}, values...) }

func seconds(r *compare.Row) any {
	if !r.Unit.IsTime() {
		return nil
	}
	return r.Median
}

func costRecord(r *compare.Row) record {
	cost := r.Cost()
	costs := record{
		"item_seconds": pointee(cost.Seconds),
		"instructions": nil, "branches": nil, "mispredicts": nil, "loads": nil, "stores": nil,
		"board_bytes": pointee(cost.BoardBytes), "table_bytes": pointee(cost.TableBytes()), "tables": cost.Tables,
		"lines": known(cost.Lines),
	}
	if c := cost.Counts; c != nil {
		costs.with(record{
			"instructions": exact(c.Instructions), "branches": exact(c.Branches), "mispredicts": exact(c.Mispredicts),
			"loads": exact(c.Loads), "stores": exact(c.Stores),
		})
	}
	return costs
}

func workloadRecord(w *compare.Workload) record {
	return record{
		"benchmark": w.ID, "go_name": w.Benchmark, "package": w.Pkg, "activity": w.Activity, "build": w.Set.Build,
	}
}

func rowRecord(r *compare.Row) record {
	metrics := map[string]float64{}
	for _, unit := range r.Units() {
		metrics[unit.Name], _ = r.Metric(unit.Name)
	}
	return workloadRecord(r.Workload).with(costRecord(r), record{
		"impl": r.Name, "language": cmp.Or(r.Language, "go"), "unit": r.Unit.Name, "seconds": seconds(r), "low": known(r.Low), "high": known(r.High),
		"samples": len(r.Values), "metrics": metrics, "core": r.Core, "allocates": r.Allocates(),
	})
}

func figureRecord(f *compare.Figure) record {
	w := f.Other.Workload
	figure := workloadRecord(w).with(record{
		"baseline": f.Base.Name, "impl": f.Other.Name, "speedup": f.Value, "low": known(f.Low), "high": known(f.High),
		"samples": f.Samples, "p": f.BenchstatP(), "paired": f.Paired, "cpu_rounds": f.CPURounds,
		"views": listed(f.Views), "text": f.Ratio.String() + f.Core.Mark(), "core": f.Core,
		"language": cmp.Or(f.Other.Language, "go"),
		"outcome":  f.Outcome(), "caveats": f.Caveats().Labels(), "instruction_set": known(f.InstructionSet()),
		"role": w.Role, "cells": known(w.Cells), "unit": f.Other.Unit.Name,
		"fewer_instructions": nil, "faster_instructions": nil,
	})
	if c := f.Causes(); c != nil {
		figure.with(record{
			"fewer_instructions": exact(c.FewerInstructions), "faster_instructions": exact(c.FasterInstructions),
		})
	}
	return figure
}

func claimRecord(j claims.Judgement) record {
	return record{
		"id": j.ID, "claim": j.Text, "source": j.Source.String(), "url": j.Source.URL, "verdict": j.Verdict,
		"scope": j.Scope(thisMachine), "rule": j.Rule, "evidence": j.Evidence, "article_figures": j.Theirs,
	}
}

// jsonSet is a struct, so that it takes in the manifest's own keys for the machine and the build.
type jsonSet struct {
	Label string `json:"label"`
	Date  any    `json:"date"`
	results.Machine
	Build             string            `json:"build"`
	Language          string            `json:"language"`
	Tool              string            `json:"tool"`
	Config            map[string]string `json:"config"`
	Layouts           any               `json:"layouts"`
	Runs              int               `json:"runs"`
	Complete          bool              `json:"complete"`
	NoiseFloor        any               `json:"noise_floor"`
	ControlsFailed    bool              `json:"controls_failed"`
	Warnings          []string          `json:"warnings"`
	Counter           string            `json:"counter"`
	NotCounted        string            `json:"not_counted"`
	BuildsNotMeasured map[string]string `json:"builds_not_measured"`
}

func setJSON(set *compare.Set) jsonSet {
	notBuilt := map[string]string{}
	maps.Copy(notBuilt, set.BuildsNotMeasured)
	return jsonSet{
		Label: set.Label, Date: known[time.Time](set.Date), Machine: set.Machine, Build: set.Build, Config: set.Config,
		Language: cmp.Or(set.Language, "go"), Tool: set.Tools[set.BuildID()],
		Layouts: known(set.Layouts), Runs: len(compare.WithReruns(set)),
		Complete: set.Finished, Warnings: listed(set.Warnings()),
		NoiseFloor: known(set.Noise.Floor), ControlsFailed: set.Noise.Failure != "",
		Counter: set.Counter, NotCounted: whyNotCounted(set), BuildsNotMeasured: notBuilt,
	}
}

// whyNotCounted is the first reason that a program or a primitive lacks counts, or "".
func whyNotCounted(set *compare.Set) string {
	return cmp.Or(lists.Map(set.Headlines(), (*compare.Workload).WhyNotCounted)...)
}

func jsonReport(sets []*compare.Set) ([]byte, error) {
	all := compare.WithOtherBuilds(sets...)
	document := struct {
		Sets        []jsonSet `json:"sets"`
		Comparisons []record  `json:"comparisons"`
		Benchmarks  []record  `json:"benchmarks"`
		Claims      []record  `json:"claims"`
	}{Sets: lists.Map(all, setJSON), Comparisons: []record{}, Claims: []record{}}
	for i, set := range all {
		inSet := func(records []record) []record {
			return lists.Map(records, func(r record) record { return r.with(record{"set": i}) })
		}
		if i < len(sets) {
			document.Claims = append(document.Claims, inSet(lists.Map(claims.Judge(set), claimRecord))...)
		}
		for _, w := range set.Workloads {
			document.Comparisons = append(document.Comparisons, inSet(lists.Map(w.Figures, figureRecord))...)
			document.Benchmarks = append(document.Benchmarks, inSet(lists.Map(w.Rows, rowRecord))...)
		}
	}
	return indented(document)
}

func indented(value any) ([]byte, error) {
	encoded, err := json.MarshalIndent(value, "", "  ")
	return append(encoded, '\n'), err
}

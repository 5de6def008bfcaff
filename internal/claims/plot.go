package claims

import (
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
)

// Plot is a line chart.
type Plot struct {
	X, Y        string
	Logarithmic bool
	Lines       []Line
	IsShared    bool // it has a figure from a shared core
}

// Line is one series of a Plot.
type Line struct {
	Name   string
	Family string // "array" or "bitboard", if the line is an implementation
	Points [][2]float64
}

const storing = "Storing Connect Four positions in 20,000,000 slots, with "

// Plots lists the charts.
var Plots = []Part[Plot]{
	{Name: "life-sizes", Game: "life", Title: "Running Life, by size of grid", Of: lifePlot},
	{Name: "hash-article", Game: "connect4", Title: storing + "Thoma's hash", Of: func(s *compare.Set) Plot { return growthPlot(s, "article") }},
	{Name: "hash-mixer", Game: "connect4", Title: storing + "a good hash", Of: func(s *compare.Set) Plot { return growthPlot(s, "mixer") }},
}

func lifePlot(set *compare.Set) Plot {
	plot := Plot{X: "Cells a side", Y: "Billion cells a second", Logarithmic: true}
	smallest := set.Workload("life/step/size=64")
	if smallest == nil || set.Workload("life/step/size=1024") == nil {
		return plot
	}
	var rows []*compare.Row
	var sides []float64
	for side := 64; side <= 4096; side *= 4 {
		for _, impl := range smallest.Rows {
			if row := set.Workload(fmt.Sprintf("life/step/size=%d", side)).Row(impl.Name); row != nil {
				rows, sides = append(rows, row), append(sides, float64(side))
			}
		}
	}
	// A quiet size among shared ones would look like a peak.
	rows = compare.Abreast(rows...)
	for _, impl := range slices.Backward(smallest.Rows) {
		line := Line{Name: impl.Name, Family: impl.Family}
		for i, row := range rows {
			if rate, _ := row.Metric("cells/s"); row.Name == impl.Name && rate > 0 {
				line.Points = append(line.Points, [2]float64{sides[i], rate / 1e9})
			}
		}
		if impl.Allocates() {
			line.Name += " (allocates)"
		}
		if len(line.Points) > 1 {
			plot.Lines = append(plot.Lines, line)
		}
	}
	if plot.IsShared = slices.ContainsFunc(rows, (*compare.Row).IsShared); plot.IsShared {
		plot.Y += core.Shared.Mark()
	}
	return plot
}

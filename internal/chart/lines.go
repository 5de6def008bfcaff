package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/boardbench/boardbench/internal/stats"
)

// Line is one series. On logarithmic axes its points must be positive.
type Line struct {
	Name   string
	Style  Style
	Points [][2]float64
}

var (
	dashes       = [][]vg.Length{nil, {6, 3}, {2, 2}, {7, 2, 2, 2}, {4, 2}}
	otherColours = []color.Color{vermilion, purple, green, ink, rgb(0x8c959f)}
)

// Lines draws series, told apart by their dashes as well as their colours.
func Lines(title, x, y string, logarithmic bool, lines []Line) Chart {
	return drawLines(title, x, y, logarithmic, lines, func(*plot.Plot) {})
}

// Ratios is Lines on logarithmic axes, with a rule at 1.
func Ratios(title, x, y string, lines []Line) Chart {
	return drawLines(title, x, y, true, lines, func(p *plot.Plot) {
		margin := 0.06 * (p.X.Max - p.X.Min)
		p.Add(&plotter.Line{XYs: plotter.XYs{{X: p.X.Min - margin}, {X: p.X.Max + margin}}, LineStyle: draw.LineStyle{Color: ink, Width: 0.5, Dashes: dashes[2]}})
	})
}

func drawLines(title, x, y string, logarithmic bool, lines []Line, finish func(*plot.Plot)) Chart {
	keyHeight := 14*vg.Length(len(lines)) + 4
	return Chart{250 + keyHeight, func(canvas draw.Canvas) {
		p, key := newPlot(title, x, y), plot.NewLegend()
		key.TextStyle, key.Left, key.ThumbnailWidth, key.XOffs, key.Padding = lettering(textSize), true, 30, 36, 2
		guides := plotter.NewGrid()
		guides.Vertical.Color, guides.Horizontal.Color = grid, grid
		p.Add(guides)
		seen := map[Style]int{}
		var xTicks []plot.Tick
		for i, line := range lines {
			points := make(plotter.XYs, len(line.Points))
			for j, point := range line.Points {
				if points[j] = (plotter.XY{X: point[0], Y: point[1]}); logarithmic {
					points[j] = plotter.XY{X: math.Log10(point[0]), Y: math.Log10(point[1])}
				}
				if i == 0 {
					xTicks = append(xTicks, plot.Tick{Value: points[j].X, Label: stats.Rounded(point[0])})
				}
			}
			n := seen[line.Style] % len(dashes)
			seen[line.Style]++
			stroke := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: otherColours[n], Width: 1.5, Dashes: dashes[n]}}
			p.Add(stroke)
			parts := []plot.Thumbnailer{stroke}
			if look, ok := looks[line.Style]; ok {
				marks := &plotter.Scatter{XYs: points, GlyphStyle: look.glyph}
				stroke.Color, parts = look.glyph.Color, append(parts, marks)
				p.Add(marks)
			}
			key.Add(line.Name, parts...)
		}
		if finish(p); logarithmic {
			p.X.Tick.Marker, p.Y.Tick.Marker = plot.ConstantTicks(xTicks), plot.TickerFunc(logTicks)
			p.Y.Min, p.Y.Max = p.Y.Min-0.15, p.Y.Max+0.15
		}
		p.Draw(draw.Crop(canvas, 0, 0, keyHeight, 0))
		key.Draw(canvas)
	}}
}

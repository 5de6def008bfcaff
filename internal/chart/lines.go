package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/textfile"
)

// Line is one series. On logarithmic axes its points must be positive.
type Line struct {
	Name   string
	Style  Style
	Points [][2]float64
	// Ratios, if any, gives each point's interval, for logarithmic axes.
	Ratios []Ratio
	// Labels, if any, names each point.
	Labels []string
}

// band shades the intervals along a line, where its markers cannot hide them.
func (l Line) band(shade color.Color) *plotter.Polygon {
	var lower, upper plotter.XYs
	for i, r := range l.Ratios {
		x := math.Log10(l.Points[i][0])
		lower = append(lower, plotter.XY{X: x, Y: math.Log10(cmp.Or(r.Low, r.Value))})
		upper = append(upper, plotter.XY{X: x, Y: math.Log10(cmp.Or(r.High, r.Value))})
	}
	slices.Reverse(upper)
	pale, _ := color.NRGBAModel.Convert(shade).(color.NRGBA)
	pale.A = 0x48
	return &plotter.Polygon{XYs: []plotter.XYs{append(lower, upper...)}, Color: pale}
}

var (
	dashes       = [][]vg.Length{nil, {6, 3}, {2, 2}, {7, 2, 2, 2}, {4, 2}}
	otherColours = []color.Color{vermilion, purple, green, ink, rgb(0x8c959f)}
)

// Axes describes those of a line chart.
type Axes struct {
	X, Y       string
	LogX, LogY bool
	RuleAt1    bool // for ratios, on a logarithmic Y axis
}

func (a Axes) place(points [][2]float64) (placed plotter.XYs) {
	for _, point := range points {
		at := plotter.XY{X: point[0], Y: point[1]}
		if a.LogX {
			at.X = math.Log10(at.X)
		}
		if a.LogY {
			at.Y = math.Log10(at.Y)
		}
		placed = append(placed, at)
	}
	return placed
}

// names puts a bitboard's labels above and to the left, and any other's below and to the right, clear of rising lines.
func (l Line) names(points plotter.XYs) *plotter.Labels {
	style, offset := lettering(textSize-2), vg.Point{X: 4, Y: -1}
	style.XAlign, style.YAlign = text.XLeft, text.YTop
	if l.Style == Bitboard {
		style.XAlign, style.YAlign, offset = text.XRight, text.YBottom, vg.Point{X: -4, Y: 2}
	}
	labels := &plotter.Labels{XYs: points, Offset: offset}
	for _, name := range l.Labels {
		labels.Labels, labels.TextStyle = append(labels.Labels, textfile.Printable(name)), append(labels.TextStyle, style)
	}
	return labels
}

// wholeTicks is for counts, which plot's own ticks may give with decimals.
func wholeTicks(low, high float64) []plot.Tick {
	ticks := plot.DefaultTicks{}.Ticks(low, high)
	for i, tick := range ticks {
		if !tick.IsMinor() {
			ticks[i].Label = stats.Rounded(tick.Value)
		}
	}
	return ticks
}

// Lines draws series, told apart by their dashes as well as their colours.
func Lines(caption Caption, axes Axes, lines []Line) Chart {
	p, guides := newPlot(axes.X, axes.Y), plotter.NewGrid()
	guides.Vertical.Color, guides.Horizontal.Color = grid, grid
	p.Add(guides)
	var key []entry
	seen, height := map[Style]int{}, vg.Length(215)
	for _, line := range lines {
		points, n := axes.place(line.Points), seen[line.Style]%len(dashes)
		seen[line.Style]++
		stroke := draw.LineStyle{Color: otherColours[n], Width: 1.5, Dashes: dashes[n]}
		if look, ok := looks[line.Style]; ok {
			stroke.Color, look.glyph.Radius = look.glyph.Color, 0.75*look.glyph.Radius
			p.Add(&plotter.Scatter{XYs: points, GlyphStyle: look.glyph})
		}
		if len(line.Ratios) > 0 {
			p.Add(line.band(stroke.Color))
		}
		p.Add(&plotter.Line{XYs: points, LineStyle: stroke})
		if len(line.Labels) > 0 {
			p.Add(line.names(points))
			p.X.Min, p.X.Tick.Marker, height = 0, plot.TickerFunc(wholeTicks), 175
		}
		sample := func(canvas draw.Canvas, at vg.Point) { canvas.StrokeLine2(stroke, at.X, at.Y, at.X+sampleWidth, at.Y) }
		key = append(key, entry{name: textfile.Printable(line.Name), sample: sample})
	}
	if margin := 0.06 * (p.X.Max - p.X.Min); axes.RuleAt1 {
		p.Add(&plotter.Line{
			XYs:       plotter.XYs{{X: p.X.Min - margin}, {X: p.X.Max + margin}},
			LineStyle: draw.LineStyle{Color: ink, Width: 0.5, Dashes: dashes[2]},
		})
	}
	if axes.LogX {
		var ticks plot.ConstantTicks
		for _, point := range lines[0].Points {
			ticks = append(ticks, plot.Tick{Value: math.Log10(point[0]), Label: stats.Rounded(point[0])})
		}
		p.X.Tick.Marker = ticks
	}
	if axes.LogY {
		p.Y.Tick.Marker, p.Y.Min, p.Y.Max = plot.TickerFunc(logTicks), p.Y.Min-0.1, p.Y.Max+0.15
	}
	return framed(caption, key, height, p.Draw)
}

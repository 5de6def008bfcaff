package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Row is one line of a dot chart.
type Row struct {
	Label string
	Marks []Mark
}

// Mark is a positive ratio. Low and High are 0 if it has no interval.
type Mark struct {
	Value, Low, High float64
	Label            string
	Style            Style
}

const markSpacing vg.Length = 13

// Dots draws ratios with their intervals on a log scale, the first row on top.
func Dots(title, axis string, rows []Row) Chart {
	var styles []Style
	low, high, most := 1.0, 1.0, 1
	var labels []plot.Tick
	for i, row := range rows {
		labels, most = append(labels, plot.Tick{Value: float64(-i), Label: row.Label}), max(most, len(row.Marks))
		for _, mark := range row.Marks {
			low, high = min(low, cmp.Or(mark.Low, mark.Value)), max(high, mark.High, mark.Value)
			if !slices.Contains(styles, mark.Style) {
				styles = append(styles, mark.Style)
			}
		}
	}
	slices.Sort(styles)
	const keyHeight = 20
	return Chart{105 + vg.Length(len(rows))*(markSpacing*vg.Length(most)+6), func(canvas draw.Canvas) {
		p := newPlot(title, axis, "")
		from, to := math.Log10(low), math.Log10(high)
		span := to - from + 0.3
		p.X.Min, p.X.Max, p.X.Tick.Marker = from-0.05*span, to+0.14*span, plot.TickerFunc(logTicks) // with room for the last label
		p.Y.Min, p.Y.Max = 0.5-float64(len(rows)), 0.5
		p.Y.Tick.Marker, p.Y.Tick.Length, p.Y.Width = plot.ConstantTicks(labels), 0, 0
		p.Add(dots(rows))
		p.Draw(draw.Crop(canvas, 0, 0, keyHeight, 0))
		drawKey(canvas, styles)
	}}
}

type dots []Row

func (rows dots) Plot(canvas draw.Canvas, p *plot.Plot) {
	linear, y := p.Transforms(&canvas)
	x := func(ratio float64) vg.Length { return linear(math.Log10(ratio)) }
	for i := 1; i < len(rows); i++ {
		between := y(0.5 - float64(i))
		canvas.StrokeLine2(draw.LineStyle{Color: grid, Width: 0.5}, canvas.Min.X, between, canvas.Max.X, between)
	}
	canvas.StrokeLine2(draw.LineStyle{Color: ink, Width: 0.5, Dashes: []vg.Length{2, 2}}, x(1), canvas.Min.Y, x(1), canvas.Max.Y)
	label := lettering(textSize - 1)
	label.YAlign = text.YCenter
	for i, row := range rows {
		for j, mark := range row.Marks {
			glyph := looks[mark.Style].glyph
			at := vg.Point{X: x(mark.Value), Y: y(float64(-i)) + markSpacing*vg.Length(len(row.Marks)-1-2*j)/2}
			end := at.X + glyph.Radius
			if mark.High > 0 {
				canvas.StrokeLine2(draw.LineStyle{Color: glyph.Color, Width: 1.5}, x(mark.Low), at.Y, x(mark.High), at.Y)
				end = max(end, x(mark.High))
			}
			canvas.DrawGlyph(glyph, at)
			canvas.FillText(label, vg.Point{X: end + 4, Y: at.Y + 1}, mark.Label)
		}
	}
}

// drawKey sets the styles' names in a row at the bottom right.
func drawKey(canvas draw.Canvas, styles []Style) {
	label := lettering(textSize)
	label.YAlign = text.YCenter
	at := vg.Point{X: canvas.Max.X, Y: canvas.Min.Y + 6}
	for _, style := range slices.Backward(styles) {
		at.X -= label.Width(looks[style].name)
		canvas.FillText(label, vg.Point{X: at.X, Y: at.Y + 1}, looks[style].name)
		canvas.DrawGlyph(looks[style].glyph, vg.Point{X: at.X - 9, Y: at.Y})
		at.X -= 28
	}
}

// Package chart draws the reports' charts, as SVG and PNG, the same bytes every time.
package chart

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/textfile"
)

// Chart is a picture that can be written in either format.
type Chart struct {
	height vg.Length
	draw   func(draw.Canvas)
}

// The width is small enough for the text to stay legible on a phone.
const (
	width    vg.Length = 380
	padding  vg.Length = 8
	textSize vg.Length = 11
)

// Style says what a mark or line stands for. Shape repeats what colour says.
type Style int

// The styles.
const (
	Other Style = iota
	Array
	Bitboard
	Plain
	Best
	Vector
	Program
	Primitive
)

// StyleOf returns the style of a family of implementations.
func StyleOf(family string) Style {
	return map[string]Style{"array": Array, "bitboard": Bitboard}[family]
}

// The colours are from Okabe and Ito's palette for colour-blind readers. Orange
// and blue are kept for arrays and bitboards.
var (
	ink, faint, grid = rgb(0x1f2328), rgb(0x59636e), rgb(0xd8dee4)
	orange, blue     = rgb(0xe69f00), rgb(0x0072b2)
	green, purple    = rgb(0x009e73), rgb(0xcc79a7)
	vermilion        = rgb(0xd55e00)

	looks = map[Style]struct {
		name  string
		glyph draw.GlyphStyle
	}{
		Array:     {"array", draw.GlyphStyle{Color: orange, Radius: 4, Shape: draw.BoxGlyph{}}},
		Bitboard:  {"bitboard", draw.GlyphStyle{Color: blue, Radius: 3.5, Shape: draw.CircleGlyph{}}},
		Plain:     {"plain", draw.GlyphStyle{Color: purple, Radius: 4.5, Shape: draw.PyramidGlyph{}}},
		Best:      {"best against best", draw.GlyphStyle{Color: green, Radius: 3.5, Shape: draw.CircleGlyph{}}},
		Vector:    {"vector against vector", draw.GlyphStyle{Color: vermilion, Radius: 4, Shape: draw.BoxGlyph{}}},
		Program:   {"whole program", draw.GlyphStyle{Color: green}},
		Primitive: {"one board operation (primitive)", draw.GlyphStyle{Color: rgb(0xa6b1bd)}},
	}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func lettering(size vg.Length) text.Style {
	return text.Style{Color: ink, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}, Handler: plot.DefaultTextHandler}
}

func newPlot(x, y string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text, p.X.Label.Padding, p.Y.Label.Padding = x, y, 4, 4
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		for _, style := range []*text.Style{&axis.Label.TextStyle, &axis.Tick.Label} {
			style.Font, style.Color = lettering(textSize-1).Font, ink
		}
		axis.Color, axis.Tick.Color = ink, ink
	}
	return p
}

// logTicks labels an axis of powers of ten. The charts take the logarithms
// themselves, since plot's own log scale wastes a margin on the axis label.
func logTicks(low, high float64) (ticks []plot.Tick) {
	steps := []float64{1, 2, 5}
	if high-low < 1 {
		steps = []float64{1, 1.5, 2, 3, 4, 5, 7}
	}
	if high-low < 0.3 {
		steps = []float64{1, 1.1, 1.2, 1.4, 1.6, 1.8, 6, 7, 8, 9}
	}
	if high-low > 2.5 {
		steps = []float64{1, 3}
	}
	if high-low > 5 {
		steps = steps[:1]
	}
	for power := int(math.Floor(low)); float64(power) <= high; power++ {
		for _, step := range steps {
			if value := step * math.Pow10(power); low <= math.Log10(value) && math.Log10(value) <= high {
				label := stats.Rounded(math.Round(value))
				if value < 10 {
					label = fmt.Sprintf("%.2g", value)
				}
				ticks = append(ticks, plot.Tick{Value: math.Log10(value), Label: label})
			}
		}
	}
	return ticks
}

func (c Chart) paint(canvas vg.CanvasSizer, background color.Color) {
	area := draw.New(canvas)
	if background != nil {
		area.SetColor(background)
		area.Fill(area.Path())
	}
	c.draw(draw.Crop(area, padding, -padding, padding, -padding))
}

// measuredSVG notes the width of each text, so that a reader's font can be held to it.
type measuredSVG struct {
	*vgsvg.Canvas
	widths []vg.Length
}

func (m *measuredSVG) FillString(face font.Face, at vg.Point, text string) {
	text = textfile.Printable(text)
	m.widths = append(m.widths, face.Width(text))
	m.Canvas.FillString(face, at, text)
}

func (c Chart) svg(background color.Color) (string, error) {
	canvas := &measuredSVG{Canvas: vgsvg.New(width, c.height)}
	c.paint(canvas, background)
	var file strings.Builder
	_, err := canvas.WriteTo(&file)
	parts := strings.SplitAfter(strings.ReplaceAll(file.String(), "Liberation Sans", "Liberation Sans,Arial,Helvetica,sans-serif"), "<text ")
	for i, length := range canvas.widths {
		parts[i] += fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs" `, length)
	}
	return strings.Join(parts, ""), err
}

// SVG returns a file with a white background, which reads on any page.
func (c Chart) SVG() ([]byte, error) {
	file, err := c.svg(color.White)
	return []byte(file), err
}

// InlineSVG returns an element that takes its colours from the page's variables, so that it follows a dark theme.
func (c Chart) InlineSVG() (string, error) {
	file, err := c.svg(nil)
	return strings.NewReplacer("#1F2328", "var(--ink)", "#59636E", "var(--faint)", "#D8DEE4", "var(--line)", "#0072B2", "var(--bitboard)").
		Replace(file[max(0, strings.Index(file, "<svg")):]), err
}

// PNG returns a file at three times the size of the SVG.
func (c Chart) PNG() ([]byte, error) {
	canvas := vgimg.NewWith(vgimg.UseWH(width, c.height), vgimg.UseDPI(216))
	c.paint(canvas, color.White)
	var file bytes.Buffer
	_, err := vgimg.PngCanvas{Canvas: canvas}.WriteTo(&file)
	return file.Bytes(), err
}

// Package picture draws Life patterns as PNG and GIF.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"

	"github.com/boardbench/boardbench/game/life"
)

// View is the part of the plane that a picture shows. The zero value is empty.
type View struct{ left, top, right, bottom int64 }

// ViewOf returns the whole of a bounded grid, or an empty view of the unbounded plane.
func ViewOf(bounds life.Bounds) View {
	width, height := int64(bounds.Width), int64(bounds.Height)
	return View{-width / 2, -height / 2, width - width/2, height - height/2}
}

// Include widens the view to show a pattern.
func (v *View) Include(p *life.Pattern) {
	shown := View{p.X, p.Y, p.X + int64(p.Cells.Width), p.Y + int64(p.Cells.Height)}
	switch {
	case p.Cells.Width == 0:
	case *v == View{}:
		*v = shown
	default:
		*v = View{min(v.left, shown.left), min(v.top, shown.top), max(v.right, shown.right), max(v.bottom, shown.bottom)}
	}
}

// draw enlarges a small view, and shrinks one of more than maxSide cells so that
// a pixel is black if any of its cells is alive.
func (v View) draw(p *life.Pattern, maxSide int64) *image.Paletted {
	width, height := max(v.right-v.left, 1), max(v.bottom-v.top, 1)
	side := max(width, height)
	zoom, shrink := int(min(max(512/side, 1), 16)), (side+maxSide-1)/maxSide
	size := image.Pt(int((width+shrink-1)/shrink), int((height+shrink-1)/shrink)).Mul(zoom)
	picture := image.NewPaletted(image.Rectangle{Max: size}, color.Palette{color.White, color.Black})
	for x, y := range p.Cells.Live() {
		left, top := int((p.X+int64(x)-v.left)/shrink)*zoom, int((p.Y+int64(y)-v.top)/shrink)*zoom
		for i := range zoom * zoom {
			picture.SetColorIndex(left+i%zoom, top+i/zoom, 1)
		}
	}
	return picture
}

// PNG draws one pattern, at most 4,096 pixels a side.
func (v View) PNG(p *life.Pattern) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, v.draw(p, 4096))
	return file.Bytes(), err
}

// Animation collects the frames of a GIF, at most 1,024 pixels a side.
type Animation struct {
	View
	frames gif.GIF
}

// Add draws the next frame.
func (a *Animation) Add(p *life.Pattern) {
	const hundredthsOfASecond = 8
	a.frames.Image = append(a.frames.Image, a.draw(p, 1024))
	a.frames.Delay = append(a.frames.Delay, hundredthsOfASecond)
}

// GIF encodes the frames.
func (a *Animation) GIF() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &a.frames)
	return file.Bytes(), err
}

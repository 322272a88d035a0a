package paint

import (
	"encoding/binary"
	"image"
)

// This file is the inner loops of a Raster. A 4K window has eight million
// pixels, and image/draw takes several times as long over each.

// A pixel is premultiplied red, green, blue and opacity, from the lowest byte up.
type pixel uint32

func packed(r, g, b, a uint8) pixel { return pixel(r) | pixel(g)<<8 | pixel(b)<<16 | pixel(a)<<24 }

func pixelOf(c Color) pixel { return packed(c.R, c.G, c.B, 255).times(c.A) }

func (p pixel) opacity() uint8 { return uint8(p >> 24) }

// times scales the channels by share/255, two at a time.
func (p pixel) times(share uint8) pixel {
	const alternate, half = 0x00ff00ff, 0x00800080
	even, odd := p&alternate*pixel(share)+half, p>>8&alternate*pixel(share)+half
	return (even+even>>8&alternate)>>8&alternate | (odd+odd>>8&alternate)&^alternate
}

// layOn puts the pixel over the first one of a row.
func (p pixel) layOn(row []byte) {
	if p.opacity() < 255 {
		p += pixel(binary.LittleEndian.Uint32(row)).times(255 - p.opacity())
	}
	binary.LittleEndian.PutUint32(row, uint32(p))
}

// row returns the bytes of one line of a rectangle, which must lie in the raster.
func (r Raster) row(rect image.Rectangle, y int) []byte {
	return r.Pix[r.PixOffset(rect.Min.X, y):][:4*rect.Dx()]
}

func (r Raster) fillRect(rect image.Rectangle, c Color) {
	if rect = rect.Intersect(r.Rect); rect.Empty() {
		return
	}
	ink := pixelOf(c)
	if c.A < 255 {
		for y := rect.Min.Y; y < rect.Max.Y; y++ {
			for row := r.row(rect, y); len(row) >= 4; row = row[4:] {
				ink.layOn(row)
			}
		}
		return
	}
	first := r.row(rect, rect.Min.Y)
	ink.layOn(first)
	for filled := 4; filled < len(first); {
		filled += copy(first[filled:], first[:filled])
	}
	for y := rect.Min.Y + 1; y < rect.Max.Y; y++ {
		copy(r.row(rect, y), first)
	}
}

// blend lays the ink over a share of one pixel.
func (r Raster) blend(x, y int, ink pixel, cover float64) {
	if cover > 0 && image.Pt(x, y).In(r.Rect) {
		ink.times(uint8(255 * min(cover, 1))).layOn(r.Pix[r.PixOffset(x, y):])
	}
}

// stencil paints a rectangle through a mask, whose point from lies on the rectangle's corner.
func (r Raster) stencil(rect image.Rectangle, mask *image.Alpha, from image.Point, ink pixel) {
	shift := from.Sub(rect.Min)
	if rect = rect.Intersect(r.Rect); rect.Empty() {
		return
	}
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row := r.row(rect, y)
		for x, cover := range mask.Pix[mask.PixOffset(rect.Min.X+shift.X, y+shift.Y):][:rect.Dx()] {
			if cover == 255 {
				ink.layOn(row[4*x:])
			} else if cover > 0 {
				ink.times(cover).layOn(row[4*x:])
			}
		}
	}
}

// stamp lays a sprite over the raster, with its corner at a point.
func (r Raster) stamp(at image.Point, sprite *image.RGBA, opacity uint8) {
	rect := sprite.Rect.Add(at).Intersect(r.Rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row, source := r.row(rect, y), Raster{sprite}.row(rect.Sub(at), y-at.Y)
		for x := 0; x+4 <= len(source); x += 4 {
			switch p := pixel(binary.LittleEndian.Uint32(source[x:])); {
			case p == 0:
			case opacity == 255:
				p.layOn(row[x:])
			default:
				p.times(opacity).layOn(row[x:])
			}
		}
	}
}

// paste is stamp for a sprite whose rows are opaque except at their ends, and so can be copied.
func (r Raster) paste(at image.Point, sprite Raster) {
	rect := sprite.Rect.Add(at).Intersect(r.Rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row, source := r.row(rect, y), sprite.row(rect.Sub(at), y-at.Y)
		first, end := 0, len(source)
		for ; first < end && source[first+3] < 255; first += 4 {
			pixel(binary.LittleEndian.Uint32(source[first:])).layOn(row[first:])
		}
		for ; first < end && source[end-1] < 255; end -= 4 {
			pixel(binary.LittleEndian.Uint32(source[end-4:])).layOn(row[end-4:])
		}
		copy(row[first:end], source[first:end])
	}
}

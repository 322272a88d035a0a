// Package paint draws a few kinds of shape, as pixels or as SVG. The window,
// the thumbnails and the exported pictures all draw through it, so they look
// alike. Coordinates are pixels, with the origin at the top left.
package paint

import (
	"image/color"
	"strings"

	"queens/assets"
)

// A Color has an opacity, and is not premultiplied.
type Color = color.NRGBA

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade multiplies a colour's opacity by a share from 0 to 1.
func Fade(c Color, share float64) Color {
	c.A = uint8(float64(c.A) * share)
	return c
}

// Mix returns the colour that lies a share of the way from one to another.
func Mix(from, to Color, share float64) Color {
	channel := func(a, b uint8) uint8 { return uint8(round(float64(a) + (float64(b)-float64(a))*share)) }
	return Color{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: channel(from.A, to.A)}
}

// A Point is a position.
type Point struct{ X, Y float64 }

// A Box is a rectangle: its top left corner and its size.
type Box struct{ X, Y, W, H float64 }

// Center returns the middle of the box.
func (b Box) Center() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Inset moves every edge inwards, or outwards if by is negative.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Moved returns the box shifted right and down.
func (b Box) Moved(dx, dy float64) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Contains reports whether p lies in the box.
func (b Box) Contains(p Point) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Around returns the square with the given middle that just holds a circle.
func Around(center Point, radius float64) Box {
	return Box{center.X - radius, center.Y - radius, 2 * radius, 2 * radius}
}

// An Anchor says which part of a text stands at its position.
type Anchor float64

// The anchors, as the share of the text's width that lies left of the position.
const (
	Middle Anchor = 0.5
	Start  Anchor = 0
	End    Anchor = 1
)

// A Type is how a text is set.
type Type struct {
	Size       float64
	Color      Color
	Bold, Mono bool
	Anchor     Anchor
}

// A Piece is the colouring of a queen.
type Piece struct{ Body, Outline Color }

func (p Piece) svg() string {
	return strings.NewReplacer("#111111", hex(p.Body), "#eeeeee", hex(p.Outline)).Replace(assets.Queen)
}

// A Surface can be drawn on. Later shapes cover earlier ones.
type Surface interface {
	// Fill paints a box with rounded corners. Half the side as radius makes a disc.
	Fill(box Box, radius float64, c Color)
	// Outline paints a band of the given width just inside such a box.
	Outline(box Box, radius, width float64, c Color)
	// Line paints a straight line with round ends.
	Line(from, to Point, width float64, c Color)
	// Queen paints a queen in a square box.
	Queen(box Box, piece Piece, opacity float64)
	// Text sets one line, whose digits are centred on at.Y.
	Text(at Point, text string, t Type)
}

// A Motif is a picture that many boxes show alike. It must be comparable, and
// opaque in every row of pixels except at the row's two ends.
type Motif interface{ Paint(s Surface, box Box) }

// A Screen is a Surface of pixels, which can also do what scrolling and motion need.
type Screen interface {
	Surface
	// Quad paints a convex shape with four corners.
	Quad(corners [4]Point, c Color)
	// Repeat paints a motif in a box, from pixels that are kept for the next time.
	Repeat(box Box, motif Motif)
	// Within returns a screen that paints only inside a box.
	Within(box Box) Screen
}

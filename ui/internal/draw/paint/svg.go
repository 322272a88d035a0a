package paint

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
)

// WriteSVG writes a document of the given size as it is drawn, and returns the first write error.
func WriteSVG(w io.Writer, width, height int, draw func(Surface)) error {
	const (
		spaces = `xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`
		fonts  = `font-family="Noto Sans, Helvetica, Arial, sans-serif"`
	)
	s := &svg{out: bufio.NewWriter(w)}
	s.element(`<svg `+spaces+` width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+fonts+`>`, width, height)
	draw(s)
	s.element("</svg>")
	return s.out.Flush()
}

// An svg is a Surface that writes an element for each shape.
type svg struct {
	out    *bufio.Writer
	pieces []Piece // each is defined once, where it is first used
}

func (s *svg) element(format string, values ...any) { fmt.Fprintf(s.out, format+"\n", values...) }

func hex(c Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// colored returns the attributes that give a fill or a stroke the colour.
func colored(part string, c Color) string {
	if c.A == 255 {
		return fmt.Sprintf(`%s="%s"`, part, hex(c))
	}
	return fmt.Sprintf(`%s="%s" %[1]s-opacity="%.2[3]f"`, part, hex(c), float64(c.A)/255)
}

func (s *svg) rect(b Box, radius float64, attributes string) {
	if radius > 0 {
		attributes = fmt.Sprintf(`rx="%.6g" %s`, radius, attributes)
	}
	s.element(`<rect x="%.6g" y="%.6g" width="%.6g" height="%.6g" %s/>`, b.X, b.Y, b.W, b.H, attributes)
}

func (s *svg) Fill(box Box, radius float64, c Color) { s.rect(box, radius, colored("fill", c)) }

func (s *svg) Outline(box Box, radius, width float64, c Color) {
	stroke := fmt.Sprintf(`fill="none" stroke-width="%.6g" %s`, width, colored("stroke", c))
	s.rect(box.Inset(width/2), radius-width/2, stroke)
}

func (s *svg) Line(from, to Point, width float64, c Color) {
	path := fmt.Sprintf("M%.6g %.6gL%.6g %.6g", from.X, from.Y, to.X, to.Y)
	s.element(`<path d="%s" stroke-linecap="round" stroke-width="%.6g" %s/>`, path, width, colored("stroke", c))
}

func (s *svg) Queen(box Box, piece Piece, opacity float64) {
	id := slices.Index(s.pieces, piece)
	if id < 0 {
		id, s.pieces = len(s.pieces), append(s.pieces, piece)
		_, shapes, _ := strings.Cut(piece.svg(), ">")
		shapes, _, _ = strings.Cut(shapes, "</svg>")
		s.element(`<defs><g id="queen%d">%s</g></defs>`, id, shapes)
	}
	transform := fmt.Sprintf("translate(%.6g %.6g) scale(%.4g)", box.X, box.Y, box.W/100)
	s.element(`<use xlink:href="#queen%d" transform="%s" opacity="%.2g"/>`, id, transform, opacity)
}

func (s *svg) Text(at Point, text string, t Type) {
	anchor := map[Anchor]string{Start: "start", Middle: "middle", End: "end"}[t.Anchor]
	weight := map[bool]string{false: "normal", true: "bold"}[t.Bold]
	attributes := colored("fill", t.Color)
	if t.Mono {
		attributes += ` font-family="DejaVu Sans Mono, monospace" xml:space="preserve"`
	}
	s.element(`<text x="%.6g" y="%.6g" font-size="%.4g" font-weight="%s" text-anchor="%s" %s>%s</text>`,
		at.X, at.Y+digitHeight*t.Size/2, t.Size, weight, anchor, attributes, html.EscapeString(text))
}

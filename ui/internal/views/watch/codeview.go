package watch

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/program"
)

// In units of design.
const (
	codeSize   = 13
	codeGutter = 40
	// codeSpacing is the height of a line as a share of the type's size.
	codeSpacing = 1.3
)

// A codeView shows a listing, and keeps its running lines in sight. Its gestures
// are in codeinput.go.
type codeView struct {
	control.Interactive
	// toggle sets or clears a breakpoint, and changed is told of a new selection.
	toggle  func(line int)
	changed func()
	// copy takes the selection to the clipboard.
	copy func()

	lines   []program.CodeLine
	tokens  [][]program.Token
	longest string
	face    codeFace
	// top is the first line on show, and shownAt the size that it was chosen for.
	top     int
	shownAt fyne.Size
	// The selection runs from the anchor to the cursor, which the keys move. There
	// is none while the anchor is model.None.
	anchor, cursor int

	wheel    control.Wheel
	scroller control.Scroller
	// shifted says that Shift is down, and selecting that a drag would select.
	shifted, selecting bool
}

// A codeFace is what changes while a listing is on show.
type codeFace struct {
	// Failing is the part of Lit that is a test which has failed.
	Lit, Failing, Breakpoints, Spotlight search.Act
}

func newCodeView(toggle func(line int), changed, copyLines func()) *codeView {
	v := &codeView{toggle: toggle, changed: changed, copy: copyLines, anchor: model.None}
	v.Extend(v, v.draw)
	return v
}

// show scrolls to the lit lines if they have changed and follow is set.
func (v *codeView) show(listing program.Listing, face codeFace, follow bool) {
	isNew := !slices.Equal(listing.Lines, v.lines)
	if isNew {
		v.setListing(listing)
	}
	isNew = isNew || v.Size() != v.shownAt
	v.shownAt = v.Size()
	switch {
	case face.Spotlight != 0 && (isNew || face.Spotlight != v.face.Spotlight):
		first, last := v.functionWith(face.Spotlight)
		v.reveal(last)
		v.reveal(first)
	case face.Spotlight != 0:
	case isNew || face.Spotlight != v.face.Spotlight || face.Lit != v.face.Lit && follow:
		for i, line := range v.lines {
			if line.Acts&face.Lit != 0 {
				v.reveal(i)
			}
		}
	}
	control.Set(v, &v.face, face)
}

// setListing starts at the first function that lights up, past the plumbing.
func (v *codeView) setListing(listing program.Listing) {
	v.lines, v.tokens, v.longest = listing.Lines, listing.Tokens(), ""
	v.top, _ = v.functionWith(^search.Act(0))
	v.anchor, v.cursor = model.None, v.top
	mono := control.Font{Size: codeSize, Mono: true}
	for _, tokens := range v.tokens[v.top:] {
		if line := textOf(tokens); mono.Width(line) > mono.Width(v.longest) {
			v.longest = line
		}
	}
	v.Refresh()
}

func textOf(tokens []program.Token) string {
	var line strings.Builder
	for _, token := range tokens {
		line.WriteString(token.Text)
	}
	return line.String()
}

// functionWith returns the lines around the first that has one of the acts, as
// far as a blank line or, in an outline, the head of the next function.
func (v *codeView) functionWith(acts search.Act) (first, last int) {
	isEdge := func(i int) bool {
		text := v.lines[i].Text
		return text == "" || !strings.HasPrefix(text, " ") && strings.HasSuffix(text, "):") && i > first
	}
	first = max(0, slices.IndexFunc(v.lines, func(line program.CodeLine) bool { return line.Acts&acts != 0 }))
	for last = first; last+1 < len(v.lines) && !isEdge(last+1); {
		last++
	}
	for first > 0 && v.lines[first-1].Text != "" {
		first--
	}
	return first, last
}

// selected returns the text of the selection.
func (v *codeView) selected() string {
	if v.anchor == model.None {
		return ""
	}
	return program.Listing{Lines: v.lines[min(v.anchor, v.cursor) : max(v.anchor, v.cursor)+1]}.Source()
}

func (v *codeView) isSelected(line int) bool {
	return v.anchor != model.None && min(v.anchor, v.cursor) <= line && line <= max(v.anchor, v.cursor)
}

// measure returns the type that fits the lines, their height, and how many are on show.
func (v *codeView) measure(c style.Canvas) (t paint.Type, pitch float64, rows int) {
	const roomyColumns = 32 // a card wider than this many times the type gets larger type
	size := max(codeSize, c.Area.W/c.Unit/roomyColumns)
	t = control.Font{Size: size, Mono: true}.On(c).Fitted(v.longest, c.Area.W-(codeGutter+control.ScrollBar)*c.Unit)
	pitch = math.Ceil(t.Size * codeSpacing)
	return t, pitch, int(c.Area.H / pitch)
}

func (v *codeView) first(rows int) int { return max(0, min(v.top, len(v.lines)-rows)) }

func (v *codeView) reveal(line int) {
	_, _, rows := v.measure(v.Canvas())
	if first := v.first(rows); rows > 0 && (line < first || line >= first+rows) {
		v.top = min(max(first, line-rows+1), line)
	}
}

func (v *codeView) lineAt(p paint.Point) int {
	_, pitch, rows := v.measure(v.Canvas())
	return min(max(v.first(rows)+int(math.Floor(p.Y/pitch)), 0), len(v.lines)-1)
}

func (v *codeView) track() control.Track {
	c := v.Canvas()
	_, _, rows := v.measure(c)
	width := control.ScrollBar * c.Unit
	return control.Track{
		Box:   paint.Box{X: c.Area.W - width - 2*c.Unit, W: width, H: c.Area.H},
		Lines: float64(len(v.lines)), InSight: float64(rows), Offset: float64(v.first(rows)),
	}
}

func (v *codeView) draw(c style.Canvas) {
	t, pitch, rows := v.measure(c)
	first := v.first(rows)
	for i := first; i < min(first+rows, len(v.lines)); i++ {
		v.drawLine(c, i, paint.Box{Y: float64(i-first) * pitch, W: c.Area.W, H: pitch}, t)
	}
	pointer, over := v.Pointer()
	v.scroller.Draw(c, v.track(), over && v.track().Contains(pointer))
}

// drawBand tints a line that is running, selected or in the spotlight.
func (v *codeView) drawBand(c style.Canvas, i int, band paint.Box) {
	if first, last := v.functionWith(v.face.Spotlight); v.face.Spotlight != 0 && first <= i && i <= last {
		c.Fill(band, 0, paint.Mix(c.Colors.Raised, c.Colors.Gold, 0.14))
	}
	if acts := v.lines[i].Acts; acts&v.face.Lit != 0 {
		light := c.Colors.Accent
		if acts&v.face.Failing != 0 {
			light = c.Colors.Danger
		}
		c.Fill(band, 0, paint.Mix(c.Colors.Raised, light, 0.15))
		c.Fill(paint.Box{Y: band.Y, W: 3 * c.Unit, H: band.H}, 0, light)
	}
	if v.isSelected(i) {
		band.X += (codeGutter - 3) * c.Unit
		c.Fill(band, 0, paint.Fade(c.Colors.Keyword, 0.18))
	}
}

func (v *codeView) drawLine(c style.Canvas, i int, band paint.Box, t paint.Type) {
	acts, middle := v.lines[i].Acts, band.Center().Y
	v.drawBand(c, i, band)
	dot := paint.Around(paint.Point{X: 9.5 * c.Unit, Y: middle}, 4.5*c.Unit)
	if acts&v.face.Breakpoints != 0 {
		c.Fill(dot, dot.W, c.Colors.Danger)
	} else if acts&v.pointedActs() != 0 {
		c.Outline(dot, dot.W, c.Unit, c.Colors.Danger)
	}
	if i == v.cursor {
		v.DrawFocus(c, band, 0)
	}

	at := paint.Point{X: codeGutter * c.Unit, Y: middle - c.Unit/2}
	number := paint.Type{Size: t.Size * 0.85, Color: paint.Fade(c.Colors.Muted, 0.8), Anchor: paint.End}
	c.Text(paint.Point{X: at.X - 9*c.Unit, Y: at.Y}, strconv.Itoa(i+1), number)
	inks := [...]paint.Color{
		program.Plain: c.Colors.Text, program.Keyword: c.Colors.Keyword,
		program.Literal: c.Colors.Accent, program.Comment: c.Colors.Muted,
	}
	// The type suits the functions. A longer line above them is set smaller.
	t = t.Fitted(textOf(v.tokens[i]), band.W-at.X-control.ScrollBar*c.Unit+1)
	for _, token := range v.tokens[i] {
		t.Color = inks[token.Kind]
		c.Text(at, token.Text, t)
		at.X += t.Width(token.Text)
	}
}

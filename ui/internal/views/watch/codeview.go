package watch

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/program"
)

// In units of design.
const (
	codeSize   = 13
	codeGutter = 40
	// codeSpacing is the height of a line as a share of the type's size.
	codeSpacing = 1.3
)

// A codeView shows a listing, and keeps its running lines in sight. A click on
// a line, or Enter, sets or clears a breakpoint.
type codeView struct {
	control.Interactive
	toggle func(line int)

	lines   []program.Line
	tokens  [][]program.Token
	longest string
	face    codeFace
	// top is the first line on show, and cursor the one that the keys have chosen.
	top, cursor int
}

// A codeFace is what changes while a listing is on show.
type codeFace struct {
	// Failing is the part of Lit that is a test which has failed.
	Lit, Failing, Breakpoints search.Act
}

func newCodeView(toggle func(line int)) *codeView {
	v := &codeView{toggle: toggle}
	v.Extend(v, v.draw)
	return v
}

// show scrolls to the lit lines if they have changed and follow is set.
func (v *codeView) show(listing program.Listing, face codeFace, follow bool) {
	isNew := !slices.Equal(listing.Lines, v.lines)
	if isNew {
		v.setListing(listing)
	}
	if isNew || face.Lit != v.face.Lit && follow {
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
	v.top = slices.IndexFunc(v.lines, func(line program.Line) bool { return line.Acts != 0 })
	for v.top > 0 && v.lines[v.top-1].Text != "" {
		v.top--
	}
	v.cursor = v.top
	mono := control.Font{Size: codeSize, Mono: true}
	for _, tokens := range v.tokens[v.top:] {
		line := ""
		for _, token := range tokens {
			line += token.Text
		}
		if mono.Width(line) > mono.Width(v.longest) {
			v.longest = line
		}
	}
	v.Refresh()
}

// measure returns the type that fits the lines, their height, and how many are on show.
func (v *codeView) measure(c style.Canvas) (t paint.Type, pitch float64, rows int) {
	const roomyColumns = 32 // a card wider than this many times the type gets larger type
	size := max(codeSize, c.Area.W/c.Unit/roomyColumns)
	t = control.Font{Size: size, Mono: true}.On(c).Fitted(v.longest, c.Area.W-(codeGutter+8)*c.Unit)
	pitch = math.Ceil(t.Size * codeSpacing)
	return t, pitch, int(c.Area.H / pitch)
}

func (v *codeView) first(rows int) int { return max(0, min(v.top, len(v.lines)-rows)) }

func (v *codeView) reveal(line int) {
	if _, _, rows := v.measure(v.Canvas()); rows > 0 {
		v.top = min(max(v.first(rows), line-rows+1), line)
	}
}

func (v *codeView) lineAt(p paint.Point) int {
	_, pitch, rows := v.measure(v.Canvas())
	return v.first(rows) + int(p.Y/pitch)
}

func (v *codeView) draw(c style.Canvas) {
	t, pitch, rows := v.measure(c)
	first := v.first(rows)
	for i := first; i < min(first+rows, len(v.lines)); i++ {
		v.drawLine(c, i, paint.Box{Y: float64(i-first) * pitch, W: c.Area.W, H: pitch}, t)
	}
	if count := float64(len(v.lines)); rows < len(v.lines) {
		perLine := c.Area.H / count
		top, length := perLine*float64(first), perLine*float64(rows)
		thumb := paint.Box{X: c.Area.W - 6*c.Unit, Y: top, W: 3 * c.Unit, H: length}
		c.Fill(thumb, thumb.W/2, c.Colors.Rule)
	}
}

func (v *codeView) drawLine(c style.Canvas, i int, band paint.Box, t paint.Type) {
	acts, middle := v.lines[i].Acts, band.Center().Y
	if acts&v.face.Lit != 0 {
		light := c.Colors.Accent
		if acts&v.face.Failing != 0 {
			light = c.Colors.Danger
		}
		c.Fill(band, 0, paint.Mix(c.Colors.Raised, light, 0.15))
		c.Fill(paint.Box{Y: band.Y, W: 3 * c.Unit, H: band.H}, 0, light)
	}
	dot := paint.Around(paint.Point{X: 11 * c.Unit, Y: middle}, 4.5*c.Unit)
	if pointer, over := v.Pointer(); acts&v.face.Breakpoints != 0 {
		c.Fill(dot, dot.W, c.Colors.Danger)
	} else if over && acts&(program.Listing{Lines: v.lines}).ActsNear(v.lineAt(pointer)) != 0 {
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
	for _, token := range v.tokens[i] {
		t.Color = inks[token.Kind]
		c.Text(at, token.Text, t)
		at.X += t.Width(token.Text)
	}
}

// Tapped implements fyne.Tappable.
func (v *codeView) Tapped(e *fyne.PointEvent) {
	if line := v.lineAt(control.Pixel(e.Position)); line < len(v.lines) {
		v.toggle(line)
	}
}

// MouseMoved implements desktop.Hoverable.
func (v *codeView) MouseMoved(e *desktop.MouseEvent) {
	if before, _ := v.Pointer(); v.lineAt(before) != v.lineAt(control.Pixel(e.Position)) {
		v.MouseIn(e)
	}
}

// Scrolled implements fyne.Scrollable.
func (v *codeView) Scrolled(e *fyne.ScrollEvent) {
	const unitsPerLine = 10
	_, _, rows := v.measure(v.Canvas())
	lines := math.Ceil(math.Abs(float64(e.Scrolled.DY)) / unitsPerLine)
	v.top = v.first(rows) - int(math.Copysign(lines, float64(e.Scrolled.DY)))
	v.Refresh()
}

// TypedKey implements fyne.Focusable.
func (v *codeView) TypedKey(key *fyne.KeyEvent) {
	switch _, down, _ := control.Arrow(key.Name); {
	case down != 0:
		v.cursor = min(max(v.cursor+down, 0), len(v.lines)-1)
		v.reveal(v.cursor)
		v.Refresh()
	case key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		v.toggle(v.cursor)
	default:
		v.Interactive.TypedKey(key)
	}
}

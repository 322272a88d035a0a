package filedialog

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A trail names the folder on show and those that lead to it, after an arrow
// that goes up. A click goes to any of them, and the keyboard presses the arrow.
type trail struct {
	control.Interactive
	folders []place
	// above is the folder that the arrow leads to, or "" at the top.
	above string
	visit func(folder string)
}

// A crumb is a part of the trail, in pixels.
type crumb struct {
	place
	box paint.Box
}

var trailFont = control.Font{Size: 14, Bold: true}

// crumbGap holds the sign between two names.
const crumbGap = 12

func newTrail(visit func(folder string)) *trail {
	t := &trail{visit: visit}
	t.Extend(t, t.draw)
	t.PartAt = t.crumbAt
	return t
}

func (t *trail) showing(folders []place, above string) *trail {
	control.Set(t, &t.folders, folders)
	control.Set(t, &t.above, above)
	return t
}

// crumbs returns the arrow, and as many of the nearest folders as fit.
func (t *trail) crumbs(c style.Canvas) []crumb {
	const longest, padding = 220, 8
	font := trailFont.On(c)
	var names []crumb
	start := c.Area.H + control.Gap*c.Unit
	room := c.Area.W - start
	for _, folder := range slices.Backward(t.folders) {
		folder.name = shortened(folder.name, font, longest*c.Unit)
		width := font.Width(folder.name) + 2*padding*c.Unit
		if room -= width + crumbGap*c.Unit; room < 0 && names != nil {
			break
		}
		names = slices.Insert(names, 0, crumb{folder, paint.Box{W: width, H: c.Area.H}})
	}
	if len(names) < len(t.folders) { // the sign before the first name says that more come before it
		start += crumbGap * c.Unit
	}
	for i := range names {
		names[i].box.X = start
		start += names[i].box.W + crumbGap*c.Unit
	}
	return slices.Insert(names, 0, crumb{place{path: t.above}, paint.Box{W: c.Area.H, H: c.Area.H}})
}

func (t *trail) draw(c style.Canvas) {
	crumbs := t.crumbs(c)
	arrow, names := crumbs[0], crumbs[1:]
	pointer, hovered := t.Pointer()
	fill, ink := c.Colors.Control, c.Colors.Text
	if t.above == "" {
		fill, ink = paint.Fade(fill, 0.55), paint.Mix(c.Colors.Muted, fill, 0.4)
	} else if hovered && arrow.box.Contains(pointer) {
		fill = paint.Mix(fill, ink, 0.09)
	}
	c.Fill(arrow.box, radius*c.Unit, fill)
	upIcon.draw(c, arrow.box.Center(), ink)
	t.DrawFocus(c, arrow.box, radius*c.Unit)

	for i, name := range names {
		if i > 0 || len(names) < len(t.folders) {
			onwardIcon.draw(c, paint.Point{X: name.box.X - crumbGap/2*c.Unit, Y: c.Area.H / 2}, c.Colors.Muted)
		}
		if hovered && name.box.Contains(pointer) {
			c.Fill(name.box, radius*c.Unit, paint.Fade(c.Colors.Control, 0.6))
		}
		font := control.Label
		if i == len(names)-1 {
			font = trailFont
		}
		c.Centered(name.box, name.name, font.On(c))
	}
}

// crumbAt returns the index of the crumb under a point, or -1.
func (t *trail) crumbAt(p paint.Point) int {
	return slices.IndexFunc(t.crumbs(t.Canvas()), func(c crumb) bool { return c.box.Contains(p) })
}

// Tapped implements fyne.Tappable.
func (t *trail) Tapped(e *fyne.PointEvent) {
	for _, crumb := range t.crumbs(t.Canvas()) {
		if crumb.box.Contains(control.Pixel(e.Position)) && crumb.path != "" {
			t.visit(crumb.path)
		}
	}
}

// TypedKey implements fyne.Focusable.
func (t *trail) TypedKey(key *fyne.KeyEvent) {
	if !control.IsPress(key) {
		t.Interactive.TypedKey(key)
	} else if t.above != "" {
		t.visit(t.above)
	}
}

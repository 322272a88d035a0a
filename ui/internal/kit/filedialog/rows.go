package filedialog

import (
	"math"
	"sort"
	"strings"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// Measures, in units of design.
const (
	rowHeight, placeHeight = 30, 34
	// inset lies between a list's edge and its rows.
	inset                 = 5
	radius                = 8
	sizeWidth, timeWidth  = 76, 132
	iconMiddle, nameStart = 19, 38
)

// rowsIn arranges a list inside the canvas's edge.
func rowsIn(c style.Canvas, count int, height float64) control.Grid {
	viewport := c.Area.Inset(math.Round(inset * c.Unit))
	if float64(count)*math.Round(height*c.Unit) > viewport.H {
		viewport.W = c.Area.W - viewport.X - (control.ScrollBar+inset)*c.Unit
	}
	pitch := paint.Point{X: viewport.W, Y: max(1, math.Round(height*c.Unit))}
	return control.Grid{Count: count, PerLine: 1, Viewport: viewport, Pitch: pitch, PerNotch: 3, BarInset: inset - 1}
}

// placeRows is the list of places, for Tiles.
type placeRows struct{ *dialog }

func (r placeRows) Grid(c style.Canvas) control.Grid { return rowsIn(c, len(r.places), placeHeight) }

func (r placeRows) DrawFrame(c style.Canvas, _ control.Grid) {
	c.Fill(c.Area, radius*c.Unit, c.Colors.Background)
}

func (r placeRows) DrawTile(c style.Canvas, box paint.Box, i int, pointed bool) {
	font, ink := control.Body, c.Colors.Muted
	switch {
	case i == r.placeIndex():
		c.Fill(box, (radius-2)*c.Unit, paint.Mix(c.Colors.Background, c.Colors.Accent, 0.14))
		font, ink = control.Font{Size: font.Size, Bold: true, Ink: control.Accent}, c.Colors.Accent
	case pointed:
		c.Fill(box, (radius-2)*c.Unit, c.Colors.Control)
	}
	r.places[i].icon.draw(c, paint.Point{X: box.X + iconMiddle*c.Unit, Y: box.Center().Y}, ink)
	drawName(c, box, r.places[i].name, font.On(c))
}

// fileRows is the list of what the folder holds, for Tiles.
type fileRows struct{ *dialog }

func (r fileRows) Grid(c style.Canvas) control.Grid { return rowsIn(c, len(r.shown), rowHeight) }

func (r fileRows) DrawFrame(c style.Canvas, _ control.Grid) {
	c.Outline(c.Area, radius*c.Unit, c.Unit, c.Colors.Rule)
}

func (r fileRows) DrawTile(c style.Canvas, box paint.Box, i int, pointed bool) {
	e, name, details := r.shown[i], control.Body.On(c), control.Note.At(paint.End).On(c)
	folderInk := paint.Mix(c.Colors.Accent, c.Colors.Raised, 0.25)
	switch {
	case i == r.chosen:
		c.Fill(box, (radius-2)*c.Unit, c.Colors.Accent)
		name.Color, details.Color, folderInk = c.Colors.OnAccent, c.Colors.OnAccent, c.Colors.OnAccent
	case pointed:
		c.Fill(box, (radius-2)*c.Unit, paint.Fade(c.Colors.Control, 0.6))
	}
	y, right := box.Center().Y, box.X+box.W-10*c.Unit
	if middle := (paint.Point{X: box.X + iconMiddle*c.Unit, Y: y}); e.isFolder {
		drawFolder(c, middle, folderInk)
	} else {
		pageIcon.draw(c, middle, details.Color)
	}
	if isKnown := !e.changed.IsZero(); isKnown {
		c.Text(paint.Point{X: right, Y: y}, e.changed.Format("2006-01-02 15:04"), details)
		if !e.isFolder {
			c.Text(paint.Point{X: right - timeWidth*c.Unit, Y: y}, sizeText(e.size), details)
		}
	}
	box.W -= (sizeWidth + timeWidth) * c.Unit
	drawName(c, box, e.name, name)
}

func drawName(c style.Canvas, row paint.Box, name string, t paint.Type) {
	at := paint.Point{X: row.X + nameStart*c.Unit, Y: row.Center().Y}
	c.Text(at, shortened(name, t, row.W-(nameStart+6)*c.Unit), t)
}

// shortened cuts the middle out of a name that is too wide, as both ends tell files apart.
func shortened(name string, t paint.Type, width float64) string {
	letters := []rune(strings.ToValidUTF8(name, "?"))
	if t.Width(string(letters)) <= width {
		return string(letters)
	}
	keeping := func(count int) string {
		return string(letters[:(count+1)/2]) + "…" + string(letters[len(letters)-count/2:])
	}
	tooMany := sort.Search(len(letters), func(count int) bool { return t.Width(keeping(count)) > width })
	return keeping(max(tooMany-1, 1))
}

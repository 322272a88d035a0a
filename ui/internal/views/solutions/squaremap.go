package solutions

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A squareMap shows how many solutions use each square. A click adds the square to the filter.
type squareMap struct {
	control.Interactive
	model *model
	shown squareUsage
	// cursor is the square pointed at, or that keys act on.
	cursor engine.Square
}

type squareUsage struct {
	filter engine.Board
	// counts is nil while they are being worked out.
	counts []uint64
}

func newSquareMap(m *model) *squareMap {
	sm := &squareMap{model: m}
	sm.Extend(sm, sm.draw)
	return sm
}

func (sm *squareMap) follow(filter engine.Board, counts []uint64) {
	last := filter.Size - 1
	sm.cursor = engine.Square{Row: min(sm.cursor.Row, last), Col: min(sm.cursor.Col, last)}
	control.Set(sm, &sm.shown, squareUsage{filter, counts})
}

func (sm *squareMap) countOn(s engine.Square) uint64 {
	return sm.shown.counts[s.Row*sm.shown.filter.Size+s.Col]
}

// pointed returns the square that the pointer or the keyboard is on, once there are counts.
func (sm *squareMap) pointed() (engine.Square, bool) {
	_, hovered := sm.Pointer()
	return sm.cursor, sm.shown.counts != nil && (hovered || sm.ShowsFocus())
}

func (sm *squareMap) box(c style.Canvas, s engine.Square) paint.Box {
	cell := c.Area.W / float64(sm.shown.filter.Size)
	left, top := math.Round(float64(s.Col)*cell), math.Round(float64(s.Row)*cell)
	right, bottom := math.Round(float64(s.Col+1)*cell), math.Round(float64(s.Row+1)*cell)
	return paint.Box{X: left, Y: top, W: right - left - 1, H: bottom - top - 1}
}

func (sm *squareMap) draw(c style.Canvas) {
	size := sm.shown.filter.Size
	most := slices.Max(append([]uint64{1}, sm.shown.counts...))
	for row := range size {
		for col := range size {
			sm.drawSquare(c, engine.Square{Row: row, Col: col}, most)
		}
	}
	if s, ok := sm.pointed(); ok {
		c.Outline(sm.box(c, s), 2*c.Unit, 1.5*c.Unit, c.Colors.Text)
	}
}

func (sm *squareMap) drawSquare(c style.Canvas, s engine.Square, most uint64) {
	box, radius := sm.box(c, s), 2*c.Unit
	switch filter := &sm.shown.filter; {
	case filter.Queens.Has(s):
		c.Fill(box, radius, c.Colors.Board.Gold)
		c.Fill(box.Inset(math.Round(box.W*0.22)), box.W, c.Colors.Board.Ink)
	case filter.Blocked.Has(s):
		c.Fill(box, radius, c.Colors.Board.Blocked)
	case sm.shown.counts == nil || sm.countOn(s) == 0:
		c.Fill(box, radius, paint.Mix(c.Colors.Raised, c.Colors.Control, 0.6))
	default:
		strength := 0.08 + 0.82*float64(sm.countOn(s))/float64(most)
		c.Fill(box, radius, paint.Mix(c.Colors.Raised, c.Colors.Accent, strength))
		t := paint.Type{Size: min(box.H*0.56, 13*c.Unit), Color: c.Colors.Text}
		if strength > 0.58 {
			t.Color = c.Colors.OnAccent
		}
		// Either every figure fits, or the note beside the map gives them one at a time.
		if t = t.Fitted(strconv.FormatUint(most, 10), box.W-c.Unit); t.Size >= 7 {
			c.Centered(box, strconv.FormatUint(sm.countOn(s), 10), t)
		}
	}
}

func (sm *squareMap) squareAt(at fyne.Position) engine.Square {
	size, p := sm.shown.filter.Size, control.Pixel(at)
	along := func(pixels float64) int {
		return min(max(int(pixels/sm.Canvas().Area.W*float64(size)), 0), size-1)
	}
	return engine.Square{Row: along(p.Y), Col: along(p.X)}
}

func (sm *squareMap) pointAt(s engine.Square) {
	sm.cursor = s
	sm.Refresh()
	sm.model.host.Redraw() // for the note
}

// MouseIn implements desktop.Hoverable.
func (sm *squareMap) MouseIn(e *desktop.MouseEvent) {
	sm.Interactive.MouseIn(e)
	sm.pointAt(sm.squareAt(e.Position))
}

// MouseMoved implements desktop.Hoverable.
func (sm *squareMap) MouseMoved(e *desktop.MouseEvent) {
	if s := sm.squareAt(e.Position); s != sm.cursor {
		sm.pointAt(s)
	}
}

// MouseOut implements desktop.Hoverable.
func (sm *squareMap) MouseOut() {
	sm.Interactive.MouseOut()
	sm.pointAt(sm.cursor)
}

// Tapped implements fyne.Tappable.
func (sm *squareMap) Tapped(e *fyne.PointEvent) { sm.model.toggleSquare(sm.squareAt(e.Position)) }

// TypedKey implements fyne.Focusable.
func (sm *squareMap) TypedKey(key *fyne.KeyEvent) {
	right, down, isArrow := control.Arrow(key.Name)
	next := engine.Square{Row: sm.cursor.Row + down, Col: sm.cursor.Col + right}
	switch {
	case key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn:
		sm.model.toggleSquare(sm.cursor)
	case !isArrow:
		sm.Interactive.TypedKey(key)
	case sm.shown.filter.Contains(next):
		sm.pointAt(next)
	}
}

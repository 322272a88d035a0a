package control

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine"
	"queens/ui/internal/paint"
	"queens/ui/internal/picture"
)

const celebrationTime = 1400 * time.Millisecond

// BoardActions are what the gestures on a board ask for.
type BoardActions struct {
	ToggleQueen, ToggleMark, ToggleBlock func(engine.Square)
	MoveQueen                            func(from, to engine.Square)
}

// A Board shows a scene, and turns clicks, drags and keys into actions.
type Board struct {
	focusable
	actions BoardActions

	scene picture.Scene
	// playing says that the scene is the player's, and previews that pointing
	// at a square shows what a queen there would attack.
	playing, previews bool

	// cursor is the square that keys act on. It follows the pointer too.
	cursor   engine.Square
	hovering bool
	shifted  bool
	drag     *drag

	celebration *fyne.Animation
	celebrated  float64 // the share of the celebration that has been shown
}

type drag struct {
	from    engine.Square
	onBoard bool
	at      paint.Point
}

// NewBoard returns a board. Call Present before it is drawn.
func NewBoard(actions BoardActions) *Board {
	b := &Board{actions: actions, celebrated: 1}
	b.extend(b, b.draw)
	b.celebration = &fyne.Animation{Duration: celebrationTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		b.celebrated = float64(done)
		b.Refresh()
	}}
	return b
}

// Present changes what the board shows. The player's board is celebrated when
// a move solves it.
func (b *Board) Present(scene picture.Scene, playing, previews bool) {
	if playing == b.playing && previews == b.previews && reflect.DeepEqual(&scene, &b.scene) {
		return
	}
	solvedNow := playing && b.playing && scene.Solved && !b.scene.Solved
	if size := scene.Board.Size; size != b.scene.Board.Size {
		b.cursor, b.drag = engine.Square{Row: min(b.cursor.Row, size-1), Col: min(b.cursor.Col, size-1)}, nil
	}
	if b.playing && !playing {
		b.byPointer = true // which hides the cursor until an arrow moves it
	}
	b.scene, b.playing, b.previews = scene, playing, previews
	if solvedNow {
		b.celebration.Stop()
		b.celebration.Start()
	}
	b.Refresh()
}

// Scene returns what the board shows.
func (b *Board) Scene() picture.Scene { return b.scene }

// CursorSquare returns the square that keys act on.
func (b *Board) CursorSquare() engine.Square { return b.cursor }

// PositionOf returns the middle of a square, relative to the widget.
func (b *Board) PositionOf(s engine.Square) fyne.Position {
	middle := b.layout().Box(s).Center()
	return fyne.NewPos(float32(middle.X/b.density), float32(middle.Y/b.density))
}

func (b *Board) layout() picture.Layout { return picture.Fit(b.Area(), b.scene.Board.Size, b.Unit()) }

func (b *Board) squareAt(at fyne.Position) (engine.Square, bool) {
	return b.layout().SquareAt(b.Pixel(at))
}

// MouseDown implements desktop.Mouseable.
func (b *Board) MouseDown(e *desktop.MouseEvent) { b.shifted = e.Modifier&fyne.KeyModifierShift != 0 }

// MouseUp implements desktop.Mouseable.
func (b *Board) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(e *fyne.PointEvent) {
	if s, ok := b.squareAt(e.Position); ok {
		b.click(s)
	}
}

func (b *Board) click(s engine.Square) {
	b.focusByPointer(b)
	if b.cursor = s; b.shifted {
		b.actions.ToggleBlock(s)
	} else {
		b.actions.ToggleQueen(s)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Board) TappedSecondary(e *fyne.PointEvent) {
	if s, ok := b.squareAt(e.Position); ok {
		b.actions.ToggleMark(s)
	}
}

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(e *fyne.DragEvent) {
	if b.drag == nil {
		b.drag = &drag{}
		b.drag.from, b.drag.onBoard = b.squareAt(e.Position.Subtract(e.Dragged))
	}
	b.drag.at = b.Pixel(e.Position)
	b.point(e.Position)
	b.Refresh()
}

// DragEnd implements fyne.Draggable. A click that slips by two pixels arrives
// as a drag, so a drag that ends where it began is a click. A queen dragged off
// the board is lifted.
func (b *Board) DragEnd() {
	d, carrying := b.drag, b.carrying()
	b.drag = nil
	b.Refresh()
	if d == nil || !d.onBoard {
		return
	}
	switch to, onBoard := b.layout().SquareAt(d.at); {
	case onBoard && to == d.from:
		b.click(to)
	case onBoard && carrying:
		b.actions.MoveQueen(d.from, to)
	case carrying:
		b.actions.ToggleQueen(d.from)
	}
}

func (b *Board) carrying() bool {
	return b.drag != nil && b.drag.onBoard && b.scene.Board.Queens.Has(b.drag.from)
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(e *desktop.MouseEvent) { b.point(e.Position) }

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(e *desktop.MouseEvent) { b.point(e.Position) }

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() { b.point(fyne.NewPos(-1, -1)) }

func (b *Board) point(at fyne.Position) {
	s, onBoard := b.squareAt(at)
	if onBoard == b.hovering && (!onBoard || s == b.cursor) {
		return
	}
	if b.hovering = onBoard; onBoard {
		b.cursor, b.byPointer = s, true
	}
	b.Refresh()
}

var arrows = map[fyne.KeyName]engine.Square{
	fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}, fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1},
}

// IsArrow reports whether a key is one of the four arrows.
func IsArrow(key fyne.KeyName) bool {
	_, isArrow := arrows[key]
	return isArrow
}

// Uses reports whether the board has a use for a key. On a board that is only
// being watched, Space must not edit a square whose cursor nobody has seen.
func (b *Board) Uses(key fyne.KeyName) bool {
	return IsArrow(key) || (key == fyne.KeySpace || key == fyne.KeyReturn) && (b.playing || b.showsFocus())
}

// TypedKey implements fyne.Focusable.
func (b *Board) TypedKey(key *fyne.KeyEvent) {
	if !b.Uses(key.Name) {
		passOn(b, key)
		return
	}
	b.byPointer, b.hovering = false, false
	move, isArrow := arrows[key.Name]
	if next := (engine.Square{Row: b.cursor.Row + move.Row, Col: b.cursor.Col + move.Col}); b.scene.Board.Contains(next) {
		b.cursor = next
	}
	b.Refresh()
	if !isArrow {
		b.actions.ToggleQueen(b.cursor)
	}
}

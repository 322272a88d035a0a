package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A board is the widget on which the player moves. It turns the pointer and the
// keys into gestures, and those into the model's moves.
type board struct {
	control.Interactive
	boardview.Motion
	model *model

	// cursor is the square that keys act on. It follows the pointer too.
	cursor   engine.Square
	pointing bool
	gesture  gesture // nil if there is none
	// celebrated is the last win that was shown.
	celebrated *win
}

func newBoard(m *model) *board {
	b := &board{model: m}
	b.Extend(b, b.draw)
	b.Repaint = b.Refresh
	return b
}

// follow shows the model's position.
func (b *board) follow() {
	scene := b.model.scene()
	if last := scene.Board.Size - 1; scene.Board != b.Scene.Board {
		b.cursor = engine.Square{Row: min(b.cursor.Row, last), Col: min(b.cursor.Col, last)}
		b.gesture = nil
	}
	b.MoveTo(scene)
	if win := b.model.win; win != nil && win != b.celebrated {
		b.celebrated = win
		if win.Novelty == progress.NewForm && !b.model.puzzle.isOpen() {
			b.Visit(win.ToKnown)
		} else {
			b.Celebrate()
		}
	}
}

func (b *board) layout() picture.Layout { return boardview.PainterOf(b.Canvas(), &b.Scene).Layout }

func (b *board) draw(c style.Canvas) {
	scene := b.Scene
	p := boardview.PainterOf(c, &scene)
	if b.gesture != nil {
		b.gesture.draw(b, p)
	} else {
		b.drawWithGhost(p)
	}
	if b.ShowsFocus() {
		p.Outline(p.Box(b.cursor), 0, p.Pen(0.085), c.Colors.Board.Queen.Outline)
		p.Outline(p.Box(b.cursor), 0, p.Pen(0.05), c.Colors.Board.Ink)
	}
}

// drawWithGhost adds a queen on the square pointed at. With conflict hints on, the
// squares that she would take fade, as they will once she is placed.
func (b *board) drawWithGhost(p picture.Painter) {
	isEmpty := !p.Board.Queens.Has(b.cursor) && !p.Board.Blocked.Has(b.cursor) && !p.Marks.Has(b.cursor)
	hasOtherGhosts := len(p.Trial.Ghosts) > 0 || p.Trial.Empty != nil
	if !isEmpty || hasOtherGhosts || p.Solved || !b.pointing && !b.ShowsFocus() {
		b.Draw(p, nil)
		return
	}
	showsReach := b.model.showsAttacks()
	// A hint speaks of the squares that are free now.
	if showsReach && len(p.Lines) == 0 {
		reach := p.Board.Reach(b.cursor)
		for s := range reach.All() {
			p.Attacked.Set(s, true)
		}
	}
	b.Draw(p, func() {
		piece := p.Colors.Board.Queen
		if showsReach && p.DrawReach(b.cursor) {
			piece = p.Colors.Board.ClashingQueen
		}
		p.FillSquare(b.cursor, p.ColorOf(b.cursor)) // covers its dot, and the lines
		p.Figure(p.Box(b.cursor), piece, 0.5)
	})
}

// MouseDown implements desktop.Mouseable. A second button cancels what the first began.
func (b *board) MouseDown(e *desktop.MouseEvent) {
	if b.gesture != nil {
		b.cancel()
		return
	}
	at := control.Pixel(e.Position)
	s, onBoard := b.layout().SquareAt(at)
	if !onBoard {
		return
	}
	b.FocusByPointer()
	b.cursor = s
	switch e.Button {
	case desktop.MouseButtonPrimary:
		b.gesture = &press{from: s, at: at, blocks: e.Modifier&fyne.KeyModifierShift != 0}
	case desktop.MouseButtonSecondary:
		b.gesture = newStroke(s, at, !b.Scene.Marks.Has(s))
	}
	b.Refresh()
}

// MouseUp implements desktop.Mouseable.
func (b *board) MouseUp(e *desktop.MouseEvent) {
	if b.gesture != nil && b.gesture.button() != e.Button {
		b.cancel() // the other button was pressed beside the board
	}
	b.release()
}

// Dragged implements fyne.Draggable, which Fyne uses for the left button only.
func (b *board) Dragged(e *fyne.DragEvent) { b.pointAt(control.Pixel(e.Position)) }

// DragEnd implements fyne.Draggable.
func (b *board) DragEnd() { b.release() }

// MouseIn implements desktop.Hoverable.
func (b *board) MouseIn(e *desktop.MouseEvent) { b.pointAt(control.Pixel(e.Position)) }

// MouseMoved implements desktop.Hoverable.
func (b *board) MouseMoved(e *desktop.MouseEvent) { b.pointAt(control.Pixel(e.Position)) }

// MouseOut ends a stroke, as Fyne reports no release of its button outside the widget.
func (b *board) MouseOut() {
	if _, isStroke := b.gesture.(*stroke); isStroke {
		b.release()
	}
	b.pointing = false
	b.Refresh()
}

func (b *board) pointAt(at paint.Point) {
	s, onBoard := b.layout().SquareAt(at)
	if b.gesture == nil && onBoard == b.pointing && (!onBoard || s == b.cursor) {
		return
	}
	b.pointing = onBoard
	if onBoard {
		b.cursor = s
	}
	if b.gesture != nil {
		b.gesture.reach(b.layout(), at)
	}
	b.Refresh()
}

func (b *board) cancel() {
	b.gesture = nil
	b.Refresh()
}

func (b *board) release() {
	if ended := b.gesture; ended != nil {
		b.cancel()
		ended.finish(b)
	}
}

func usesKey(key fyne.KeyName) bool {
	_, _, isArrow := control.Arrow(key)
	return isArrow || key == fyne.KeySpace || key == fyne.KeyReturn
}

// TypedKey implements fyne.Focusable.
func (b *board) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && b.gesture != nil {
		b.cancel()
		return
	}
	if !usesKey(key.Name) {
		b.Interactive.TypedKey(key)
		return
	}
	b.FocusByKey()
	right, down, isArrow := control.Arrow(key.Name)
	if next := (engine.Square{Row: b.cursor.Row + down, Col: b.cursor.Col + right}); b.Scene.Board.Contains(next) {
		b.cursor = next
	}
	if !isArrow {
		b.model.toggleQueen(b.cursor)
	}
}

package compare

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A runTable is the widget with an experiment's figures. It scrolls by whole
// rows, and a click or the arrows choose a cell.
type runTable struct {
	control.Interactive
	control.Stepper
	*experiment
	scroller control.Scroller
	// links has Edit, Watch and Remove for each row.
	links [store.MostRows][3]*command.Command

	chosen cell
	// top is the row that should come first, and first the one that does.
	top, first int
	inSight    []store.Row
	rowHeight  float64
}

func newRunTable(e *experiment, edit, watch func(store.Row)) *runTable {
	t := &runTable{experiment: e}
	t.Extend(t, t.draw)
	t.Wheeled = func(notches int) { t.scrollTo(float64(t.first + notches)) }
	for i := range t.links {
		row := func() store.Row { return e.plan().Rows[i] }
		t.links[i] = [3]*command.Command{
			{Run: func() { edit(row()) }, Applies: func() bool { return len(row().Algorithm.Settings()) > 0 }},
			{Run: func() { watch(row()) }},
			{Run: func() { e.replace(row()) }},
		}
	}
	return t
}

func (t *runTable) describe(area control.Area) {
	words, plan := t.host.Words(), t.plan()
	if len(plan.Rows) == 0 {
		area.Text(words.Get("runs.empty"), control.Label.At(paint.Middle))
		return
	}
	lowest, height := float64(max(lowestRunRow, lowestLine*len(plan.Sizes))), area.H-runHeadings
	fitting := min(len(plan.Rows), max(1, int(height/lowest)))
	t.first = max(0, min(t.top, len(plan.Rows)-fitting))
	t.inSight, t.rowHeight = plan.Rows[t.first:][:fitting], min(1.7*lowest, height/float64(fitting))
	t.Refresh() // it paints straight from the experiment, which changes with nearly every redraw
	area.Put(t)
	area.Top(runHeadings)
	for i := range t.inSight {
		row := area.Top(t.rowHeight)
		row.Top(aboveLinks)
		row = row.Top(22)
		row.Left(nameIndent - 5)
		for j, label := range []string{words.Get("runs.edit"), words.Get("runs.watch"), words.Get("runs.remove")} {
			if link := t.links[t.first+i][j]; link.IsPresent() {
				row.Left(control.LinkWidth(label)).Button(label, link, control.Link)
			}
		}
	}
}

func (t *runTable) draw(c style.Canvas) {
	_, isPointedAt := t.Pointer()
	t.drawFigures(c)
	t.scroller.Draw(c, t.track(), isPointedAt)
	t.DrawFocus(c, c.Area, 6*c.Unit)
}

func (t *runTable) track() control.Track {
	c, rows := t.Canvas(), float64(len(t.plan().Rows))
	width, top := control.ScrollBar*c.Unit, runHeadings*c.Unit
	box := paint.Box{X: c.Area.W - width, Y: top, W: width, H: c.Area.H - top}
	return control.Track{Box: box, Lines: rows, InSight: float64(len(t.inSight)), Offset: float64(t.first)}
}

func (t *runTable) scrollTo(row float64) {
	t.top = int(math.Round(row))
	t.host.Redraw()
}

// choose scrolls just far enough to show the cell, whose row has the given index.
func (t *runTable) choose(c cell, row int) {
	t.chosen = c
	t.top = min(row, max(t.first, row-len(t.inSight)+1))
}

// chooseLine takes a line of figures, counted from the top of the whole table.
func (t *runTable) chooseLine(line int) {
	plan := t.plan()
	if row := line / len(plan.Sizes); line >= 0 && row < len(plan.Rows) {
		t.choose(cell{plan.Rows[row], plan.Sizes[line%len(plan.Sizes)]}, row)
	}
	t.host.Acted()
}

// lineAt returns the line under the pointer, or -1.
func (t *runTable) lineAt(at fyne.Position) int {
	rows, sizes := (control.Pixel(at).Y/t.Canvas().Unit-runHeadings)/t.rowHeight, len(t.plan().Sizes)
	if rows < 0 || int(rows) >= len(t.inSight) {
		return -1
	}
	return t.first*sizes + int(rows*float64(sizes))
}

// Tapped implements fyne.Tappable.
func (t *runTable) Tapped(e *fyne.PointEvent) {
	t.FocusByPointer()
	if offset, onBar := t.scroller.Tapped(t.track(), e); onBar {
		t.scrollTo(offset)
	} else {
		t.chooseLine(t.lineAt(e.Position))
	}
}

// Dragged implements fyne.Draggable. Off the scroll bar it is a click that slipped.
func (t *runTable) Dragged(e *fyne.DragEvent) {
	if offset, onBar := t.scroller.Dragged(t.track(), e); onBar {
		t.scrollTo(offset)
	} else {
		t.chooseLine(t.lineAt(e.Position))
	}
}

// DragEnd implements fyne.Draggable.
func (t *runTable) DragEnd() {
	t.scroller.DragEnd()
	t.Refresh()
}

// TypedKey implements fyne.Focusable.
func (t *runTable) TypedKey(key *fyne.KeyEvent) {
	_, down, _ := control.Arrow(key.Name)
	plan := t.plan()
	row, size := slices.Index(plan.Rows, t.chosen.row), slices.Index(plan.Sizes, t.chosen.size)
	switch {
	case down == 0:
		t.Interactive.TypedKey(key)
	case row < 0 || size < 0:
		t.chooseLine(0)
	default:
		t.chooseLine(row*len(plan.Sizes) + size + down)
	}
}

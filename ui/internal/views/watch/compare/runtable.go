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
	experiment *experiment
	scroller   control.Scroller
	// links has Edit, Watch and Remove for each row.
	links [store.MostRows][3]*command.Command

	chosen cell
	// top is the row that should come first. The figures say which does.
	top     int
	figures runFigures
}

func newRunTable(e *experiment, edit, watch func(store.Row)) *runTable {
	t := &runTable{experiment: e}
	t.Extend(t, t.draw)
	t.Wheeled = func(notches int) { t.scrollTo(float64(t.figures.First + notches)) }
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
	words := t.experiment.host.Words()
	if len(t.experiment.plan().Rows) == 0 {
		area.Text(words.Get("runs.empty"), control.Label.At(paint.Middle))
		return
	}
	control.Set(t, &t.figures, newRunFigures(t.experiment, t.chosen, t.top, area.H))
	area.Put(t)
	area.Top(runHeadings)
	for i := range t.figures.Rows {
		row := area.Top(t.figures.RowHeight)
		row.Top(aboveLinks)
		row = row.Top(22)
		row.Left(nameIndent - 5)
		for j, label := range []string{words.Get("runs.edit"), words.Get("runs.watch"), words.Get("runs.remove")} {
			if link := t.links[t.figures.First+i][j]; link.IsPresent() {
				row.Left(control.LinkWidth(label)).Button(label, link, control.Link)
			}
		}
	}
}

func (t *runTable) draw(c style.Canvas) {
	_, isPointedAt := t.Pointer()
	t.figures.Draw(c)
	t.scroller.Draw(c, t.track(), isPointedAt)
	t.DrawFocus(c, c.Area, 6*c.Unit)
}

func (t *runTable) track() control.Track {
	c, f := t.Canvas(), &t.figures
	width, top := control.ScrollBar*c.Unit, runHeadings*c.Unit
	box := paint.Box{X: c.Area.W - width, Y: top, W: width, H: c.Area.H - top}
	return control.Track{Box: box, Lines: float64(f.Total), InSight: float64(len(f.Rows)), Offset: float64(f.First)}
}

func (t *runTable) scrollTo(row float64) {
	t.top = int(math.Round(row))
	t.experiment.host.Redraw()
}

// choose scrolls just far enough to show the cell, whose row has the given index.
func (t *runTable) choose(c cell, row int) {
	t.chosen = c
	t.top = min(row, max(t.figures.First, row-len(t.figures.Rows)+1))
}

// chooseLine takes a line of figures, counted from the top of the whole table.
func (t *runTable) chooseLine(line int) {
	plan := t.experiment.plan()
	if row := line / len(plan.Sizes); line >= 0 && row < len(plan.Rows) {
		t.choose(cell{plan.Rows[row], plan.Sizes[line%len(plan.Sizes)]}, row)
	}
	t.experiment.host.Acted()
}

// Tapped implements fyne.Tappable.
func (t *runTable) Tapped(e *fyne.PointEvent) {
	t.FocusByPointer()
	if offset, onBar := t.scroller.Tapped(t.track(), e); onBar {
		t.scrollTo(offset)
	} else {
		t.chooseLine(t.figures.lineAt(control.Pixel(e.Position).Y / t.Canvas().Unit))
	}
}

// Dragged implements fyne.Draggable. Off the scroll bar it is a click that slipped.
func (t *runTable) Dragged(e *fyne.DragEvent) {
	if offset, onBar := t.scroller.Dragged(t.track(), e); onBar {
		t.scrollTo(offset)
	} else {
		t.chooseLine(t.figures.lineAt(control.Pixel(e.Position).Y / t.Canvas().Unit))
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
	plan := t.experiment.plan()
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

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/session"
	"queens/ui/internal/text"
)

// statusBar has the message, the counters of a search, and the progress of long work.
type statusBar struct {
	w    *window
	root *fyne.Container

	message *widget.Label

	counters                          *fyne.Container
	tried, placed, removed, solutions *control.Figure
	removedCaption                    *canvas.Text

	task      *fyne.Container
	taskLabel *widget.Label
	progress  *control.Bar
	cancel    *control.Button
}

func newStatusBar(w *window) *statusBar {
	words := w.words()
	b := &statusBar{w: w, message: control.Paragraph(""), taskLabel: control.Note(""), progress: control.NewBar(), counters: container.NewHBox()}
	b.message.Truncation = fyne.TextTruncateEllipsis
	counter := func(label text.Key) (*control.Figure, *canvas.Text) {
		figure, caption := control.NewFigure(15, true), control.Caption(words.Get(label))
		caption.Alignment = fyne.TextAlignTrailing
		b.counters.Add(control.Stack(caption, control.Fixed(84, 20, figure)))
		return figure, caption
	}
	b.tried, _ = counter("counter.tried")
	b.placed, _ = counter("counter.placed")
	b.removed, b.removedCaption = counter("counter.backtracks")
	b.solutions, _ = counter("counter.solutions")

	b.cancel = control.NewButton(words.Get("button.cancel"), nil, w.session.CancelTask)
	b.taskLabel.Wrapping, b.taskLabel.Truncation = fyne.TextWrapOff, fyne.TextTruncateEllipsis
	b.task = container.NewHBox(control.Stack(control.Fixed(280, 26, b.taskLabel), control.Pad(0, 7, control.Fixed(0, 6, b.progress))), b.cancel)
	right := container.NewCenter(container.NewHBox(b.task, b.counters, control.Gap(4)))
	b.root = control.Fixed(0, 54, control.Pad(0, 5, container.NewBorder(nil, nil, nil, right, b.message)))
	return b
}

func (b *statusBar) render() {
	s, words := b.w.session, b.w.words()
	notice, importance := s.Status(), widget.MediumImportance
	if notice.IsError {
		importance = widget.DangerImportance
	}
	if importance != b.message.Importance {
		b.message.Importance = importance
		b.message.Refresh()
	}
	control.SetText(b.message, notice.Text)

	task, busy := s.Task()
	control.SetText(b.taskLabel, task.Label)
	b.progress.SetShare(task.Done)

	snapshot := s.Snapshot()
	var counters search.Counters
	if snapshot != nil {
		counters = snapshot.Counters
	}
	b.tried.SetText(text.Number(counters.Tried))
	b.placed.SetText(text.Number(counters.Placed))
	b.removed.SetText(text.Number(counters.Removed))
	b.solutions.SetText(text.Number(counters.Solutions))
	caption := words.Get("counter.backtracks")
	if !s.Settings().Algorithm.Exhaustive() {
		caption = words.Get("counter.lifted")
	}
	if caption != b.removedCaption.Text {
		b.removedCaption.Text = caption
		b.removedCaption.Refresh()
	}

	counting := s.View() == session.Searching || s.View() == session.Listed && snapshot != nil
	if taskChanged := control.SetShown(b.task, busy); control.SetShown(b.counters, counting && !busy) || taskChanged {
		b.root.Refresh()
	}
}

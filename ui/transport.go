package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/store"
)

// transport moves through a search: by step, by solution, or along the timeline.
type transport struct {
	w    *window
	root *fyne.Container

	step, back, next, previous *control.Button
	timeline                   *control.Timeline
	pauseAtSolutions           *control.Check
}

func newTransport(w *window) *transport {
	s, c, words := w.session, w.commands, w.words()
	t := &transport{
		w:        w,
		previous: w.button(words.Get("command.previous"), theme.MediaSkipPreviousIcon(), c.previous),
		back:     w.button(words.Get("button.back"), theme.NavigateBackIcon(), c.back),
		step:     w.button(words.Get("button.step"), theme.NavigateNextIcon(), c.step),
		next:     w.button(words.Get("command.next"), theme.MediaSkipNextIcon(), c.next),
		timeline: control.NewTimeline(s.GoToStep, s.Step),
		pauseAtSolutions: control.NewCheck(words.Get("command.pause-at-solutions"), func(on bool) {
			s.Adjust(func(all *store.Settings) { all.PauseAtSolutions = on })
		}),
	}
	t.step.IconPlacement, t.next.IconPlacement = widget.ButtonIconTrailingText, widget.ButtonIconTrailingText
	var right fyne.CanvasObject = t.pauseAtSolutions
	if w.presenting {
		right = w.button(words.Get("button.leave"), theme.ViewRestoreIcon(), c.present)
	}
	buttons := container.NewHBox(t.previous, t.back, t.step, t.next)
	t.root = control.Stack(control.Gap(6), control.Pad(0, 10, container.NewBorder(nil, nil, buttons, right, t.timeline)))
	return t
}

func (t *transport) render() {
	s := t.w.session
	if snapshot := s.Snapshot(); snapshot != nil {
		t.timeline.Present(snapshot.Counters.Steps, snapshot.Length, snapshot.Ticks)
	} else {
		t.timeline.Present(0, 0, nil)
	}
	if on := s.Settings().PauseAtSolutions; on != t.pauseAtSolutions.Checked {
		t.pauseAtSolutions.SetChecked(on)
	}
}

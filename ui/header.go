package ui

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
)

// A header is the strip above every view: the tabs, the view's tools and the size.
type header struct {
	frame *frame
	tabs  *control.Tabs
	size  *control.NumberField

	smaller, larger, present, cancel *command.Command
}

func newHeader(f *frame) *header {
	h := &header{frame: f, tabs: control.NewTabs(15, f.show)}
	h.size = control.NewNumberField(f.host.Words, h.sizeEntered)
	h.smaller = &command.Command{
		Label: "command.smaller", Keys: command.Plain(fyne.KeyLeftBracket),
		Run: func() { f.resize(f.size - 1) }, Enabled: func() bool { return f.size > 1 && !f.viewHasOwnSize() },
	}
	h.larger = &command.Command{
		Label: "command.larger", Keys: command.Plain(fyne.KeyRightBracket),
		Run:     func() { f.resize(f.size + 1) },
		Enabled: func() bool { return f.size < engine.MaxSize && !f.viewHasOwnSize() },
	}
	h.present = &command.Command{
		Label: "command.present", Keys: command.Function(fyne.KeyF5, fyne.KeyReturn),
		Run: f.appearance.togglePresenting,
	}
	h.cancel = &command.Command{Run: h.cancelTask, Enabled: func() bool {
		job, _ := f.host.Jobs.Awaited()
		return job != nil
	}}
	return h
}

func (h *header) sizeEntered(typed string) {
	f := h.frame
	switch size, ok := ask.ParseNumber(typed); {
	case !ok || size < 1 || size > engine.MaxSize:
		f.host.Complain(f.host.Words().Get("size.range", engine.MaxSize))
	case int(size) != f.size:
		f.resize(int(size))
	}
}

func (h *header) cancelTask() {
	host := h.frame.host
	job, _ := host.Jobs.Awaited()
	job.Stop()
	host.Announce(core.Sentence{Text: host.Words().Get("task.cancelled")})
}

// describe lays out the whole window.
func (h *header) describe(window control.Area) {
	const height, roomy = 62, 1180
	f, words := h.frame, h.frame.host.Words()
	if warning := f.saved.warning(words); warning != "" {
		window.Bottom(30).Padded(view.Margin, 2).Text(warning, control.Body.In(control.Danger).At(paint.Middle))
	}
	body, isRoomy := window, window.W >= roomy
	row := body.Top(height).Middle(window.W-2*view.Margin, control.Height+2)

	titles := make([]string, len(views))
	for i, entry := range views {
		titles[i] = words.Get(entry.title)
	}
	h.tabs.Showing(f.open, titles...)
	row.Left(max(h.tabs.Width(), window.W*0.4-190)).Put(h.tabs)
	row = row.Padded(0, 1)
	row.Left(window.W * 0.02)

	end := row.Right(h.endWidth(isRoomy))
	row.Right(window.W * 0.018)
	f.view().Describe(row, body)
	h.describeEnd(end, isRoomy)
	if job, progress := f.host.Jobs.Awaited(); job != nil {
		h.describeTask(body.Bottom(150), progress)
	}
}

const stepperWidth, sizeWidth, stepperGap = 34, 44, 4

func (h *header) endWidth(withLabel bool) float64 {
	width := 2*(stepperWidth+stepperGap) + float64(sizeWidth)
	if withLabel {
		width += control.Label.Width(h.frame.host.Words().Get("header.size")) + 10
	}
	if h.frame.viewHasOwnSize() {
		width = 0
	}
	if h.frame.appearance.presenting {
		width += stepperWidth + control.Gutter
	}
	return width
}

// describeEnd shows the size and, while there is no menu, a way to stop presenting.
func (h *header) describeEnd(end control.Area, withLabel bool) {
	if h.frame.appearance.presenting {
		end.Right(stepperWidth).Button("Esc", h.present, control.Link)
	}
	if h.frame.viewHasOwnSize() {
		return
	}
	if withLabel {
		label := h.frame.host.Words().Get("header.size")
		end.Left(control.Label.Width(label)+10).Text(label, control.Label)
	}
	end.Left(stepperWidth).Button("–", h.smaller, control.Ordinary) // a true minus would load a system font
	end.Left(stepperGap)
	end.Left(sizeWidth).Put(h.size.Showing(h.frame.size))
	end.Left(stepperGap)
	end.Left(stepperWidth).Button("+", h.larger, control.Ordinary)
}

// describeTask floats a card over the view, for work that the user is waiting for.
func (h *header) describeTask(place control.Area, progress jobs.Progress) {
	words := h.frame.host.Words()
	label := progress.Label
	if progress.Left > 0 {
		label = words.Get("task.left", label, words.Roughly(progress.Left))
	}
	card := place.Middle(440, control.CardHeight(control.Height)).Card()
	card.Right(92).Button(words.Get("button.cancel"), h.cancel, control.Ordinary)
	card.Right(control.Gutter)
	card.Bottom(6).Draw(control.Bar{Share: progress.Done})
	card.Text(label, control.Body)
}

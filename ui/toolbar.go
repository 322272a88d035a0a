package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/session"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

// toolbar holds what it takes to start a search.
type toolbar struct {
	w    *window
	root *fyne.Container

	size              *control.NumberEntry
	algorithm         *control.Button
	solve, solveEmpty *control.Button
	speed             *control.Slider
	speedLabel        *widget.Label
}

var intentLabels = map[session.Intent]text.Key{
	session.SolveBoard: "button.solve", session.SolveFromQueens: "button.solve-from", session.Pause: "button.pause", session.Resume: "button.resume",
	session.RaceAgain: "button.race-again",
}

func newToolbar(w *window) *toolbar {
	s, c, words := w.session, w.commands, w.words()
	t := &toolbar{
		w: w, size: control.NewNumberEntry(s.Resize),
		solve:      w.button("", nil, c.solve),
		solveEmpty: w.button(words.Get("button.solve-empty"), nil, c.solveEmpty),
		speed:      control.NewSlider(session.FlatOutNotch(), s.SetSpeedNotch),
		speedLabel: widget.NewLabel(""),
	}
	t.algorithm = w.algorithmPicker(func() search.Algorithm { return s.Settings().Algorithm }, func(a search.Algorithm) {
		s.Adjust(func(all *store.Settings) { all.Algorithm = a })
	})
	t.solve.Importance = widget.HighImportance
	sizeLabel, algorithmLabel, speedName := widget.NewLabel(words.Get("toolbar.size")), widget.NewLabel(words.Get("toolbar.algorithm")), widget.NewLabel(words.Get("toolbar.speed"))
	// In large type there is room only for the controls themselves.
	sizeLabel.Hidden, speedName.Hidden = w.presenting, w.presenting
	left := container.NewHBox(
		sizeLabel, w.button("", theme.ContentRemoveIcon(), c.smaller), control.Fixed(38, 0, t.size), w.button("", theme.ContentAddIcon(), c.larger),
		control.Gap(2), algorithmLabel, control.Fixed(148, 0, t.algorithm),
		control.Gap(6), control.Fixed(192, 0, t.solve), w.button(words.Get("button.reset"), nil, c.reset), t.solveEmpty,
	)
	speed := container.NewBorder(nil, nil, speedName, control.Fixed(88, 0, t.speedLabel), t.speed)
	t.root = control.Pad(7, 8, container.New(toolbarLayout{w.presenting, w.built.theme.Zoom, algorithmLabel}, left, speed))
	return t
}

// toolbarLayout keeps the speed control at the right, no wider than is useful.
// In a narrow window the picker gives up its label, so that the slider has room.
type toolbarLayout struct {
	presenting     bool
	zoom           float32
	algorithmLabel *widget.Label
}

func (toolbarLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l toolbarLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widestSpeed, roomForAll = 380, 1100
	control.SetShown(l.algorithmLabel, size.Width >= roomForAll && !l.presenting)
	used := objects[0].MinSize().Width
	speed := min(size.Width-used, widestSpeed*l.zoom)
	place(objects[0], 0, 0, used, size.Height)
	place(objects[1], size.Width-speed, 0, speed, size.Height)
}

// algorithmPicker lists the classics, and the others below a line.
func (w *window) algorithmPicker(current func() search.Algorithm, choose func(search.Algorithm)) *control.Button {
	return control.NewPicker(func() []*fyne.MenuItem {
		var items []*fyne.MenuItem
		for i, a := range search.Algorithms() {
			if i > 0 && a.Classic() != search.Algorithms()[i-1].Classic() {
				items = append(items, fyne.NewMenuItemSeparator())
			}
			items = append(items, &fyne.MenuItem{Label: w.words().AlgorithmName(a), Checked: a == current(), Action: func() { choose(a) }})
		}
		return items
	})
}

func (t *toolbar) render() {
	s, words := t.w.session, t.w.words()
	t.size.SetValue(s.Size())
	t.algorithm.SetFace(words.AlgorithmName(s.Settings().Algorithm), t.algorithm.Icon)
	intent, icon := s.Intent(), theme.MediaPlayIcon()
	if intent == session.Pause {
		icon = theme.MediaPauseIcon()
	}
	t.solve.SetFace(words.Get(intentLabels[intent]), icon)
	if control.SetShown(t.solveEmpty, s.CanSolveEmpty() && !t.w.presenting) {
		t.root.Refresh()
	}
	t.speed.SetNotch(s.SpeedNotch())
	if speed := s.Settings().Speed; speed == 0 {
		control.SetText(t.speedLabel, words.Get("speed.flat-out"))
	} else {
		control.SetText(t.speedLabel, words.Get("speed.value", speed))
	}
}

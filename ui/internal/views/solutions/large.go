package solutions

import (
	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
)

// This file shows the chosen board as large as Play's, to leaf through.

func (v *View) showsLarge() bool { return v.isLarge && v.model.chosen.kind != absent }

func (v *View) toggleLarge() {
	v.isLarge = !v.showsLarge()
	v.host.Acted()
}

// leafByKey takes the arrows, a presenter's clicker, and Esc.
func (v *View) leafByKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp:
		v.commands.previous.Invoke()
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown:
		v.commands.next.Invoke()
	case fyne.KeyEscape:
		v.toggleLarge()
	default:
		return false
	}
	return true
}

func (v *View) describeLarge(body control.Area) {
	const widestButtons = 720
	words := v.host.Words()
	title, remark := v.model.title()
	if remark != "" {
		title += " · " + remark
	}
	v.host.Say(&body, core.Sentence{Text: title}, control.Headline.At(paint.Middle))
	buttons := body.Bottom(control.Height).Middle(widestButtons, control.Height).Columns(5)
	body.Bottom(control.Gutter)
	body.ForBoard().Put(v.board)
	buttons[0].Button(words.Get("button.previous"), v.commands.previous, control.Ordinary)
	buttons[1].Button(words.Get("button.next"), v.commands.next, control.Prominent)
	buttons[2].Button(words.Get("button.rotate"), v.commands.turn, control.Ordinary)
	buttons[3].Button(words.Get("button.mirror"), v.commands.mirror, control.Ordinary)
	buttons[4].Button(words.Get("solutions.shrink"), v.commands.enlarge, control.Link)
}

package view

import (
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/text"
)

// A Host is what the frame hands to each view: the app, and the parts of it that need a window.
type Host struct {
	*core.App
	Dialogs *ask.Dialogs
	// Copy puts the board on show on the clipboard.
	Copy *command.Command
	// CopyText puts any text there.
	CopyText func(string)
}

// Toggle returns a command that flips a setting.
func (h *Host) Toggle(label text.Key, keys []command.Key, setting func(*store.Settings) *bool) *command.Command {
	flip := func(settings *store.Settings) { *setting(settings) = !*setting(settings) }
	return &command.Command{
		Label: label, Keys: keys,
		Run:     func() { h.Adjust(flip) },
		Checked: func() bool { return *setting(new(h.Settings())) },
	}
}

// SentenceHeight holds one line of a headline, or two a little smaller.
const SentenceHeight = 50

// Say cuts the room for the sentence off the top of an area, and sets there the
// notice or, if there is none, the view's own sentence.
func (h *Host) Say(area *control.Area, own core.Sentence, font control.Font) {
	notice, top := h.Notice(), area.Top(SentenceHeight)
	if notice.Text != "" {
		own = notice.Sentence
	}
	if notice.Link != "" {
		follow := &command.Command{Run: notice.Follow}
		top.Right(control.LinkWidth(notice.Link)+8).Button(notice.Link, follow, control.Link)
	}
	ink := [...]control.Ink{core.Neutral: control.Plain, core.Good: control.Accent, core.Bad: control.Danger}[own.Tone]
	top.Draw(control.Text{Words: own.Text, Font: font.In(ink)})
}
